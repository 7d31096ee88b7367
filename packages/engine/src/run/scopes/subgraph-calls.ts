// A subgraph call is a subgraph visit that a specialist makes as if it were calling a tool. Its state is stored in the
// visit's scope, under the key `errand`.
import type { Budget, JsonObject } from '@interlock/shared';
import { type GraphPlan, known } from '../../plan/plan.ts';
import { addEntry, entriesOf, referenceTo } from '../ledger/ledger.ts';
import { equalCalls, hasOpenCall, isOpen, ledTo, shortHash } from '../ledger/repeats.ts';
import { nodePath, scopeOf, type Visit } from '../state/context.ts';
import { isSecretField } from '../state/fields.ts';
import { masked } from '../state/secrets.ts';
import type { LedgerEntry, Scope } from '../state/snapshot.ts';
import { openSubgraph } from './subgraphs.ts';

const subgraphCallSignature = (graph: GraphPlan, input: JsonObject): string =>
  shortHash([graph.key, masked(input, isSecretField(graph))]);

/** Whether calling `graph` could repeat an entry's call, which was made in that graph or under this specialist. */
export const mayBeMadeBy = (at: Visit, graph: GraphPlan, entry: LedgerEntry): boolean =>
  entry.graph === graph.key || entry.node.startsWith(`${nodePath(at)}/`);

/**
 * Compares a subgraph call with the earlier ones that made an irreversible call. It is a `repeat` if an equal one left
 * that call open, `made` if an equal one did not, and `unclear` if a different one left a call open.
 */
export function matchSubgraphCall(
  at: Visit,
  graph: GraphPlan,
  input: JsonObject,
): 'new' | 'repeat' | 'made' | 'unclear' {
  const calls = equalCalls(at, subgraphCallSignature(graph, input)).flatMap(({ entry }) => ledTo(at, entry));
  if (calls.length > 0) return calls.some((call) => isOpen(at, call)) ? 'repeat' : 'made';
  return hasOpenCall(at, (entry) => mayBeMadeBy(at, graph, entry) && !entry.overruled) ? 'unclear' : 'new';
}

/** Starts a subgraph call, which counts its own usage and has its own time budget. */
export function openSubgraphCall(at: Visit, key: string, input: JsonObject, budget: Budget): void {
  const { snapshot } = at;
  const graph = known(at.plan.graphs, key);
  const isRepeat = matchSubgraphCall(at, graph, input) === 'repeat';
  openSubgraph(at, key, input, budget);
  const scope = scopeOf(snapshot, at.scope.child);
  // The visit is a retry from its first step, so that a payment with other arguments than before is held back.
  if (isRepeat) scope.replayedAt = snapshot.seq;
  scope.errand = {
    signature: subgraphCallSignature(graph, input),
    isRepeat,
    usage: { tokens: 0, modelCalls: 0, toolCalls: 0 },
    asking: 0,
    busy: 0,
    ...(budget.ms && { deadline: snapshot.now + budget.ms }),
  };
}

/**
 * Adds a finished subgraph call to the ledger, linked to the first irreversible call made in it. Returns whether it
 * repeated a call. Only the model is told of that: `replayedAt` is cleared so that it does not affect later subgraph
 * calls.
 */
export function closeSubgraphCall(scope: Scope): boolean {
  const { errand, replayedAt } = scope;
  const call = errand && entriesOf(scope).find(({ irreversible }) => irreversible);
  if (!errand?.signature || !call) return false;
  const { graph, tool, key, firstAttemptAt, position, node, branches, endedAt } = call;
  const place = { graph, tool, key, firstAttemptAt, position, node, branches, endedAt };
  addEntry(scope, { ...place, id: scope.id, signature: errand.signature, leadsTo: [referenceTo(call)] });
  scope.replayedAt = undefined;
  return replayedAt !== undefined;
}
