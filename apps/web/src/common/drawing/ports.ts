import { ANY_PORT, type GraphDocument, type NodeDocument, type Port, portsOf } from '@interlock/shared';
import { SPINE, snapUp } from './geometry.ts';
import { groupBy, type Link, type LinkRole } from './structure.ts';
import { widestOf, wrap } from './text.ts';

export interface CardPort {
  name: string;
  /** The words under the port: its name, or the condition on which a run leaves by it. */
  lines: string[];
  isCondition: boolean;
  /** The port's distance from the card's left side. */
  x: number;
  /** The role is `open` for a required port that has no edge. */
  role: LinkRole | 'open';
  /** The port whose edge is drawn for this one: itself, or the first of several that lead to one node. */
  drawnBy: string;
}

/** How far a label is from its port. */
export const LABEL_INSET = 6;
/** A label takes the first of these widths at which it has few lines. */
const LABEL_WIDTH = { narrow: 112, wide: 176, widest: 240 } as const;
const FEW_LINES = 3;
/** Ports are at least this far apart, so that each is a target of its own. */
const LEAST_PITCH = 28;

export const portLabel = (name: string): string => (name === ANY_PORT ? '* other' : name);

/** Orders ports: a router's `otherwise` first, since it is the usual path, then required ports, then optional ones. */
const portRank = ({ name, unwired }: Port): number => (name === 'otherwise' ? 0 : unwired ? 2 : 1);

function labelLines(text: string): string[] {
  const narrow = wrap(text, LABEL_WIDTH.narrow);
  if (narrow.length === 1) return narrow;
  // A condition reads best when no line ends in the middle of a comparison.
  const clauses = text.split(/ (?=(?:and|or) )/);
  if (clauses.length > 1 && clauses.length <= FEW_LINES && widestOf(clauses) <= LABEL_WIDTH.wide) return clauses;
  if (narrow.length <= FEW_LINES) return narrow;
  const wide = wrap(text, LABEL_WIDTH.wide);
  return wide.length <= FEW_LINES ? wide : wrap(text, LABEL_WIDTH.widest);
}

/**
 * Lays out the ports along the bottom of a card: those that have an edge, and those that need one. The optional ports
 * that have no edge are `folded`, and `width` is what the card needs to span its labels.
 */
export function layOutPorts(
  node: NodeDocument,
  { tools }: GraphDocument,
  links: Link[],
  conditionOf: (port: string) => string | undefined,
): { ports: CardPort[]; folded: string[]; width: number } {
  const declared = portsOf(node, tools);
  const edges = new Map<string, Link | undefined>();
  for (const { name, unwired } of declared) if (!unwired) edges.set(name, undefined);
  for (const link of links) edges.set(link.port, link);

  const folded = declared.map(({ name }) => name).filter((name) => !edges.has(name));
  if (!edges.has(ANY_PORT) && folded.filter((name) => name !== 'unknown').length > 1) folded.push(ANY_PORT);

  // A port stays where it is while its card is being wired, unless it joins an earlier one that leads to its node.
  const order = declared.toSorted((a, b) => portRank(a) - portRank(b)).map(({ name }) => name);
  const place = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const names = [...edges.keys()].sort((a, b) => place(a) - place(b));
  let next = SPINE;
  const ports = [...groupBy(names, (name) => edges.get(name)?.to ?? `.${name}`).values()].flatMap((together) =>
    together.map((name, index): CardPort => {
      const condition = conditionOf(name);
      const [x, lines] = [next, labelLines(`${index ? 'or ' : ''}${condition ?? portLabel(name)}`)];
      next += Math.max(LEAST_PITCH, Math.ceil(widestOf(lines)) + 3);
      if (index + 1 === together.length) next = snapUp(next + LABEL_INSET + 3);
      const role = edges.get(name)?.role ?? 'open';
      return { name, lines, isCondition: condition !== undefined, x, role, drawnBy: together[0] ?? name };
    }),
  );
  return { ports, folded, width: next - 8 };
}
