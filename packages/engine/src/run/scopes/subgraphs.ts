import type { Budget, FinalStatus, JsonObject, Usage } from '@interlock/shared';
import { known } from '../../plan/plan.ts';
import { emit, nodePath, scopeName, type Visit, visitOf } from '../state/context.ts';
import { initialiseState, publicState } from '../state/fields.ts';
import { addTally, TALLY, tallyOf } from '../state/tallies.ts';
import { setTimer } from '../state/timers.ts';
import { innerScope } from './fork.ts';

export interface SubgraphEnd {
  outcome: FinalStatus;
  output?: JsonObject;
  message?: string;
  /** What the visit cost, if a specialist called it. */
  usage?: Usage;
  /** Whether a specialist called the visit, and a call in it was answered with an earlier result. */
  hasRepeated?: boolean;
}

/** Starts a visit to a subgraph, and makes the current scope wait for it. `input` has been validated. */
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
