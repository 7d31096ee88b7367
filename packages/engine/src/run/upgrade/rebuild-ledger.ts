// A snapshot of version 2 has no ledger. This file builds one by replaying the run's events.
import { type EventOf, MASK, type RunEvent } from '@interlock/shared';
import { type GraphPlan, known, type Plan } from '../../plan/plan.ts';
import { identityOf } from '../ledger/keys.ts';
import {
  closeRetriedCalls,
  entriesOf,
  type LedgerScope,
  openCalls,
  passLedgerUp,
  recordCall,
  removeEntry,
  trackRounds,
} from '../ledger/ledger.ts';
import { isKeptInLedger, positionOf, shortHash, signatureOf } from '../ledger/repeats.ts';
import { resetLoop } from '../rules/history.ts';
import { type BranchPlace, type Call, emptyHistory, type Run, type Scope } from '../state/snapshot.ts';
import { TALLY } from '../state/tallies.ts';

/** A scope, as reconstructed from the events. */
interface PastScope extends LedgerScope {
  id: string;
  graph: GraphPlan;
  parent?: PastScope;
  /** The branches of the fork that the scope waits for. `place` is set if the scope is itself a branch. */
  branches: PastScope[];
  place?: BranchPlace;
  /** The `seq` at which the scope entered its latest node. */
  enteredAt: number;
  /** The tools that the scope's specialist has asked for and not yet called. */
  requested: string[];
}

/** The keys that the current engine would have given a call when it started. */
type PastCall = Pick<Call, 'key' | 'signature' | 'first' | 'firstAttemptAt' | 'identity'>;

const SECRET_LOST = 'the same call was made before an upgrade, and its secrets were not kept';

const idOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

const lineageOf = (scope?: PastScope): PastScope[] => (scope ? [...lineageOf(scope.parent), scope] : []);

function pastScope(id: string, prefix: string, graph: GraphPlan, parent?: PastScope): PastScope {
  return { id, prefix, graph, parent, history: emptyHistory(), branches: [], enteredAt: 0, requested: [] };
}

