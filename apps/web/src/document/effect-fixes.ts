// Quick fixes for warnings about side effects: a call whose outcome is unknown, or one that the run's status would
// hide.
import { ANY_PORT, type Diagnostic, type GraphDocument, isJsonObject } from '@interlock/shared';
import { connect } from './edges.ts';
import type { Fix } from './fixes.ts';
import { freeName } from './free-name.ts';
import { namespaceOf } from './namespaces.ts';
import { own } from './path.ts';
import { findNode, nodeName } from './subjects.ts';

export function endAsUnknown(from: string, port: string): Fix {
  return {
    label: 'End the run as unknown',
    apply(graph): GraphDocument {
      const existing = graph.nodes.find((node) => node.kind === 'end' && node.outcome === 'unknown');
      const ids = namespaceOf({ root: graph, path: [] }, 'node');
      const end = existing ?? { id: freeName('outcome_unknown', ids), kind: 'end', outcome: 'unknown' };
      return connect(existing ? graph : { ...graph, nodes: [...graph.nodes, end] }, { from, port, to: end.id });
    },
  };
}

/**
 * Offers no fix for a warning without a port. That is about an expression, a rule or the step limit, and needs the
 * author.
 */
export function stopsMidwayFix(
  graph: GraphDocument,
  { node, port }: Pick<Diagnostic, 'node' | 'port'>,
): Fix | undefined {
  if (node === undefined || port === undefined) return undefined;
  const edgeAt = (name: string): string | undefined =>
    graph.edges.find((edge) => edge.from === node && edge.port === name)?.to;
  const end = findNode(graph, edgeAt(port) ?? edgeAt(ANY_PORT) ?? '');
  // `afterEffects` is offered only where the user ends a conversation. Anywhere else it could hide a payment.
  const isChosenByUser = ['interrupt', 'classifier'].includes(findNode(graph, node)?.kind ?? '');
  if (isChosenByUser && end?.kind === 'end' && end.outcome === 'no_result') {
    return {
      label: `Let “${nodeName(graph, end.id)}” follow finished work`,
      apply: (before) => ({
        ...before,
        nodes: before.nodes.map((other) =>
          other.id === end.id && other.kind === 'end' ? { ...other, afterEffects: true } : other,
        ),
      }),
    };
  }
  // The catch-all port is wired where possible, since the node's other unwired ports would get the same warning next.
  return endAsUnknown(node, edgeAt(port) !== undefined || port === 'unknown' ? port : ANY_PORT);
}

/** Makes the keys of a look-up tool's example required in its result, so that an empty reply cannot confirm a call. */
export function uncheckedLookUpFix(graph: GraphDocument, name: string): Fix | undefined {
  const lookUp = own(graph.tools, name);
  const { output = {}, example } = lookUp ?? {};
  const required = Object.keys(isJsonObject(example) ? example : (output.properties ?? {}));
  if (!lookUp || required.length === 0) return undefined;
  const checked = { ...lookUp, output: { type: 'object' as const, ...output, required } };
  return {
    label: `Require ${required.join(', ')} in its result`,
    apply: (before) => ({ ...before, tools: { ...before.tools, [name]: checked } }),
  };
}
