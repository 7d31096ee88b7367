// An errand is a visit to a subgraph that a specialist has called as a tool.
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

/** Whether an errand to `graph` may make an earlier call again: it was made in that graph, or in an errand of this node. */
export const mayBeMadeBy = (at: Visit, graph: GraphPlan, entry: LedgerEntry): boolean =>
  entry.graph === graph.key || entry.node.startsWith(`${nodePath(at)}/`);

/** How an errand stands to the earlier ones that made an irreversible call. */
export function matchSubgraphCall(
  at: Visit,
  graph: GraphPlan,
  input: JsonObject,
): 'new' | 'repeat' | 'made' | 'unclear' {
  const calls = equalCalls(at, subgraphCallSignature(graph, input)).flatMap(({ entry }) => ledTo(at, entry));
  if (calls.length > 0) return calls.some((call) => isOpen(at, call)) ? 'repeat' : 'made';
  return hasOpenCall(at, (entry) => mayBeMadeBy(at, graph, entry) && !entry.overruled) ? 'unclear' : 'new';
}

/** Starts an errand, which keeps its own account and its own clock. */
export function openSubgraphCall(at: Visit, key: string, input: JsonObject, budget: Budget): void {
  const { snapshot } = at;
  const graph = known(at.plan.graphs, key);
  const isRepeat = matchSubgraphCall(at, graph, input) === 'repeat';
  openSubgraph(at, key, input, budget);
  const scope = scopeOf(snapshot, at.scope.child);
  // From its first step it is a second try, so a payment with other arguments is held back.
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
 * Enters an errand that is over in its ledger, as something that led to the first irreversible call made in it. Gives
 * whether it repeated a call. That concerns its model alone, and not the specialist's later errands.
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
