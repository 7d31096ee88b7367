import { describeRule, fingerprint } from '@interlock/engine';
import {
  ANY_PORT,
  type Change,
  FORMAT_VERSION,
  type Graph,
  type GraphDocument,
  graphSchema,
  type Json,
  quoted,
  readDurationSource,
  spaced,
  titleOfField,
  titleOfNode,
  titleOfPort,
  titleOfSubgraph,
  titleOfTool,
} from '@interlock/shared';
import { briefPeriod } from '../cover/words.ts';
import { describeSettings } from './settings.ts';

const EMPTY = graphSchema.parse({ interlock: FORMAT_VERSION, name: '', nodes: [], edges: [] });

/** One thing in a graph that can be added, removed or changed. */
interface Part {
  title: string;
  /** What is compared, to find and to describe a change. */
  value: unknown;
  /** The words for where an edge leads, or for what a rule requires. */
  words?: string;
  /** How long a delay lasts, if that is a fixed time. */
  lastsMs?: number;
  /** A graph with only this part in it. Its fingerprint shows whether an edit of the part can affect a run. */
  alone: Partial<GraphDocument>;
}

type Parts = Record<Exclude<Change['part'], 'subgraph'>, Map<string, Part>>;

/** Whether an edit that changed a part's value is worth listing. */
type Counts = (before: Part, after: Part) => boolean;

const mapOf = <Item>(items: Item[], entry: (item: Item) => [string, Part]): Map<string, Part> =>
  new Map(items.map(entry));

function partsOf(graph: GraphDocument): Parts {
  const {
    nodes,
    edges,
    state = {},
    tools = {},
    events = {},
    rules = [],
    quotas = {},
    inputs = [],
    limits = {},
  } = graph;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const titleOf = (id: string): string => {
    const node = byId.get(id);
    return node ? quoted(titleOfNode(node)) : 'a missing node';
  };
  const portOf = (id: string, port: string): string =>
    port === ANY_PORT ? 'other' : quoted(titleOfPort(byId.get(id), port));
  return {
    node: mapOf(nodes, (node) => [
      node.id,
      {
        title: titleOf(node.id),
        value: { ...(node.kind === 'interrupt' && { quorum: 1 }), ...node, label: undefined },
        lastsMs: node.kind === 'delay' ? readDurationSource(node.for ?? '') : undefined,
        alone: { nodes: [node] },
      },
    ]),
    edge: mapOf(edges, (edge) => [
      `${edge.from}.${edge.port}`,
      {
        title: `the ${portOf(edge.from, edge.port)} edge of ${titleOf(edge.from)}`,
        value: edge.to,
        words: titleOf(edge.to),
        alone: { edges: [edge] },
      },
    ]),
    field: mapOf(Object.entries(state), ([name, field]) => [
      name,
      { title: `the field ${quoted(titleOfField(name, field))}`, value: field, alone: { state: { field } } },
    ]),
    tool: mapOf(Object.entries(tools), ([name, tool]) => [
      name,
      {
        title: `the tool ${quoted(titleOfTool(name))}`,
        value: { ...tool, example: undefined },
        alone: { tools: Object.fromEntries([[name, tool]]) },
      },
    ]),
    event: mapOf(Object.entries(events), ([name, event]) => [
      name,
      {
        title: `the event ${quoted(spaced(name))}`,
        value: { ...event, example: undefined },
        alone: { events: { event } },
      },
    ]),
    quota: mapOf(Object.entries(quotas), ([name, quota]) => {
      const { max: limit, ...rest } = quota;
      return [
        name,
        {
          title: `the quota ${quoted(name.replace(/[_-]/g, ' '))}`,
          value: { limit, ...rest },
          alone: { quotas: { quota } },
        },
      ];
    }),
    rule: mapOf(rules, (rule) => [
      rule.id,
      {
        title: 'a rule',
        value: { ...rule, description: undefined },
        words: describeRule(rule, graph),
        alone: { rules: [rule] },
      },
    ]),
    setting: new Map([
      ['inputs', { title: 'the graph', value: { inputs }, alone: { inputs } }],
      ['limits', { title: 'the graph’s limits', value: limits, alone: { limits } }],
    ]),
  };
}

