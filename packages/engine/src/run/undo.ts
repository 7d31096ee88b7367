// Undoes the outstanding writes of a run or a subgraph visit that is ending, one at a time. The calls are made in a scope
// of their own, which moves to the node of each write. What they add to its history is thrown away, so no rule sees them.
import { amountsIn, type JsonObject } from '@interlock/shared';
import { known } from '../plan/plan.ts';
import { hashOf } from '../values/hash.ts';
import { unmetered } from '../values/work.ts';
import { beginAttempt } from './calls/calls.ts';
import { failUndo, outstandingIn } from './calls/outstanding.ts';
import { keyArguments, keyOf } from './ledger/keys.ts';
import { innerScope } from './scopes/fork.ts';
import { emit, nextClock, type StepContext, scopeOf, type Visit, visitOf } from './state/context.ts';
import { addPending } from './state/pending.ts';
import { SECRET, withSecretsHashed } from './state/secrets.ts';
import type { Call, Ending, Scope, UndoableWrite, Undoing } from './state/snapshot.ts';
import { addUsage } from './state/usage.ts';

/** Starts a write's undo. It passes no rule, approval or quota, and is never a repeat. */
function startUndo(at: Visit, write: UndoableWrite, args: JsonObject): void {
  const { snapshot, secrets, graph, scope } = at;
  const plan = known(graph.tools, known(graph.tools, write.tool).undo?.tool ?? '');
  const real = secrets.values[SECRET.undo(write.key)] as JsonObject | undefined;
  const hashable = withSecretsHashed(at, real ?? args, plan.secretArgs);
  const identity = hashOf({ undoes: write.key });
  const key = write.undoKey ?? (keyArguments(plan.tool, hashable) ? keyOf(at, plan, hashable, identity) : identity);
  const [id, tool, undoes] = [`c${nextClock(at)}`, plan.name, write.key];
  const call = addPending<Call>(at, {
    type: 'call',
    id,
    scope: scope.id,
    tool,
    args,
    key,
    identity,
    firstAttemptAt: snapshot.now,
    attempts: [],
    undoes,
  });
  if (real) secrets.values[SECRET.args(id)] = real;
  addUsage(at, { toolCalls: 1 });
  const amounts = amountsIn(args, plan.tool.input.properties, at.plan.graph);
  emit(at, { type: 'call.started', call: id, tool, effect: 'write', args, amounts, key, undoes });
  beginAttempt(at, call);
}

/**
 * Lists the writes that a run or a subgraph visit must undo. A run may have been stopped with scopes open. It takes over
 * their writes, and those that a subgraph visit had not got to.
 */
function writesToUndo({ snapshot }: StepContext, owner: Scope): UndoableWrite[] {
  const scopes = owner.kind === 'run' ? Object.values(snapshot.scopes) : [owner];
  const writes = scopes.flatMap(
    (scope) => scope.undoing?.writes.slice(scope.undoing.index + 1) ?? outstandingIn(scope),
  );
  return writes.sort((a, b) => b.endedAt - a.endedAt);
}

/** Gives `owner` a scope in which to undo its outstanding writes, if it has any. A visit then ends by `ending`. */
export function openUndo(context: StepContext, owner: Scope, ending?: Ending): void {
  const writes = writesToUndo(context, owner);
  if (writes.length === 0) return;
  const scope = innerScope(visitOf(context, owner), 'undo', 'undo', owner.order);
  scope.undoing = { writes, index: -1, ending };
  owner.undoScope = scope.id;
  for (const { key } of writes) delete owner.undoable?.[key];
}

/** Starts the next of the owner's undos. Returns false if there is none left. */
export function undoNext(context: StepContext, owner: Scope): boolean {
  if (owner.undoScope === undefined) return false;
  const scope = scopeOf(context.snapshot, owner.undoScope);
  const undoing = scope.undoing as Undoing;
  while (++undoing.index < undoing.writes.length) {
    const write = undoing.writes[undoing.index] as UndoableWrite;
    const { graph, prefix, node, undo } = write;
    const at = visitOf(context, Object.assign(scope, { graph, prefix, node }));
    if ('fault' in undo) failUndo(at, write, `It cannot be undone: ${undo.fault}`);
    else {
      // A run that was stopped for doing too much work in this step must still undo.
      unmetered(() => startUndo(at, write, undo.args));
      return true;
    }
  }
  delete context.snapshot.scopes[scope.id];
  owner.undoScope = undefined;
  return false;
}
