import { compile } from '@interlock/engine';
import {
  ANY_PORT,
  type Edge,
  type Field,
  FORMAT_VERSION,
  type GraphDocument,
  type NodeDocument,
  quoted,
  titleOfField,
  titleOfNode,
} from '@interlock/shared';
import { mapExpressions } from '../expressions/map-expressions.ts';
import { renameLiterals } from '../expressions/rewrite.ts';
import { freeName } from '../free-name.ts';
import { nameFrom } from '../label.ts';
import { namespaceOf, type Place } from '../namespaces.ts';
import { changeAt, own } from '../path.ts';
import { mapValues, pick, withFilled, withKey } from '../records.ts';
import { usesOf } from '../uses.ts';
import { type Definitions, shareDefinitions } from './definitions.ts';
import { checkUndos, neededFrom, type WayOut, watchedFields, waysOut } from './exits.ts';
import { checkLapses, stepsPassedOnSuccess } from './passed-steps.ts';
import { Refusal, Region, refuse } from './region.ts';
import { checkScenarios, followInScenarios } from './scenarios.ts';

interface Parts {
  region: Region;
  ways: WayOut[];
  /** The nodes at which a run goes on after the subgraph has succeeded. */
  onward: string[];
  /** The field that says at which of them, if there are several. */
  chooser?: string;
  outputs: string[];
}

const byName = (names: string[], source: (name: string) => string): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, source(name)]));
const writtenBy = (nodes: Region['inside']): Set<string> => new Set(nodes.flatMap(({ uses }) => [...uses.writes]));
const fieldIn = ({ graph }: Region, name: string): string => quoted(titleOfField(name, own(graph.state, name)));
const fieldsUsedBy = (graph: GraphDocument, state: GraphDocument['state']): Record<string, Field> =>
  pick(state, (name) => usesOf(graph, { type: 'field', name }).length > 0);

const withDefinitions = (graph: GraphDocument, { tools, rules, quotas }: Definitions): GraphDocument =>
  withFilled(withFilled(withFilled(graph, 'tools', tools), 'rules', rules), 'quotas', quotas);

/** Builds the subgraph, without its inputs. Each way out becomes an end. */
function innerGraph({ region, ways, chooser, outputs }: Parts, name: string, definitions: Definitions): GraphDocument {
  const { graph, own: plan } = region;
  const taken = new Set(plan.nodes.keys());
  const ends = new Map<string, NodeDocument>();
  const endFor = ({ outcome, to }: WayOut): string => {
    const known = ends.get(`${outcome} ${to}`);
    if (known) return known.id;
    const id = freeName(`to_${to}`, taken);
    const end = { id, kind: 'end', label: `On to ${titleOfNode(region.node(to).source)}`, outcome } as const;
    const output = { ...byName(outputs, String), ...(chooser && { [chooser]: `'${to}'` }) };
    taken.add(id);
    ends.set(
      `${outcome} ${to}`,
      withFilled<NodeDocument<'end'>, 'output'>(end, 'output', outcome === 'succeeded' ? output : {}),
    );
    return id;
  };
  const start = freeName('start', { has: region.has });
  const edges: Edge[] = [
    { from: start, port: 'next', to: region.entry.id },
    ...graph.edges.filter(({ from, to }) => region.has(from) && region.has(to)),
    ...ways.map((way) => ({ from: way.from, port: way.port, to: endFor(way) })),
  ];
  // The edges of a node's optional ports become one again, if they were one and still lead to one place.
  for (const { from } of graph.edges.filter((edge) => edge.port === ANY_PORT && region.has(edge.from))) {
    const isOwn = ({ port }: Edge): boolean => graph.edges.some((edge) => edge.from === from && edge.port === port);
    const [first, ...rest] = edges.filter((edge) => edge.from === from && !isOwn(edge));
    if (!first || rest.some(({ to }) => to !== first.to)) continue;
    for (const edge of rest) edges.splice(edges.indexOf(edge), 1);
    first.port = ANY_PORT;
  }
  const nodes = [
    { id: start, kind: 'start' } as const,
    ...graph.nodes.filter(({ id }) => region.has(id)),
    ...ends.values(),
  ];
  const inner: GraphDocument = {
    interlock: FORMAT_VERSION,
    name,
    nodes,
    edges,
    ...(graph.limits && { limits: graph.limits }),
  };
  const whole = withDefinitions(inner, definitions);

  const [written, writtenOutside] = [writtenBy(region.inside), writtenBy(region.outside)];
  const state = mapValues(fieldsUsedBy(whole, graph.state), (field, name) => {
    const isCarried =
      writtenOutside.has(name) || graph.inputs?.includes(name) || (written.has(name) && region.isRepeated);
    if (field.merge && written.has(name) && (isCarried || region.entry.branch))
      refuse(`The field ${fieldIn(region, name)} also collects values from outside the selection.`);
    // A field that has lost its default must be passed in, which the compiler then points out.
    return isCarried ? withKey(withKey(field, 'default', undefined), 'merge', undefined) : field;
  });
  return withFilled(whole, 'state', state);
}

