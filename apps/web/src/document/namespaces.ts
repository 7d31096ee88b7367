import { nameOfRuleByPlace } from '@interlock/engine';
import {
  type GraphDocument,
  type NodeDocument,
  portsOf,
  quoted,
  type Rule,
  sentenceCase,
  spaced,
  titleOfNode,
  titleOfTool,
} from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { syntaxOf } from './expressions/syntax.ts';
import type { TakenNames } from './free-name.ts';
import { graphAt } from './path.ts';
import { renameField } from './rename-field.ts';
import { type Rename, renameNode, renamePortOf, renameRule } from './rename-graph-parts.ts';
import { renameTool } from './rename-tool.ts';
import { graphsIn, subgraphNames } from './subgraphs.ts';
import { findNode, namesOf, type Subject } from './subjects.ts';
import { usesOf } from './uses.ts';

/** Locates a graph by the root document and the names of the subgraphs that lead to it. */
export interface Place {
  root: GraphDocument;
  path: readonly string[];
}

/**
 * The names of one sort of thing, such as tools, in one graph. A deleted thing's name stays taken while anything still
 * refers to it. Otherwise a rule about the deleted thing would silently apply to the next one with that name.
 */
export interface Namespace extends TakenNames {
  /** Describes what still refers to a missing name, such as "The rule before “Pay”". */
  stillNamedBy(name: string): string | undefined;
}

const wordsByDocument = new WeakMap<GraphDocument, Set<string>>();
const wordsIn = (text: string): string[] => text.match(/\w+/g) ?? [];

/** A cheap first check: most new names occur nowhere in the document's text. */
function occursIn(root: GraphDocument, name: string): boolean {
  const words = wordsByDocument.get(root) ?? new Set(wordsIn(JSON.stringify(root).replace(/\\./g, ' ')));
  wordsByDocument.set(root, words);
  return wordsIn(name).every((word) => words.has(word));
}

const ruleTitle = (rule: Rule, graph: GraphDocument): string => sentenceCase(nameOfRuleByPlace(rule, graph));
const toolTitle = (name: string): string => `The tool ${quoted(titleOfTool(name))}`;
const nodeTitle = (node: NodeDocument): string => `The node ${quoted(titleOfNode(node))}`;

function titleIn(graph: GraphDocument, { type, name }: Subject): string {
  const node = type === 'node' && findNode(graph, name);
  if (node) return nodeTitle(node);
  const rule = type === 'rule' && graph.rules?.find(({ id }) => id === name);
  if (rule) return ruleTitle(rule, graph);
  return type === 'tool' ? toolTitle(name) : `The ${type} ${quoted(spaced(name))}`;
}

/**
 * Lists the parts of a document that can hold a reference, each with a title. Rules come first, since they matter most.
 */
function partsOf(root: GraphDocument): (readonly [title: string, part: unknown])[] {
  const graphs = graphsIn(root);
  return [
    ...graphs.flatMap((graph) => (graph.rules ?? []).map((rule) => [ruleTitle(rule, graph), rule] as const)),
    ...graphs.flatMap(({ tools = {}, quotas = {}, nodes, edges, inputs, scenarios = [] }) => [
      ...Object.entries(tools).map(([name, tool]) => [toolTitle(name), tool] as const),
      ...Object.entries(quotas).map(([name, quota]) => [`The quota ${quoted(spaced(name))}`, quota] as const),
      ...nodes.map((node) => [nodeTitle(node), node] as const),
      ...scenarios.map((scenario) => [`The scenario “${scenario.name}”`, scenario] as const),
      ['An edge', edges] as const,
      ['The list of inputs', inputs] as const,
    ]),
  ];
}

/**
 * Finds a reference to `name` by trying a rename and seeing what changes, so that searching and renaming always agree.
 */
function changedByRenaming({ root, path }: Place, rename: Rename, name: string): string | undefined {
  const after = partsOf(rename(root, path, name, `${name}_`));
  return partsOf(root).find(([, part], index) => JSON.stringify(part) !== JSON.stringify(after[index]?.[1]))?.[0];
}

/** Looks for `name` in expressions that do not parse. A rename skips those, but they may still refer to the name. */
function unparsedMention(graph: GraphDocument, name: string): string | undefined {
  let holder: Subject | undefined;
  mapExpressions(graph, (source, { subject }) => {
    if (wordsIn(source).includes(name) && !syntaxOf(source)) holder ??= subject;
    return source;
  });
  return holder && titleIn(graph, holder);
}

/** Searches every graph of the document, because nested graphs can run the subgraphs of the graphs around them. */
function callerOfSubgraph(root: GraphDocument, name: string): string | undefined {
  return graphsIn(root).flatMap((graph) =>
    usesOf(graph, { type: 'subgraph', name }).map((use) => titleIn(graph, use)),
  )[0];
}

function namespace(root: GraphDocument, names: string[], findMention: Namespace['stillNamedBy']): Namespace {
  const inUse = new Set(names);
  const stillNamedBy = (name: string): string | undefined =>
    !inUse.has(name) && occursIn(root, name) ? findMention(name) : undefined;
  return { stillNamedBy, has: (name) => inUse.has(name) || stillNamedBy(name) !== undefined };
}

const RENAMES = { node: renameNode, field: renameField, tool: renameTool, rule: renameRule };

export function namespaceOf(place: Place, type: Subject['type']): Namespace {
  const { root, path } = place;
  if (type === 'subgraph') return namespace(root, subgraphNames(root), (name) => callerOfSubgraph(root, name));
  const graph = graphAt(root, path) ?? root;
  // An event's name is the one that backends send, so a node that still waits for a deleted one means the same event.
  if (type === 'event')
    return namespace(
      root,
      graphsIn(root).flatMap((one) => namesOf(one, type)),
      () => undefined,
    );
  if (type === 'quota') return namespace(root, namesOf(graph, type), () => undefined);
  return namespace(
    root,
    namesOf(graph, type),
    (name) =>
      changedByRenaming(place, RENAMES[type], name) ?? (type === 'rule' ? undefined : unparsedMention(graph, name)),
  );
}

export function portNamespace(place: Place, id: string): Namespace {
  const graph = graphAt(place.root, place.path) ?? place.root;
  const node = findNode(graph, id);
  const ports = node ? portsOf(node).map(({ name }) => name) : [];
  // The name `expired` is reserved, because an approval gains that port when it is given a time limit.
  const names = node?.kind === 'interrupt' ? [...ports, 'expired'] : ports;
  return namespace(
    place.root,
    names,
    (name) => changedByRenaming(place, renamePortOf(id), name) ?? unparsedMention(graph, name),
  );
}

/** The names that a definition cannot be renamed to. A quota is renamed in every graph that shares it. */
export function namespaceForRenaming(place: Place, { type, name }: Subject): Namespace {
  if (type !== 'quota') return namespaceOf(place, type);
  const names = graphsIn(place.root).map((graph) => namesOf(graph, type));
  return namespace(place.root, names.filter((some) => some.includes(name)).flat(), () => undefined);
}