function describePresence(part: Change['part'], verb: 'Added' | 'Removed', { title, words }: Part): string {
  if (part === 'rule') return `${verb} ${title}: ${words}`;
  return `${verb} ${title}${part === 'edge' ? ` to ${words}` : ''}.`;
}

function describeEdit(
  part: Change['part'],
  was: Part,
  is: Part,
  [old, present]: [GraphDocument, GraphDocument],
): string {
  if (part === 'edge') return `Changed ${is.title}: it led to ${was.words}, and now leads to ${is.words}.`;
  if (part === 'rule') return `Changed a rule. It was: ${was.words} It is now: ${is.words}`;
  const [from, to] = [was, is].map(({ lastsMs }) => lastsMs);
  if (from !== undefined && to !== undefined && from !== to)
    return `The delay ${is.title} went from ${briefPeriod(from)} to ${briefPeriod(to)}.`;
  const how = describeSettings({ value: was.value as Json, graph: old }, { value: is.value as Json, graph: present });
  return `Changed ${is.title}${how && `: ${how}`}.`;
}

/** Rules are checked in their order, which shows in a run that breaks several. */
function ruleOrderChange({ rules: before = [] }: GraphDocument, { rules: after = [] }: GraphDocument): Change[] {
  const order = (rules: typeof before, others: typeof before): string =>
    rules.flatMap(({ id }) => (others.some((rule) => rule.id === id) ? id : [])).join();
  if (order(before, after) === order(after, before)) return [];
  return [{ type: 'changed', part: 'setting', name: 'rules', message: 'Changed the order of the rules.' }];
}

function subgraphChanges(before: GraphDocument, after: GraphDocument, counts: Counts): Change[] {
  const [was, is] = [new Map(Object.entries(before.subgraphs ?? {})), new Map(Object.entries(after.subgraphs ?? {}))];
  return [...new Set([...is.keys(), ...was.keys()])].flatMap((name): Change[] => {
    const [old, present] = [was.get(name), is.get(name)];
    if (old && present)
      return changesOf(old, present, counts).map((change) => ({
        ...change,
        subgraph: [name, ...(change.subgraph ?? [])],
      }));
    const message = `${present ? 'Added' : 'Removed'} the subgraph ${quoted(titleOfSubgraph(name, present ?? old))}.`;
    return [{ type: present ? 'added' : 'removed', part: 'subgraph', name, message }];
  });
}

function changesOf(before: GraphDocument, after: GraphDocument, counts: Counts): Change[] {
  const [old, present] = [partsOf(before), partsOf(after)];
  const own = (Object.keys(present) as (keyof Parts)[]).flatMap((part) =>
    [...new Set([...present[part].keys(), ...old[part].keys()])].flatMap((name): Change[] => {
      const [was, is] = [old[part].get(name), present[part].get(name)];
      if (!was) return is ? [{ type: 'added', part, name, message: describePresence(part, 'Added', is) }] : [];
      if (!is) return [{ type: 'removed', part, name, message: describePresence(part, 'Removed', was) }];
      if (JSON.stringify(was.value) === JSON.stringify(is.value) || !counts(was, is)) return [];
      return [{ type: 'changed', part, name, message: describeEdit(part, was, is, [before, after]) }];
    }),
  );
  return [...own, ...ruleOrderChange(before, after), ...subgraphChanges(before, after, counts)];
}

const fingerprintOf = ({ alone }: Part): string => fingerprint({ graph: { ...EMPTY, ...alone } as Graph });

/** Lists the edits that can affect a run, which leaves out labels, layout, notes and scenarios. */
export const changesBetween = (before: Graph, after: Graph): Change[] =>
  changesOf(before, after, (was, is) => fingerprintOf(was) !== fingerprintOf(is));

/** Lists the edits of nodes, edges and definitions between two drafts, which may have errors. */
export const changesBetweenDrafts = (before: GraphDocument, after: GraphDocument): Change[] =>
  changesOf(before, after, () => true);
