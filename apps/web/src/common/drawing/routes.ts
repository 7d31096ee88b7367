import type { Point } from '@interlock/shared';
import { type Card, portX } from './cards.ts';
import { COST, CostGrid, cellKey } from './cost-grid.ts';
import { boundsOf, CARD_HEIGHT, type CardBox, crosses, GRID, inflate, SPINE } from './geometry.ts';
import { Heap } from './heap.ts';
import type { Link, LinkRole } from './structure.ts';

export type Routes = Map<string, Point[]>;

const BEND = 7;
/** Up to this length in grid steps, the search looks for the best route. Beyond it, any good route will do. */
const FAR = 220;
/** An edge longer than this many grid steps is drawn as a plain elbow, with no search. */
const LONGEST = 4000;
/** An existing edge is ignored if it lies more than this many pixels from all the edges being routed. */
const WIDEST_DETOUR = 640;
/** `greed` weights the search's heuristic, and `tries` is how many points it may visit before it gives up. */
const EXACT_SEARCH = { greed: COST.merged, tries: 16_000 };
const GREEDY_SEARCH = { greed: 3 * COST.free, tries: 60_000 };
const ROUTING_ORDER: LinkRole[] = ['main', 'side', 'loop', 'quiet'];
const [DOWN, LEFT] = [0, 1];
const HEADINGS = [
  [0, GRID],
  [-GRID, 0],
  [0, -GRID],
  [GRID, 0],
] as const;

interface Job {
  link: Link;
  /** Edges with the same bundle may run along the same segment. */
  bundle: string;
  port: Point;
  /** The room below the port that labels take up. */
  foot: number;
  entry: Point;
}

interface Step extends Point {
  heading: number;
  cost: number;
  priority: number;
  before?: Step;
}

/**
 * Routes every edge around the cards with right angles. An edge enters a card at the top, and a loop enters at the
 * side. Routes in `earlier` that still fit are kept, which makes dragging a card cheap.
 */
export function routeLinks(
  links: Link[],
  cards: Map<string, Card>,
  boxes: Map<string, CardBox>,
  earlier?: Routes,
): Routes {
  const grid = new CostGrid(boxes.values());
  // A card's outermost port is routed first and takes the upper lane, so that its edges fan out without crossing.
  const jobs = links
    .flatMap((link) => jobFor(link, cards, boxes))
    .sort(
      (a, b) =>
        ROUTING_ORDER.indexOf(a.link.role) - ROUTING_ORDER.indexOf(b.link.role) ||
        rowsOf(a) - rowsOf(b) ||
        b.port.x - a.port.x,
    );
  const routes: Routes = new Map();
  for (const { link, port, entry } of jobs) {
    const points = earlier?.get(link.id);
    const fits = points && coincide(points[0], port) && coincide(points.at(-1), entry);
    if (fits && (span(port, entry) > LONGEST || !grid.blocks(points))) routes.set(link.id, points);
  }
  const pending = jobs.filter(({ link }) => !routes.has(link.id));
  const around = inflate(boundsOf(pending.flatMap(({ port, entry }) => [port, entry])), WIDEST_DETOUR);
  const lay = ({ port, entry, bundle }: Job, points: Point[] = []): void => {
    if (span(port, entry) <= LONGEST && crosses(points, around)) grid.lay(points, bundle);
  };

  // The first and last segment of every edge are reserved up front, so that edges routed earlier keep off them.
  for (const job of jobs) {
    lay(job, [job.port, departure(job)]);
    if (job.link.role !== 'loop') lay(job, [approach(job), job.entry]);
  }
  for (const job of jobs) lay(job, routes.get(job.link.id));
  // Ports that lead to one node leave from one point, and share the line that is found for the first of them.
  const lines = new Map<string, Point[]>();
  for (const job of pending) {
    const ends = `${job.link.from} ${job.port.x} ${job.bundle}`;
    const points = lines.get(ends) ?? route(job, grid);
    lines.set(ends, points);
    routes.set(job.link.id, points);
    lay(job, points);
  }
  return routes;
}

const coincide = (a: Point | undefined, b: Point): boolean => a?.x === b.x && a.y === b.y;
const span = (a: Point, b: Point): number => (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) / GRID;
const rowsOf = ({ port, entry }: Job): number => Math.abs(entry.y - port.y);
const departure = ({ port, foot }: Job): Point => ({ x: port.x, y: port.y + foot + GRID });

