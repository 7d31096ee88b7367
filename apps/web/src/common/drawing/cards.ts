import {
  ANY_PORT,
  type GraphDocument,
  type Kind,
  kindOf,
  type NodeDocument,
  type Port,
  portsOf,
  referencesOf,
} from '@interlock/shared';
import { own } from '../../document/path.ts';
import { type Hue, KIND_INFO } from '../../ui/kinds.ts';
import { type Summary, summaryOf, titleOf } from './describe.ts';
import { CARD_HEIGHT, CARD_WIDTH, SPINE, snapUp } from './geometry.ts';
import type { Link, LinkRole, Structure } from './structure.ts';

export const HUES: Record<Hue, string> = {
  plain: '#64748b',
  logic: '#6366f1',
  call: '#0284c7',
  model: '#9333ea',
  person: '#d97706',
  parallel: '#0d9488',
  success: '#16a34a',
  irreversible: '#dc2626',
};

export const colourOf = (kind: Kind): string => HUES[KIND_INFO[kind].hue];

interface CardPort {
  name: string;
  label: string;
  /** The port's distance from the card's left side. */
  x: number;
  /** The role is `open` for a required port that has no edge. */
  role: LinkRole | 'open';
}

/** Everything needed to draw a node, as plain data. */
export interface Card {
  id: string;
  kind: Kind;
  title: string;
  summary: Summary;
  hue: Hue;
  width: number;
  height: number;
  /** The ports along the bottom of the card: those that have an edge, and those that need one. */
  ports: CardPort[];
  /** The optional ports that have no edge, which are shown only on demand. */
  folded: string[];
}

const PILL_WIDTH = 120;
const LONGEST_PORT_LABEL = 16;

export const isPill = (kind: Kind): boolean => ['start', 'end'].includes(kindOf({ kind }).flow);

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text;
}

export function portLabel(name: string): string {
  return name === ANY_PORT ? '* other' : clip(name, LONGEST_PORT_LABEL);
}

function hueOf(node: NodeDocument, { tools }: GraphDocument): Hue {
  const isIrreversible = (name: string): boolean => own(tools, name)?.effect === 'irreversible';
  if (kindOf(node).calls && referencesOf(node, 'tool', 'call').some(isIrreversible)) return 'irreversible';
  return node.kind === 'end' && node.outcome === 'succeeded' ? 'success' : KIND_INFO[node.kind].hue;
}

/** Orders ports: a router's `otherwise` first, since it is the usual path, then required ports, then optional ones. */
const portRank = ({ name, unwired }: Port): number => (name === 'otherwise' ? 0 : unwired ? 2 : 1);

export function cardOf(node: NodeDocument, graph: GraphDocument, links: Link[]): Card {
  const declared = portsOf(node, graph.tools);
  const roles = new Map<string, CardPort['role']>();
  for (const { name, unwired } of declared) if (!unwired) roles.set(name, 'open');
  for (const { port, role } of links) roles.set(port, role);

  const folded = declared.map(({ name }) => name).filter((name) => !roles.has(name));
  if (!roles.has(ANY_PORT) && folded.filter((name) => name !== 'unknown').length > 1) folded.push(ANY_PORT);

  // The order does not depend on the wiring, so a port stays where it is while its card is being wired.
  const order = declared.toSorted((a, b) => portRank(a) - portRank(b)).map(({ name }) => name);
  const place = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  let next = SPINE;
  const ports = [...roles]
    .sort(([a], [b]) => place(a) - place(b))
    .map(([name, role]): CardPort => {
      const [x, label] = [next, portLabel(name)];
      next += snapUp(label.length * 5.8 + 13);
      return { name, label, x, role };
    });
  const title = titleOf(node);
  const least = isPill(node.kind)
    ? Math.min(CARD_WIDTH, Math.max(PILL_WIDTH, snapUp(title.length * 6.6 + 56)))
    : CARD_WIDTH;
  return {
    id: node.id,
    kind: node.kind,
    title,
    summary: summaryOf(node, graph),
    hue: hueOf(node, graph),
    width: Math.max(least, next - 8),
    height: CARD_HEIGHT,
    ports,
    folded,
  };
}

export function cardsOf(graph: GraphDocument, { nodes, outgoing }: Structure): Map<string, Card> {
  return new Map([...nodes].map(([id, node]) => [id, cardOf(node, graph, outgoing.get(id) ?? [])]));
}

export function portX(card: Card | undefined, port: string): number {
  return card?.ports.find(({ name }) => name === port)?.x ?? SPINE;
}
