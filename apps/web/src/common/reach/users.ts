import { type GraphDocument, type NodeDocument, referencesOf } from '@interlock/shared';
import { referencesIn } from '../../document/expressions/references.ts';
import { isEnd, isStart } from '../../document/nodes.ts';
import { own } from '../../document/path.ts';
import { listOf } from '../../document/records.ts';
import { boundBy, type Specialist, toolNameOf } from '../../document/specialists.ts';
import { subgraphsRunBy } from '../../document/subgraphs.ts';
import type { Subject } from '../../document/subjects.ts';
import { nodesCalling, usesOf } from '../../document/uses.ts';
import { graphsBehind } from '../drawing/reach.ts';
import type { Within } from './guards.ts';

const calledBy = (node: NodeDocument): string[] => referencesOf(node, 'tool', 'call');

const idsOf = (nodes: NodeDocument[]): string[] => nodes.map(({ id }) => id);

/** A subgraph declares its own tools, so it is the connection and the operation that make two tools the same. */
function operationOf({ tools }: GraphDocument, name: string): string | undefined {
  const tool = own(tools, name);
  return tool && JSON.stringify([tool.connection, tool.operation ?? name]);
}

/** Lists the nodes that run a subgraph in which, at any depth, the same operation as `tool`'s is called. */
export function callersThroughSubgraphs({ graph, root }: Within, tool: string): string[] {
  const operation = operationOf(graph, tool);
  const callsIt = (inner: GraphDocument): boolean =>
    inner.nodes.flatMap(calledBy).some((name) => operationOf(inner, name) === operation);
  const names = new Set(operation === undefined ? [] : graph.nodes.flatMap(subgraphsRunBy));
  const calling = [...names].filter((name) => graphsBehind(name, graph, root).some(callsIt));
  return idsOf(graph.nodes.filter((node) => subgraphsRunBy(node).some((name) => calling.includes(name))));
}

/** The tools at whose calls the expressions of a tool, a rule or a quota are evaluated. */
function toolsOf(graph: GraphDocument, { type, name }: Subject): string[] {
  if (type === 'quota') return own(graph.quotas, name)?.tools ?? [];
  return type === 'tool' ? [name] : type === 'rule' ? listOf(graph.rules?.find(({ id }) => id === name)?.at.tool) : [];
}

function checkedAt(graph: GraphDocument, id: string): string[] {
  const { at } = graph.rules?.find((rule) => rule.id === id) ?? {};
  return at?.end ? idsOf(graph.nodes.filter(isEnd)) : [...listOf(at?.node), ...nodesCalling(graph, listOf(at?.tool))];
}

/** Lists the nodes whose history a rule asks about: those that it names, and the callers of the tools that it counts. */
function askedAbout(graph: GraphDocument, id: string): string[] {
  const { when = '', require = '' } = graph.rules?.find((rule) => rule.id === id) ?? {};
  return [when, require]
    .flatMap(referencesIn)
    .flatMap(({ type, name }) =>
      type === 'step' ? name.replace(/\..*/s, '') : type === 'tool' ? nodesCalling(graph, [name]) : [],
    );
}

/** Lists the nodes of a graph that use a definition: themselves, by a tool or a rule, or in a subgraph. */
export function nodesUsing({ graph, root }: Within, subject: Subject): Set<string> {
  const { type, name } = subject;
  if (type === 'rule') return new Set([...checkedAt(graph, name), ...askedAbout(graph, name)]);
  const nodesOf = (use: Subject): string[] => {
    if (use.type === 'node') return [use.name];
    if (use.type === 'subgraph') return idsOf(graph.nodes.filter((node) => subgraphsRunBy(node).includes(use.name)));
    if (type !== 'tool')
      return use.type === 'rule' ? checkedAt(graph, use.name) : nodesCalling(graph, toolsOf(graph, use));
    // A tool's look-up and its undo are called on its behalf, whereas a tool that it requires is not.
    const { verify, undo } = (use.type === 'tool' && own(graph.tools, use.name)) || {};
    return [verify?.tool, undo?.tool].includes(name) ? nodesCalling(graph, [use.name]) : [];
  };
  const isInput = type === 'field' && graph.inputs?.includes(name);
  return new Set([
    ...usesOf(graph, subject).flatMap(nodesOf),
    ...(isInput ? idsOf(graph.nodes.filter(isStart)) : []),
    ...(type === 'tool' ? callersThroughSubgraphs({ graph, root }, name) : []),
  ]);
}

/** Lists the tools of a specialist that a rule or a quota is checked at, or whose bound arguments, waiver or rules read a field. */
export function toolsUsing(graph: GraphDocument, { tools = [] }: Specialist, subject: Subject): Set<string> {
  if (subject.type !== 'field') return new Set(subject.type === 'tool' ? [] : toolsOf(graph, subject));
  const readsIt = (source: string): boolean =>
    referencesIn(source).some(({ type, name }) => type === 'variable' && name === subject.name);
  const bound = tools.filter((entry) => Object.values(boundBy(entry)).some(readsIt));
  return new Set([...bound.map(toolNameOf), ...usesOf(graph, subject).flatMap((use) => toolsOf(graph, use))]);
}