/** Builds the graph in which `caller` stands for the region. */
function outerGraph(graph: GraphDocument, parts: Parts, caller: NodeDocument, router: string): GraphDocument {
  const { region, ways, onward, chooser } = parts;
  const failures = new Map(ways.flatMap(({ outcome, to }) => (outcome === 'succeeded' ? [] : [[outcome, to]])));
  const cases = onward.slice(1).map((to) => ({ port: `to_${to}`, when: `${chooser} == '${to}'`, to }));
  const [main = ''] = onward;
  const added: NodeDocument[] = chooser
    ? [
        caller,
        { id: router, kind: 'router', label: 'Which way?', cases: cases.map(({ port, when }) => ({ port, when })) },
      ]
    : [caller];
  const edges: Edge[] = [
    ...graph.edges.flatMap((edge) =>
      region.has(edge.from) ? [] : region.has(edge.to) ? { ...edge, to: caller.id } : edge,
    ),
    { from: caller.id, port: 'succeeded', to: chooser ? router : main },
    ...[...failures].map(([port, to]) => ({ from: caller.id, port, to })),
    ...cases.map(({ port, to }) => ({ from: router, port, to })),
    ...(chooser ? [{ from: router, port: 'otherwise', to: main }] : []),
  ];
  const at = own(graph.layout, region.entry.id);
  return {
    ...graph,
    nodes: graph.nodes.flatMap((node) => (node.id === region.entry.id ? added : region.has(node.id) ? [] : node)),
    edges,
    ...(graph.layout && { layout: { ...pick(graph.layout, (id) => !region.has(id)), ...(at && { [caller.id]: at }) } }),
  };
}

function extract(place: Place, ids: readonly string[], label: string): { root: GraphDocument; id: string } {
  const region = new Region(place, ids);
  const ways = waysOut(region);
  checkUndos(region, ways);
  const passedSteps = stepsPassedOnSuccess(region, ways);
  const definitions = shareDefinitions(region, passedSteps);
  const stem = nameFrom(label) ?? 'subgraph';
  const [name, id] = [freeName(stem, namespaceOf(place, 'subgraph')), freeName(stem, namespaceOf(place, 'node'))];
  const onward = [...new Set(ways.flatMap(({ outcome, to }) => (outcome === 'succeeded' ? to : [])))];
  const chooser = onward.length > 1 ? freeName(`way_from_${id}`, namespaceOf(place, 'field')) : undefined;
  const expected = (region.graph.scenarios ?? []).flatMap(({ expect }) => Object.keys(expect?.state ?? {}));
  const needed = neededFrom(region, onward);
  const outputs = [...writtenBy(region.inside)].filter((field) => needed.has(field) || expected.includes(field));
  const parts = { region, ways, onward, chooser, outputs };
  const inner = innerGraph(parts, label || name, definitions.inner);
  const followed = followInScenarios(place, region, id, definitions.outer);

  const withInputs = (inputs: string[]): GraphDocument =>
    changeAt(followed, place.path, (graph) => {
      const save = byName([...outputs, ...(chooser ? [chooser] : [])], (field) => `result.${field}`);
      let caller: NodeDocument<'subgraph'> = { id, kind: 'subgraph', ...(label && { label }), graph: name };
      caller = withFilled(withFilled(caller, 'args', byName(inputs, String)), 'save', save);
      const rewired = outerGraph(graph, parts, caller, freeName(`after_${id}`, namespaceOf(place, 'node')));
      const outer = mapExpressions(withDefinitions(rewired, definitions.outer), (source) =>
        renameLiterals(source, ['step'], (step) => (passedSteps.has(step) ? `${id}.succeeded` : step)),
      );
      const used = fieldsUsedBy(outer, graph.state);
      const kept = pick(
        graph.state,
        (field) => !own(inner.state, field) || !!own(used, field) || !!graph.inputs?.includes(field),
      );
      // The subgraph hands back all that it has collected, which must not be merged in a second time.
      const state = mapValues(kept, (field, key) =>
        outputs.includes(key) ? withKey(field, 'merge', undefined) : field,
      );
      return {
        ...withFilled(outer, 'state', { ...state, ...(chooser && { [chooser]: { type: 'string' as const } }) }),
        subgraphs: { ...graph.subgraphs, [name]: withFilled(inner, 'inputs', inputs) },
      };
    });

  const inputs = compile(withInputs([])).diagnostics.flatMap(({ code, field, subgraph }) =>
    code === 'unset-field' && field !== undefined && subgraph?.at(-1) === name ? field : [],
  );
  checkLapses(region, passedSteps, [...inputs, ...outputs]);
  const root = withInputs(inputs);
  const { plan, diagnostics } = compile(root);
  const [error] = diagnostics;
  const secret = outputs.find((field) => region.own.fields.get(field)?.secret);
  if (secret)
    refuse(`The secret ${fieldIn(region, secret)} is needed later, and a subgraph cannot hand back a secret.`);
  const unsure =
    error?.code === 'unset-field'
      ? error.field
      : outputs.find((field) => inputs.includes(field) && watchedFields(region).includes(field));
  if (unsure)
    refuse(`The field ${fieldIn(region, unsure)} is needed later, but only some ways through the selection set it.`);
  if (!plan) refuse(`The graph would have an error. ${error?.message}`);
  checkScenarios(region.plan, plan);
  return { root, id };
}

/**
 * Moves nodes into a new subgraph with their fields, tools, rules and quotas, and puts a node that runs it in their place.
 * Every run goes on as before. Where that cannot be made sure of, it returns the reason instead.
 */
export function makeSubgraph(
  place: Place,
  ids: readonly string[],
  label: string,
): { root: GraphDocument; id: string } | { problem: string } {
  try {
    return extract(place, ids, label);
  } catch (thrown) {
    if (thrown instanceof Refusal) return { problem: thrown.message };
    throw thrown;
  }
}
