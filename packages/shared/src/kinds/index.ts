import { z } from 'zod';
import type { ToolDocument } from '../schemas/tool.ts';
import { classifier } from './classifier.ts';
import type { Port } from './common.ts';
import type { KindDefinition, NodeFork, NodeModel, NodeQuestion } from './definition.ts';
import { delay } from './delay.ts';
import { end } from './end.ts';
import { fanout } from './fanout.ts';
import { foreach } from './foreach.ts';
import { interrupt } from './interrupt.ts';
import { join } from './join.ts';
import { loop } from './loop.ts';
import { receive } from './receive.ts';
import { type NodeReference, objectOf, type ReplaceReference } from './references.ts';
import { router } from './router.ts';
import { say } from './say.ts';
import { set } from './set.ts';
import { specialist } from './specialist.ts';
import { start } from './start.ts';
import { subgraph } from './subgraph.ts';
import { tool } from './tool.ts';

/** Once a kind is added here, the compiler lists every other place that needs an entry for it. */
const DEFINITIONS = {
  start,
  end,
  set,
  say,
  router,
  classifier,
  tool,
  specialist,
  subgraph,
  interrupt,
  delay,
  receive,
  loop,
  fanout,
  foreach,
  join,
};

export type Kind = keyof typeof DEFINITIONS;
export const KINDS = Object.keys(DEFINITIONS) as Kind[];

type KindSchema = (typeof DEFINITIONS)[Kind]['schema'];
export const nodeSchema = z.discriminatedUnion(
  'kind',
  KINDS.map((kind) => DEFINITIONS[kind].schema) as [KindSchema, ...KindSchema[]],
);

/** A node as it is written, where empty lists and maps may be left out. */
export type NodeDocument<K extends Kind = Kind> = Extract<z.input<KindSchema>, { kind: K }>;
/** A node with every default filled in. */
export type GraphNode<K extends Kind = Kind> = Extract<z.output<KindSchema>, { kind: K }>;

/** What a node's kind declares, as in `kindOf(node).flow`. */
export const kindOf = ({ kind }: { kind: Kind }): KindDefinition<NodeDocument> =>
  DEFINITIONS[kind] as KindDefinition<NodeDocument>;

/** The ports of a node, required ones first. `tools` are those of its graph. */
export const portsOf = (node: NodeDocument, tools: Record<string, ToolDocument> = {}): Port[] =>
  kindOf(node).ports(node, tools);

const apply = <Result>(member: ((node: NodeDocument) => Result) | false, node: NodeDocument): Result | undefined =>
  member ? member(node) : undefined;

export const questionOf = (node: NodeDocument): NodeQuestion | undefined => apply(kindOf(node).asks, node);
export const speechOf = (node: NodeDocument): string | undefined => apply(kindOf(node).says, node);
export const modelOf = (node: NodeDocument): NodeModel | undefined => apply(kindOf(node).model, node);
export const forkOf = (node: NodeDocument): NodeFork | undefined => apply(kindOf(node).forks, node);

/** A copy of a node in which each name, expression and template is replaced. Its own `id` is not among them. */
export function mapReferences<Node extends NodeDocument>(node: Node, replace: ReplaceReference): Node {
  return objectOf<object>(kindOf(node).references(node))(node, replace) as Node;
}

/** A node's references of one type, such as the tools that it calls: `referencesOf(node, 'tool', 'call')`. */
export function referencesOf(node: NodeDocument, type: NodeReference['type'], use?: NodeReference['use']): string[] {
  const found: string[] = [];
  mapReferences(node, (text, reference) => {
    if (reference.type === type && (use === undefined || reference.use === use)) found.push(text);
    return text;
  });
  return found;
}