function approach({ link, entry }: Job): Point {
  // A loop enters level with a card's icon, which is half a step off the grid.
  return link.role === 'loop' ? { x: entry.x + 2 * GRID, y: entry.y - GRID / 2 } : { x: entry.x, y: entry.y - GRID };
}

function jobFor(link: Link, cards: Map<string, Card>, boxes: Map<string, CardBox>): Job[] {
  const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
  if (!from || !to) return [];
  const port = { x: from.x + portX(cards.get(link.from), link.port), y: from.y + from.height };
  if (link.role !== 'loop')
    return [{ link, port, foot: from.foot, bundle: link.to, entry: { x: to.x + SPINE, y: to.y } }];
  return [
    {
      link,
      port,
      foot: from.foot,
      bundle: `${link.to} again`,
      entry: { x: to.x + to.width, y: to.y + CARD_HEIGHT / 2 },
    },
  ];
}

/** Routes edges as plain elbows, which needs no search but may cross cards. */
export function elbowsFor(links: Link[], cards: Map<string, Card>, boxes: Map<string, CardBox>): Routes {
  const jobs = links.flatMap((link) => jobFor(link, cards, boxes));
  return new Map(jobs.map((job) => [job.link.id, lineThrough(job, elbow(job))]));
}

function elbow(job: Job): Point[] {
  const [start, goal] = [departure(job), approach(job)];
  return [start, { x: goal.x, y: start.y }, goal];
}

function route(job: Job, grid: CostGrid): Point[] {
  const { link, port, entry } = job;
  const distance = span(departure(job), approach(job));
  const isNear = distance <= LONGEST;
  const isStraight = link.role !== 'loop' && port.x === entry.x && port.y < entry.y;
  if (isStraight && (!isNear || !grid.blocks([port, entry]))) return [port, entry];

  const best = distance <= FAR && search(job, grid, EXACT_SEARCH);
  return lineThrough(job, best || (isNear && search(job, grid, GREEDY_SEARCH)) || elbow(job));
}

/** Completes a route by joining the searched `steps` to the port at one end and the target card at the other. */
function lineThrough(job: Job, steps: Point[]): Point[] {
  const { link, port, entry } = job;
  if (link.role !== 'loop') return corners([port, ...steps, entry]);
  const points = corners([port, ...steps, { x: entry.x, y: approach(job).y }]);
  return points.map((point, index) => (index < points.length - 2 ? point : { x: point.x, y: entry.y }));
}

/** Searches the grid with A*. A state is a point together with the direction in which it was reached. */
function search(job: Job, grid: CostGrid, { greed, tries: mostTries }: typeof GREEDY_SEARCH): Point[] | undefined {
  const { link, bundle } = job;
  const [start, goal] = [departure(job), approach(job)];
  const lastHeading = link.role === 'loop' ? LEFT : DOWN;
  const least = new Map<number, number>();
  const frontier = new Heap<Step>();
  let step: Step | undefined = { ...start, heading: DOWN, cost: 0, priority: 0 };
  for (let tries = 0; step && tries < mostTries; step = frontier.pop()) {
    if (coincide(step, goal)) return trace(step);
    const key = cellKey(step.x, step.y) * 4 + step.heading;
    if (step.cost > (least.get(key) ?? 0)) continue;
    // No state is opened twice, even where a greedy search later finds a cheaper way to it.
    least.set(key, -1);
    tries++;
    for (const [heading, [dx, dy]] of HEADINGS.entries()) {
      if (heading === (step.heading + 2) % 4) continue;
      const [x, y] = [step.x + dx, step.y + dy];
      const arrives = x === goal.x && y === goal.y;
      if (arrives && heading === (lastHeading + 2) % 4) continue;
      const bends = Number(heading !== step.heading) + Number(arrives && heading !== lastHeading);
      const cost: number = step.cost + grid.costAt(x, y, dx === 0, bundle) + bends * BEND;
      const next = cellKey(x, y) * 4 + heading;
      if (cost >= (least.get(next) ?? Infinity)) continue;
      least.set(next, cost);
      frontier.push({ x, y, heading, cost, priority: cost + greed * span({ x, y }, goal), before: step });
    }
  }
  return undefined;
}

function trace(last: Step): Point[] {
  const points: Point[] = [];
  for (let step: Step | undefined = last; step; step = step.before) points.push({ x: step.x, y: step.y });
  return points.reverse();
}

/** Reduces a line to its ends and its corners. */
export function corners(line: Point[]): Point[] {
  const points = line.filter((point, index) => !coincide(line[index - 1], point));
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || !((before.x === x && after.x === x) || (before.y === y && after.y === y));
  });
}
