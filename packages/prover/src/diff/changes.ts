import { fingerprint } from '@interlock/engine';
import { type Change, FORMAT_VERSION, type Graph, graphSchema, isJsonObject } from '@interlock/shared';
import { capitalised, clipped, spaced } from '../cover/words.ts';

const EMPTY = graphSchema.parse({ interlock: FORMAT_VERSION, name: '', nodes: [], edges: [] });
const MOST_DETAILS = 3;

/** One thing in a graph that can be added, removed or changed. */
interface Part {
  title: string;
  /** The value that is compared, key by key, to describe a change. */
  value: unknown;
  /** A graph with only this part in it. Its fingerprint shows whether an edit of the part can affect a run. */
  alone: Partial<Graph>;
}

type Parts = Record<Exclude<Change['part'], 'subgraph'>, Map<string, Part>>;

const mapOf = <Item>(items: Item[], entry: (item: Item) => [string, Part]): Map<string, Part> =>
  new Map(items.map(entry));

function partsOf({ nodes, edges, state, tools, rules, inputs, limits }: Graph): Parts {
  const titles = new Map(nodes.map(({ id, label }) => [id, `“${label?.trim() || capitalised(spaced(id))}”`]));
  return {
    node: mapOf(nodes, (node) => [
      node.id,
      { title: `the node ${titles.get(node.id)}`, value: { ...node, label: undefined }, alone: { nodes: [node] } },
    ]),
    edge: mapOf(edges, (edge) => [
      `${edge.from}.${edge.port}`,
      {
        title: `the ${edge.port} edge of ${titles.get(edge.from)}`,
        value: titles.get(edge.to),
        alone: { edges: [edge] },
      },
    ]),
    field: mapOf(Object.entries(state), ([name, field]) => [
      name,
      { title: `the field ${name}`, value: field, alone: { state: { field } } },
    ]),
    tool: mapOf(Object.entries(tools), ([name, tool]) => [
      name,
      {
        title: `the tool ${name}`,
        value: { ...tool, example: undefined },
        alone: { tools: Object.fromEntries([[name, tool]]) },
      },
    ]),
    rule: mapOf(rules, (rule) => [
      rule.id,
      { title: `the rule ${rule.id}`, value: { ...rule, description: undefined }, alone: { rules: [rule] } },
    ]),
    setting: new Map([
      ['inputs', { title: 'the inputs', value: inputs.join(', '), alone: { inputs } }],
      ['limits', { title: 'the limits', value: limits, alone: { limits } }],
    ]),
  };
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none';
  if (!isJsonObject(value)) return value === undefined || value === '' ? 'not set' : String(value);
  return `(${Object.entries(value)
    .map(([key, member]) => `${key}: ${inWords(member)}`)
    .join(', ')})`;
}

const shown = (value: unknown): string => clipped(inWords(value), 120);

const membersOf = (value: unknown): Map<string, unknown> | undefined =>
  isJsonObject(value) || (Array.isArray(value) && value.some(isJsonObject))
    ? new Map(Object.entries(value))
    : undefined;

/** Describes each innermost value that differs. A list item is named by its port, if it has one. */
function details(before: unknown, after: unknown, place: string[] = []): string[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const [was, is] = [membersOf(before), membersOf(after)];
  if (!was || !is) return [`${place.join('.') || 'it'} was ${shown(before)}, and is now ${shown(after)}`];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) => {
    const item = is.get(key) ?? was.get(key);
    const name = Array.isArray(after) && isJsonObject(item) && typeof item.port === 'string' ? item.port : key;
    return details(was.get(key), is.get(key), [...place, name]);
  });
}

function howChanged(part: string, before: Part, after: Part): string {
  if (part === 'edge') return `it led to ${before.value}, and now leads to ${after.value}`;
  const all = details(before.value, after.value);
  return [...all.slice(0, MOST_DETAILS), ...(all.length > MOST_DETAILS ? ['and more'] : [])].join('; ');
}

const fingerprintOf = ({ alone }: Part): string => fingerprint({ graph: { ...EMPTY, ...alone } });

function changeOf(part: Change['part'], name: string, before?: Part, after?: Part): Change[] {
  const only = before && after ? undefined : (before ?? after);
  if (only) {
    const message = `${after ? 'Added' : 'Removed'} ${only.title}${part === 'edge' ? ` to ${only.value}` : ''}.`;
    return [{ type: after ? 'added' : 'removed', part, name, message }];
  }
  if (!before || !after || fingerprintOf(before) === fingerprintOf(after)) return [];
  return [{ type: 'changed', part, name, message: `Changed ${after.title}: ${howChanged(part, before, after)}.` }];
}

/** Rules are checked in their order, which shows in a run that breaks several. */
function ruleOrderChange(before: Graph, after: Graph): Change[] {
  const order = (graph: Graph, other: Graph): string =>
    graph.rules.flatMap(({ id }) => (other.rules.some((rule) => rule.id === id) ? id : [])).join();
  if (order(before, after) === order(after, before)) return [];
  return [{ type: 'changed', part: 'setting', name: 'rules', message: 'Changed the order of the rules.' }];
}

function subgraphChanges(before: Graph, after: Graph): Change[] {
  const [was, is] = [new Map(Object.entries(before.subgraphs)), new Map(Object.entries(after.subgraphs))];
  return [...new Set([...is.keys(), ...was.keys()])].flatMap((name): Change[] => {
    const [old, present] = [was.get(name), is.get(name)];
    if (old && present)
      return changesBetween(old, present).map((change) => ({
        ...change,
        subgraph: [name, ...(change.subgraph ?? [])],
      }));
    const message = `${present ? 'Added' : 'Removed'} the subgraph ${name}.`;
    return [{ type: present ? 'added' : 'removed', part: 'subgraph', name, message }];
  });
}

/** Lists the edits that can affect a run, which leaves out labels, layout, notes and scenarios. */
export function changesBetween(before: Graph, after: Graph): Change[] {
  const [was, is] = [partsOf(before), partsOf(after)];
  const own = (Object.keys(is) as (keyof Parts)[]).flatMap((part) =>
    [...new Set([...is[part].keys(), ...was[part].keys()])].flatMap((name) =>
      changeOf(part, name, was[part].get(name), is[part].get(name)),
    ),
  );
  return [...own, ...ruleOrderChange(before, after), ...subgraphChanges(before, after)];
}
