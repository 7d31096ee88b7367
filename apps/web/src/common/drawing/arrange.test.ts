import type { GraphDocument } from '@interlock/shared';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrange } from './arrange.ts';
import { boundsOf, overlaps, segmentsOf } from './geometry.ts';
import { carryNotes, placeAll } from './place.ts';
import { extentOf, noteBox, type Scene, sceneOf } from './scene.ts';
import { sketchOf } from './sketch.ts';

const fixtures = import.meta.glob<GraphDocument>(
  ['../../../../../fixtures/graphs/**/*.json', '!**/expected.json', '!**/invalid-document.json'],
  { eager: true, import: 'default' },
);
const graphs = new Map(Object.entries(fixtures).map(([path, graph]) => [path.split('/graphs/')[1], graph]));
const transfer = graphs.get('transfer.json') as GraphDocument;

function draw(graph: GraphDocument) {
  const sketch = sketchOf(graph);
  return sceneOf(sketch, arrange(sketch));
}

function faultsOf({ links, routes, boxes }: Scene) {
  const faults = [];
  for (const { id } of links) {
    const stretches = segmentsOf(routes.get(id) ?? []).map(boundsOf);
    if (stretches.length === 0) faults.push(`${id} is not drawn`);
    if (stretches.some(({ width, height }) => width && height)) faults.push(`${id} is slanted`);
    for (const [card, box] of boxes) {
      if (stretches.some((stretch) => overlaps(stretch, box))) faults.push(`${id} runs through ${card}`);
    }
  }
  for (const [a, box] of boxes) {
    for (const [b, other] of boxes) if (a < b && overlaps(box, other)) faults.push(`${a} covers ${b}`);
  }
  return faults;
}

describe('automatic layout', { timeout: 60_000 }, () => {
  test.each([...graphs])('%s: no card covers another, and edges go around cards', (_, graph) => {
    expect(faultsOf(draw(graph))).toEqual([]);
  });

  test('Funds transfer fits the canvas of a 1920×1080 screen at a zoom that can be read', () => {
    const { width, height } = extentOf(draw(transfer));
    expect(Math.min(1344 / width, 852 / height)).toBeGreaterThan(11 / 12);
  });

  test('the main path is one straight line in each column', () => {
    const xs = (scene: Scene, ids: string[]) => new Set(ids.map((id) => scene.boxes.get(id)?.x)).size;
    const scene = draw(transfer);
    expect(xs(scene, ['start', 'parse', 'get_balance', 'funds', 'checks', 'fraud', 'checked'])).toBe(1);
    expect(xs(scene, ['route', 'payee_new', 'execute', 'confirm', 'sent'])).toBe(1);
    expect(xs(draw(graphs.get('overview.json') as GraphDocument), ['start', 'all', 'gathered', 'whole'])).toBe(1);
  });

  test('loops, failures and a fan-out with its join are told apart', () => {
    const { links, groups } = sketchOf(transfer);
    const roles = Object.fromEntries(links.map(({ id, role }) => [id, role]));
    expect(roles).toMatchObject({
      'check_code.refused': 'loop',
      'funds.short': 'quiet',
      'review.*': 'quiet',
      'route.high': 'side',
      'route.otherwise': 'main',
    });
    expect(groups).toEqual([{ opener: 'checks', members: ['checks', 'fraud', 'payee', 'checked'] }]);
  });

  test('a port keeps its place however its card is wired', () => {
    const portsOf = (edges: GraphDocument['edges']) =>
      sketchOf({ ...transfer, edges })
        .cards.get('route')
        ?.ports.map(({ name, x }) => [name, x]);
    fc.assert(
      fc.property(fc.shuffledSubarray(transfer.edges), (edges) => {
        expect(portsOf(edges)).toEqual(portsOf([]));
      }),
      { seed: 1 },
    );
  });

  test('edges go around cards wherever the cards are moved', () => {
    const sketch = sketchOf(transfer);
    const ids = [...sketch.cards.keys()];
    const slots = fc.shuffledSubarray([...Array(36).keys()], { minLength: ids.length, maxLength: ids.length });
    const positionsAt = (chosen: number[]) =>
      new Map(
        chosen.map((slot, index) => [ids[index] as string, { x: (slot % 6) * 344, y: Math.floor(slot / 6) * 168 }]),
      );
    fc.assert(
      fc.property(slots, slots, (first, second) => {
        const before = sceneOf(sketch, positionsAt(first));
        expect(faultsOf(before)).toEqual([]);
        // This imitates a drag, during which the routes that still fit are kept.
        const free = second.find((slot) => !first.includes(slot)) ?? 0;
        expect(faultsOf(sceneOf(sketch, positionsAt(first.with(5, free)), [], before.routes))).toEqual([]);
      }),
      { seed: 1, numRuns: 5 },
    );
  });

  test('a note goes along with its card, and covers none', () => {
    const scene = draw(transfer);
    const { x = 0, y = 0 } = scene.boxes.get('sent') ?? {};
    const notes = [
      { text: 'Beside', x: x - 240, y },
      { text: 'On top', x, y },
    ];
    const lower = new Map([...scene.boxes].map(([id, box]) => [id, { x: box.x, y: box.y + 800 }]));
    const carried = carryNotes({ ...scene, notes }, lower);
    expect(carried[0]).toEqual({ text: 'Beside', x: x - 240, y: y + 800 });
    const cards = [...sceneOf(scene, lower).boxes.values()];
    expect(carried.filter((note) => cards.some((card) => overlaps(card, noteBox(note))))).toEqual([]);
  });

  test('a node with no stored position gets a free one, and the others stay', () => {
    const { boxes } = draw(transfer);
    const sketch = sketchOf(transfer);
    const scene = sceneOf(
      sketch,
      placeAll(sketch, (id) => (id === 'pending' ? undefined : boxes.get(id))),
    );
    expect(faultsOf(scene)).toEqual([]);
    expect(scene.boxes.get('execute')).toEqual(boxes.get('execute'));
  });
});