function startScope(plan: Plan, parent: PastScope, { scope = '', kind, node }: EventOf<'scope.started'>): PastScope {
  if (kind === 'subgraph') {
    const name = parent.requested.shift();
    const { uses } = known(parent.graph.nodes, idOf(scope).replace(/#\d+$/, ''));
    const key = uses.graphs.find((one) => idOf(one) === name) ?? uses.graphs[0] ?? '';
    return pastScope(scope, node.slice(0, node.lastIndexOf('/') + 1), known(plan.graphs, key), parent);
  }
  const branch = pastScope(scope, parent.prefix, parent.graph, parent);
  const index = parent.branches.push(branch) - 1;
  // No event holds a foreach's whole list, so a finished foreach's list counts as different from every later list.
  branch.place = kind === 'item' ? { list: '', index } : { fanout: `${parent.graph.key}/${idOf(node)}`, index };
  return branch;
}

function join(scope: PastScope, failedAt: number | undefined): void {
  for (const branch of scope.branches.splice(0)) passLedgerUp(branch, scope, failedAt);
}

function endScope(scope: PastScope, { outcome, seq }: EventOf<'scope.ended'>): void {
  // A scope that was given up may still be at a fork, whose join has no event.
  join(scope, seq);
  if (scope.place || !scope.parent) return;
  if (outcome === 'succeeded') closeRetriedCalls(scope);
  passLedgerUp(scope, scope.parent, outcome === 'succeeded' ? undefined : seq);
}

function leaveNode(scope: PastScope, { node: path, port, seq }: EventOf<'node.left'>): void {
  const node = known(scope.graph.nodes, idOf(path));
  const { flow, calls } = node.definition;
  scope.requested = [];
  if (flow === 'join') join(scope, port === 'ok' ? undefined : seq);
  if (calls === 'by-model' && port !== 'succeeded') openCalls(scope, seq, scope.enteredAt);
  if (port === 'again') for (const loop of node.resets) resetLoop(scope, loop, seq);
  trackRounds(scope, scope.graph, node, port, seq);
}

/** Reconstructs a call. In version 2, the only sign of a repeat is that it has the key of a call in doubt. */
function startCall(run: Run, scope: PastScope, { tool, args, key, at }: EventOf<'call.started'>): PastCall {
  const plan = known(scope.graph.tools, tool);
  const call: PastCall = { key, firstAttemptAt: at, identity: identityOf(scope.id, plan, args) };
  scope.requested.shift();
  if (!isKeptInLedger(plan)) return call;
  const signature = signatureOf(run, scope.graph.key, plan, args);
  for (const holder of lineageOf(scope)) {
    const first = holder.ledger?.[signature]?.find((entry) => entry.inDoubt && entry.key === key);
    if (!first) continue;
    removeEntry(holder, first);
    return { ...call, signature, first, firstAttemptAt: first.firstAttemptAt };
  }
  return { ...call, signature };
}

function endCall(scope: PastScope, call: PastCall, event: EventOf<'call.ended'>): void {
  const { signature, key, first, firstAttemptAt } = call;
  const { tool, secretArgs, secretResult } = known(scope.graph.tools, event.tool);
  const irreversible = tool.effect === 'irreversible' || undefined;
  const isOk = event.port === 'ok';
  if (signature === undefined || !(isOk || first || (irreversible && event.port === 'unknown'))) return;
  recordCall(scope, lineageOf(scope), {
    id: first?.id ?? event.call,
    signature,
    graph: scope.graph.key,
    tool: event.tool,
    irreversible,
    key,
    firstAttemptAt,
    position: positionOf(scope.id, idOf(event.node)),
    node: event.node,
    branches: lineageOf(scope).flatMap(({ place }) => place ?? []),
    endedAt: event.seq,
    confirmedAt: isOk ? event.seq : undefined,
    result: isOk ? (event.result ?? null) : undefined,
    inDoubt: !isOk || undefined,
    unclear: (isOk ? secretResult : secretArgs.size > 0) ? SECRET_LOST : undefined,
  });
}

function copyInto(scope: Scope, past: PastScope, calls: Map<string, PastCall>): void {
  const { tallies, loops } = scope.history;
  const { ledger, ledgerOrder, tiedUpTo, failedAt } = past;
  Object.assign(scope, { ledger, ledgerOrder, tiedUpTo, failedAt });
  if (scope.agent) scope.agent.startedAt = past.enteredAt;
  const list = scope.fork && shortHash(scope.fork.work);
  for (const { place } of past.branches) if (place?.list === '') place.list = list;
  for (const [id, { resetAt, roundStart }] of Object.entries(past.history.loops))
    loops[id] = { count: 0, ...loops[id], resetAt, roundStart };
  // Version 2 did not count the key of a call in doubt as used. It is counted here, or a new payment would reuse it.
  const pending = calls.get(scope.pending ?? '')?.first ?? [];
  for (const { id } of [entriesOf(past), pending].flat().filter(({ inDoubt }) => inDoubt)) {
    const tally = TALLY.usedKeys(known(calls, id).identity);
    tallies[tally] = (tallies[tally] ?? 0) + 1;
  }
}

export function rebuildLedger(plan: Plan, run: Run, events: readonly RunEvent[]): void {
  const { snapshot } = run;
  const scopes = new Map([['', pastScope('', '', plan.root)]]);
  const calls = new Map<string, PastCall>();
  for (const event of events) {
    if (!('node' in event)) continue;
    if (event.type === 'scope.started') {
      scopes.set(event.scope ?? '', startScope(plan, known(scopes, event.parent ?? ''), event));
      continue;
    }
    const scope = known(scopes, event.scope ?? '');
    if (event.type === 'node.entered') scope.enteredAt = event.seq;
    else if (event.type === 'node.left') leaveNode(scope, event);
    else if (event.type === 'scope.ended') endScope(scope, event);
    else if (event.type === 'call.started') calls.set(event.call, startCall(run, scope, event));
    else if (event.type === 'call.ended') endCall(scope, known(calls, event.call), event);
    else if (event.type === 'model.replied') scope.requested = event.calls.map(({ tool }) => tool);
    else if (event.type === 'call.denied') scope.requested.shift();
    else if (event.type === 'interrupt.closed' && Object.values(event.value ?? {}).some((value) => value !== MASK))
      snapshot.answeredAt = event.seq;
  }
  for (const past of scopes.values()) {
    const scope = snapshot.scopes[past.id];
    if (scope) copyInto(scope, past, calls);
  }
  for (const pending of Object.values(snapshot.pending)) {
    if (pending.type !== 'call') continue;
    const { signature, first, firstAttemptAt } = known(calls, pending.id);
    Object.assign(pending, { signature, first, firstAttemptAt, satisfies: undefined }, first && { uncertain: true });
  }
}
