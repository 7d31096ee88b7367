import { ANY_PORT, type Diagnostic, type Edge, type GraphDocument, portsOf, quoted } from '@interlock/shared';
import { approvalFix } from './approvals.ts';
import { addDefinition, nameProblem, removeDefinition } from './definitions.ts';
import { connect, edgeId } from './edges.ts';
import { endAsUnknown, stopsMidwayFix, uncheckedLookUpFix } from './effect-fixes.ts';
import { argumentFix, mergeFix, unsetFieldFix } from './field-fixes.ts';
import { removalFix, spellingFix } from './key-fixes.ts';
import { sameLimitFix } from './limit-fix.ts';
import { newNode } from './new-node.ts';
import { isStart, removeNodes } from './nodes.ts';
import { own } from './path.ts';
import { findNode, nodeName } from './subjects.ts';

export interface Fix {
  label: string;
  apply: (graph: GraphDocument) => GraphDocument;
}

/** Whether an edge's source node, source port or target node does not exist. */
function isDangling(graph: GraphDocument, { from, port, to }: Edge): boolean {
  const source = findNode(graph, from);
  const hasPort = source && (port === ANY_PORT || portsOf(source, graph.tools).some(({ name }) => name === port));
  return !hasPort || !findNode(graph, to);
}

function edgeFix(graph: GraphDocument, { code, node, port, path }: Diagnostic): Fix | undefined {
  const atPort = graph.edges.filter((edge) => edge.from === node && edge.port === port);
  const [edge] = node === undefined && path?.[0] === 'edges' ? [graph.edges[Number(path[1])]] : atPort;
  if (!edge) return undefined;
  if (code === 'port-wired-twice') {
    const label = `Keep only the edge to ${quoted(nodeName(graph, edge.to))}`;
    return { label, apply: (before) => connect(before, edge) };
  }
  if (!isDangling(graph, edge)) return undefined;
  const isOther = (other: Edge): boolean => edgeId(other) !== edgeId(edge) || other.to !== edge.to;
  return { label: 'Remove the edge', apply: (before) => ({ ...before, edges: before.edges.filter(isOther) }) };
}

function startFix(graph: GraphDocument, { node }: Diagnostic): Fix | undefined {
  if (node !== undefined) return { label: 'Remove this start', apply: (before) => removeNodes(before, [node]) };
  if (graph.nodes.some(isStart)) return undefined;
  return {
    label: 'Add a start',
    apply: (before) => ({ ...before, nodes: [newNode(before, 'start'), ...before.nodes] }),
  };
}

const LEFTOVERS = { read: ['verify', 'undo'], write: ['emptyWhen'], irreversible: ['emptyWhen', 'undo'] };

/** Removes a setting that the tool's effect has no use for. Such a one is left over when the effect is changed. */
function leftoverFix(graph: GraphDocument, problem: Diagnostic): Fix | undefined {
  const effect = own(graph.tools, problem.tool ?? '')?.effect;
  const isLeftover = effect && LEFTOVERS[effect].includes(problem.path?.join() ?? '');
  return isLeftover ? removalFix(graph, problem, 'Remove the setting') : undefined;
}

function unknownArgumentFix(graph: GraphDocument, problem: Diagnostic): Fix | undefined {
  const isArgument = !problem.range && /^(undo,)?args,[^,]*$/.test(problem.path?.join() ?? '');
  return isArgument ? removalFix(graph, problem, 'Remove the argument') : undefined;
}

function missingEventFix(graph: GraphDocument, { node = '', path }: Diagnostic): Fix | undefined {
  const waiting = findNode(graph, node);
  if (waiting?.kind !== 'receive' || path?.join() !== 'event' || nameProblem('event', waiting.event, []))
    return undefined;
  return { label: 'Declare the event', apply: (before) => addDefinition(before, 'event', waiting.event) };
}

/** A tool that is gone is never called, so a quota that counts others too loses nothing with it. */
function missingToolFix(graph: GraphDocument, problem: Diagnostic): Fix | undefined {
  const countsOthers = (own(graph.quotas, problem.quota ?? '')?.tools.length ?? 0) > 1;
  const isEntry = problem.path?.length === 2 && problem.path[0] === 'tools';
  return countsOthers && isEntry ? removalFix(graph, problem, 'Remove it from the quota') : undefined;
}

function inputFix(graph: GraphDocument, problem: Diagnostic): Fix | undefined {
  return problem.path?.[0] === 'inputs' ? removalFix(graph, problem, 'Remove the input') : undefined;
}

/** Showing a field helps only where the argument is just that field. */
function unseenArgumentFix(graph: GraphDocument, { node = '', path = [] }: Diagnostic): Fix | undefined {
  const call = findNode(graph, node);
  const isField = call?.kind === 'tool' && own(graph.state, own(call.args, String(path[1]))?.trim() ?? '');
  return isField ? approvalFix(graph, call.tool) : undefined;
}

type Remedy = (graph: GraphDocument, problem: Diagnostic) => Fix | undefined;

const REMEDIES: Partial<Record<Diagnostic['code'], Remedy[]>> = {
  'invalid-document': [
    spellingFix,
    (graph, problem) => problem.unknownKey && removalFix(graph, problem, 'Remove the key'),
    leftoverFix,
    (graph, { field, path }) => (field === undefined || path ? undefined : mergeFix(graph, field)),
  ],
  'duplicate-id': [inputFix],
  'unknown-reference': [spellingFix, edgeFix, unknownArgumentFix, inputFix, missingEventFix, missingToolFix],
  'bad-start': [startFix],
  'port-wired-twice': [edgeFix],
  'bad-expression': [spellingFix, argumentFix],
  'unset-field': [(graph, { field = '' }) => unsetFieldFix(graph, field)],
  'unused-field': [
    (_, { field = '' }) => ({ label: 'Remove the field', apply: (before) => removeDefinition(before, 'field', field) }),
  ],
  'unused-tool': [
    (_, { tool = '' }) => ({ label: 'Remove the tool', apply: (before) => removeDefinition(before, 'tool', tool) }),
  ],
  'unhandled-unknown': [(_, { node = '' }) => endAsUnknown(node, 'unknown')],
  'computed-argument': [unseenArgumentFix],
  'limits-differ': [(graph, { node = '' }) => sameLimitFix(graph, node)],
  'stops-midway': [stopsMidwayFix],
  'unchecked-look-up': [(graph, { tool = '' }) => uncheckedLookUpFix(graph, tool)],
};

/** Lists the quick fixes for a diagnostic, the likeliest first. No fix weakens a rule or an approval that is in force. */
export function fixesFor(graph: GraphDocument, problem: Diagnostic): Fix[] {
  return (REMEDIES[problem.code] ?? []).flatMap((remedy) => remedy(graph, problem) ?? []);
}
