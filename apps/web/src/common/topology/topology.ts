import {
  type GraphDocument,
  period,
  referencesOf,
  type ToolDocument,
  type ToolEffect,
  titleOfField,
  titleOfNode,
  titleOfTool,
} from '@interlock/shared';
import { own } from '../../document/path.ts';
import type { RequirementAt } from '../../document/requires.ts';
import { boundBy, type Specialist, type ToolEntry, toolNameOf } from '../../document/specialists.ts';
import { EFFECTS, graphsBehind, toolsCalledBy } from '../drawing/reach.ts';
import { approvalOf, demandsOf, type Guard, quotasAtTool, rulesAtTool, type Within } from '../reach/guards.ts';

/** One line on a tool's card. */
export interface Detail {
  type: Guard['type'] | 'bound' | 'look-up' | 'undo' | 'elsewhere' | 'fault';
  text: string;
}

export interface ToolCard {
  /** The key is the name, unless a subgraph of the specialist has taken that. */
  key: string;
  name: string;
  title: string;
  type: 'tool' | 'subgraph';
  /** A subgraph has the gravest effect of the tools that it calls. A missing tool has none. */
  effect?: ToolEffect;
  /** False for a tool that the model cannot call, and that is drawn because another one requires it. */
  isListed: boolean;
  details: Detail[];
}

/** One entry of a tool's `requires`, as an edge from the earlier tool's card to its own. */
export interface Order extends RequirementAt {
  id: string;
  earlier: string;
  /** The keys of the two cards. */
  from: string;
  to: string;
  same: string[];
  label: string;
}

/** The tools that a specialist's model can reach, and the order among them. */
export interface Topology {
  cards: Map<string, ToolCard>;
  orders: Order[];
  maxTools?: number;
}

/** The label of an edge that asks nothing of the earlier call. */
export const ANY_CALL = 'any call';

const MISSING: Detail = { type: 'fault', text: 'It does not exist any more' };

function boundArguments({ state }: GraphDocument, entry: ToolEntry): Detail[] {
  return Object.entries(boundBy(entry)).map(([name, source]) => ({
    type: 'bound',
    text: `${titleOfField(name)} is fixed to ${own(state, source) ? `the field “${titleOfField(source)}”` : source}`,
  }));
}

function lookUpOf({ verify }: ToolDocument): Detail[] {
  if (!verify) return [];
  const text = `${verify.always ? 'Always' : 'If in doubt,'} looked up with ${titleOfTool(verify.tool)}`;
  return [{ type: 'look-up', text }];
}

const sendingOf = ({ sendWithinMs }: ToolDocument): Detail[] =>
  sendWithinMs ? [{ type: 'wait', text: `Sent within ${period(sendWithinMs)}, or not at all` }] : [];

const undoOf = ({ undo }: ToolDocument): Detail[] =>
  undo ? [{ type: 'undo', text: `Undone by ${titleOfTool(undo.tool)}` }] : [];

function listedTool(within: Within, specialist: Specialist, entry: ToolEntry): ToolCard {
  const name = toolNameOf(entry);
  const tool = own(within.graph.tools, name);
  const details = tool
    ? [
        ...boundArguments(within.graph, entry),
        ...approvalOf(within, tool, specialist),
        ...rulesAtTool(within, name),
        ...quotasAtTool(within, name),
        ...sendingOf(tool),
        ...lookUpOf(tool),
        ...undoOf(tool),
      ]
    : [MISSING];
  return { key: name, name, title: titleOfTool(name), type: 'tool', effect: tool?.effect, isListed: true, details };
}

function listedSubgraph({ graph, root }: Within, entry: ToolEntry): ToolCard {
  const name = toolNameOf(entry);
  const graphs = graphsBehind(name, graph, root);
  const called = graphs.flatMap((inner) => toolsCalledBy(inner.nodes, inner));
  const effect = EFFECTS.findLast((one) => called.some(({ effect }) => effect === one));
  const titles = [...new Set(called.map((tool) => titleOfTool(tool.name)))];
  const inside: Detail = { type: 'elsewhere', text: `A subgraph that calls ${titles.join(', ') || 'no tool'}` };
  const details = graphs.length > 0 ? [inside, ...boundArguments(graph, entry)] : [MISSING];
  return { key: name, name, title: titleOfTool(name), type: 'subgraph', effect, isListed: true, details };
}

function unlistedTool(graph: GraphDocument, key: string, name: string): ToolCard {
  const tool = own(graph.tools, name);
  const callers = graph.nodes.filter((node) => referencesOf(node, 'tool', 'call').includes(name));
  const where: Detail =
    callers.length > 0
      ? { type: 'elsewhere', text: `Not the model’s. Called by ${callers.map(titleOfNode).join(', ')}` }
      : { type: 'fault', text: 'Nothing calls it, so what follows stays locked' };
  const details = [tool ? where : MISSING];
  return { key, name, title: titleOfTool(name), type: 'tool', effect: tool?.effect, isListed: false, details };
}

export const titleOfTopology = (specialist: Specialist): string => `Tools of ${titleOfNode(specialist)}`;

/** Works on a draft too, in which a tool may be missing or listed twice, and tools may require each other. */
export function topologyOf(within: Within, specialist: Specialist): Topology {
  const { graph } = within;
  const cards = new Map<string, ToolCard>();
  for (const entry of specialist.tools ?? []) {
    const isSubgraph = typeof entry !== 'string' && 'graph' in entry;
    const card = isSubgraph ? listedSubgraph(within, entry) : listedTool(within, specialist, entry);
    if (!cards.has(card.key)) cards.set(card.key, card);
  }
  const orders: Order[] = [];
  // The loop also visits the cards that it adds.
  for (const { key: to, name: tool, type } of cards.values()) {
    const requires = (type === 'tool' && own(graph.tools, tool)?.requires) || [];
    for (const [index, requirement] of requires.entries()) {
      const { tool: earlier, same = [] } = requirement;
      const label = demandsOf(within, requirement) || ANY_CALL;
      const from = cards.get(earlier)?.type === 'subgraph' ? `tool:${earlier}` : earlier;
      if (!cards.has(from)) cards.set(from, unlistedTool(graph, from, earlier));
      orders.push({ id: `${tool}.${index}`, tool, index, earlier, from, to, same, label });
    }
  }
  return { cards, orders, maxTools: specialist.maxTools };
}
