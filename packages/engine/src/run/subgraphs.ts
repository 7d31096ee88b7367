import type { Budget, JsonObject, Outcome, Usage } from '@interlock/shared';
import { type GraphPlan, known } from '../compile/plan.ts';
import { innerScope } from './fork.ts';
import { addEntry, entriesOf, referenceTo } from './ledger.ts';
import { equalCalls, isOpen, ledTo, shortHash } from './repeats.ts';
import { masked } from './secrets.ts';
import type { Scope } from './snapshot.ts';
import { initialiseState, isSecretField, publicState } from './state.ts';
import { addTally, TALLY, tallyOf } from './tally.ts';
import { setTimer } from './timers.ts';
import { emit, nodePath, scopeName, scopeOf, type Visit, visitOf } from './turn.ts';

export interface ChildEnd {
  outcome: Outcome;
  output?: JsonObject;
  message?: string;
  /** What an errand cost. */
  usage?: Usage;
}

/** Starts a visit to a subgraph with a valid input. The scope of `at` waits for it. */
export function openSubgraph(at: Visit, key: string, input: JsonObject, { steps, tokens, ms }: Budget): void {
  const { snapshot, scope, node } = at;
  addTally(at, TALLY.subgraphVisits(node.id));
  const name = `${node.id}#${tallyOf(at, TALLY.subgraphVisits(node.id))}`;
  const order = [...scope.order, 0];
  const { start } = known(at.plan.graphs, key);
  const child = innerScope(at, name, 'subgraph', order, { graph: key, prefix: `${nodePath(at)}/`, node: start });
  child.allowance = { ...(steps && { steps }), ...(tokens && { tokens }) };
  const inside = visitOf(at, child);
  scope.child = child.id;
  initialiseState(inside, input);
  emit(inside, { type: 'scope.started', kind: 'subgraph', parent: scopeName(at), state: publicState(child) });
  setTimer(snapshot, 'start', child, order, snapshot.now);
  if (ms !== undefined) setTimer(snapshot, 'budget', child, scope.order, snapshot.now + ms);
}

const errandSignature = (graph: GraphPlan, input: JsonObject): string =>
  shortHash([graph.key, masked(input, isSecretField(graph))]);

/** Enters an errand that is over in its ledger, as something that led to the first irreversible call made in it. */
export function enterErrandInLedger(scope: Scope): void {
  const signature = scope.errand?.signature;
  const call = signature && entriesOf(scope).find(({ irreversible }) => irreversible);
  if (!call) return;
  const { graph, tool, key, firstAttemptAt, position, node, branches, endedAt } = call;
  const leadsTo = [referenceTo(call)];
  addEntry(scope, {
    id: scope.id,
    signature,
    graph,
    tool,
    key,
    firstAttemptAt,
    position,
    node,
    branches,
    endedAt,
    leadsTo,
  });
}

/** Whether an equal errand has made an irreversible call that this one would make anew, rather than repeat. */
export function hasPaidBefore(at: Visit, graph: GraphPlan, input: JsonObject): boolean {
  const calls = equalCalls(at, errandSignature(graph, input)).flatMap(({ entry }) => ledTo(at, entry));
  return calls.length > 0 && !calls.some((call) => isOpen(at, call));
}

/** Starts a subgraph for a specialist that calls it as a tool: the visit keeps its own account and its own clock. */
export function openErrand(at: Visit, key: string, input: JsonObject, budget: Budget): void {
  openSubgraph(at, key, input, budget);
  scopeOf(at.snapshot, at.scope.child).errand = {
    signature: errandSignature(known(at.plan.graphs, key), input),
    usage: { tokens: 0, modelCalls: 0, toolCalls: 0 },
    asking: 0,
    busy: 0,
    ...(budget.ms && { deadline: at.snapshot.now + budget.ms }),
  };
}
