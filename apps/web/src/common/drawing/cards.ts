import { type GraphDocument, type Kind, kindOf, type NodeDocument, titleOfNode } from '@interlock/shared';
import { type Hue, KIND_INFO } from '../../ui/kinds.ts';
import { type Chip, IRREVERSIBLE, placeChips, toolChips } from './chips.ts';
import { caseNames, policyWords, portCondition, type Setting, summaryOf } from './describe.ts';
import { CARD_WIDTH, GRID, PORT_ROOM, SPINE, snapUp } from './geometry.ts';
import { type CardPort, layOutPorts } from './ports.ts';
import { callablesOf } from './reach.ts';
import type { Link, Structure } from './structure.ts';
import { LINE_HEIGHT, SMALL_TEXT, TITLE_TEXT, textWidth, wrap } from './text.ts';

export const HUES: Record<Hue, string> = {
  plain: '#64748b',
  logic: '#6366f1',
  call: '#0284c7',
  model: '#9333ea',
  person: '#d97706',
  wait: '#db2777',
  parallel: '#0d9488',
  success: '#16a34a',
  irreversible: '#dc2626',
};

export const colourOf = (kind: Kind): string => HUES[KIND_INFO[kind].hue];

/** Everything needed to draw a node, as plain data. Its text is already broken into lines that fit. */
export interface Card {
  id: string;
  kind: Kind;
  title: string;
  summary: string;
  hue: Hue;
  width: number;
  height: number;
  /** The room below the card that its ports' labels take up. */
  foot: number;
  titleLines: string[];
  summaryLines: string[];
  chips: Chip[];
  /** Who must approve, what limits the calls and what undoes them. These lines are the last on the card. */
  policyLines: string[];
  /** The ports along the bottom of the card: those that have an edge, and those that need one. */
  ports: CardPort[];
  /** The optional ports that have no edge, which are shown only on demand. */
  folded: string[];
}

/** The distances from a card's sides to what it holds. The title and the summary start at `text`, beside the icon. */
export const INSET = { top: 4, left: 12, text: 44, right: 8, bottom: 8 } as const;

const PILL_WIDTH = 120;
const WIDTH_WITH_POLICY = 224;
const WIDTH_WITH_TOOLS = 304;
const MOST_TITLE_LINES = 8;
/** A name is given whole, and cases and a question nearly so. Any other summary is a hint of one line. */
const SUMMARY_LINES: Partial<Record<Kind, number>> = {
  tool: Infinity,
  subgraph: Infinity,
  router: 3,
  interrupt: 2,
  delay: 3,
  receive: 3,
};

export const isPill = (kind: Kind): boolean => ['start', 'end'].includes(kindOf({ kind }).flow);

export function cardOf(node: NodeDocument, graph: GraphDocument, setting: Setting, links: Link[]): Card {
  const { id, kind } = node;
  const { calls } = kindOf(node);
  const callables = calls ? callablesOf(node, graph, setting.root) : [];
  const isIrreversible = callables.some(({ effect }) => effect === 'irreversible');
  const wordings = calls === 'by-model' ? toolChips(callables) : isIrreversible ? [IRREVERSIBLE] : [];
  const policy = policyWords(node, graph, callables, setting);
  const exits = layOutPorts(node, graph, links, (port) => portCondition(node, port, graph, setting));
  const [title, summary] = [titleOfNode(node), caseNames(node) ?? summaryOf(node, graph)];

  const pillText = (): number => Math.max(textWidth(title, TITLE_TEXT), textWidth(summary));
  const least = isPill(kind)
    ? Math.min(CARD_WIDTH, Math.max(PILL_WIDTH, snapUp(pillText() + INSET.text + INSET.left)))
    : Math.max(
        wordings.length > 2 ? WIDTH_WITH_TOOLS : 0,
        wordings.length > 0 || (calls && policy.length > 0) ? WIDTH_WITH_POLICY : CARD_WIDTH,
      );
  const width = Math.max(least, exits.width);
  const [beside, across] = [width - INSET.text - INSET.right, width - INSET.left - INSET.right];
  const titleLines = wrap(title, beside, TITLE_TEXT, MOST_TITLE_LINES);
  const summaryLines = wrap(summary, beside, SMALL_TEXT, SUMMARY_LINES[kind] ?? 1);
  const head = 2 * INSET.top + (titleLines.length + summaryLines.length) * LINE_HEIGHT;
  const chips = placeChips(wordings, { x: INSET.left, y: head, width: across });
  const policyLines = policy.flatMap((words) => wrap(words, across));
  const chipsEnd = chips.reduce((end, { y, height }) => Math.max(end, y + height), head - INSET.top);
  const policyHeight = policyLines.length && policyLines.length * LINE_HEIGHT + GRID / 2;
  return {
    id,
    kind,
    title,
    summary,
    hue: isIrreversible
      ? 'irreversible'
      : kind === 'end' && node.outcome === 'succeeded'
        ? 'success'
        : KIND_INFO[kind].hue,
    width,
    height: chips.length || policyLines.length ? snapUp(chipsEnd + policyHeight + INSET.bottom) : head,
    foot: Math.max(PORT_ROOM, ...exits.ports.map(({ lines }) => lines.length * LINE_HEIGHT)),
    titleLines,
    summaryLines,
    chips,
    policyLines,
    ports: exits.ports,
    folded: exits.folded,
  };
}

export function cardsOf(graph: GraphDocument, setting: Setting, { nodes, outgoing }: Structure): Map<string, Card> {
  return new Map([...nodes].map(([id, node]) => [id, cardOf(node, graph, setting, outgoing.get(id) ?? [])]));
}

const portNamed = (card: Card | undefined, port?: string): CardPort | undefined =>
  card?.ports.find(({ name }) => name === port);

/** The distance from a card's left side to where the edge of a port leaves it. */
export function portX(card: Card | undefined, port: string): number {
  return portNamed(card, portNamed(card, port)?.drawnBy)?.x ?? SPINE;
}

/** Lists the ports that a port's edge stands for. There are none if the edge of another port is drawn in its place. */
export function portsDrawnBy(card: Card | undefined, port: string): string[] {
  return card?.ports.flatMap(({ name, drawnBy }) => (drawnBy === port ? name : [])) ?? [];
}
