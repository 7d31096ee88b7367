import { WORK_LIMITS } from '../limits.ts';
import { describeNode, describePort } from '../naming/names.ts';
import { known } from '../plan/plan.ts';
import { canSpend, overLimit } from '../values/work.ts';
import { abandon, mustFinish } from './abandon.ts';
import { behaviourAt, type Exit, type Move } from './behaviour.ts';
import { passWritesUp } from './calls/outstanding.ts';
import { beginEnding, undoOrComplete } from './ending.ts';
import { passLedgerUp, trackRounds } from './ledger/ledger.ts';
import { recordExit } from './rules/history.ts';
import { enforceArrivalRules, enforceEndRules } from './rules/rules.ts';
import { outOfTime } from './scopes/caller-budget.ts';
import { openBranch, scheduleNextBranch } from './scopes/fork.ts';
import { mergeBranches } from './scopes/join.ts';
import type { SubgraphEnd } from './scopes/subgraphs.ts';
import {
  fail,
  Halt,
  isParallel,
  moveTo,
  nextSeq,
  nodePath,
  parentOf,
  problemAt,
  scopeName,
  scopeOf,
  type Visit,
  visitOf,
} from './state/context.ts';
import { discardScope } from './state/fields.ts';
import { limitTime, pendingOf } from './state/pending.ts';
import { checkSize } from './state/size.ts';
import type { Ending, Fork, Scope } from './state/snapshot.ts';
import { clearTimer } from './state/timers.ts';

/**
 * Whether the run, and each subgraph visit around the scope, has this many steps left. If not, the outermost one that
 * lacks them is stopped. `purpose` names what they were needed for, in the message.
 */
export function hasStepsLeft(at: Visit, steps: number, purpose?: string): boolean {
  for (let depth = at.lineage.length - 1; depth >= 0; depth--) {
    const scope = at.lineage[depth] as Scope;
    if (isParallel(scope)) continue;
    const { maxSteps } = (scope.kind === 'run' ? at.plan.root : known(at.plan.graphs, scope.graph)).graph.limits;
    if (scope.steps + steps <= maxSteps) continue;
    const why = `the limit of ${maxSteps} steps ${purpose ? `leaves too few for ${purpose}` : 'was reached'}`;
    if (scope.kind === 'run')
      throw new Halt({ status: 'exhausted', problem: problemAt(at, 'exhausted', `Stopped: ${why}.`) });
    drop(visitOf(at, scope), why);
    return false;
  }
  return true;
}

const COST_OF_NODE = 1500;

/** Charges for entering a node, and fails the run if it has done too much work of any kind since it last waited. */
function chargeForNode(at: Visit): void {
  if (!canSpend(COST_OF_NODE + 10 * at.lineage.length))
    fail(at, `Stopped: what the run does without waiting ${overLimit(WORK_LIMITS.step)}.`);
}

function enter(at: Visit): Move {
  checkSize(at);
  chargeForNode(at);
  if (!hasStepsLeft(at, 1)) return undefined;
  for (const scope of at.lineage) if (!isParallel(scope)) scope.steps++;
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'node.entered',
    node: nodePath(at),
    scope: scopeName(at),
  });
  enforceArrivalRules(at);
  return behaviourAt(at).enter(at);
}

/** Records the exit from a node, and returns the node that the port leads to, if any. */
function leave(at: Visit, { port, changes, tested, code = port, message, people }: Exit): string | undefined {
  const { node, scope } = at;
  recordExit(at, port, people);
  if (node.ports.get(port)?.unwired) scope.problem = { node: node.id, code, message: message ?? '' };
  const to = node.next.get(port);
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'node.left',
    node: nodePath(at),
    port,
    to: to === undefined ? undefined : scope.prefix + to,
    changed: changes?.changed,
    appended: changes?.appended,
    tested,
    message,
    scope: scopeName(at),
  });
  if (at.plan.hasIrreversibleTool) trackRounds(scope, at.graph, node, port, at.snapshot.seq);
  return to;
}

/** Returns the join at which the current branch or item ends. */
const joinOf = ({ snapshot, scope, graph }: Visit): string | undefined =>
  known(graph.nodes, scopeOf(snapshot, scope.parent).node).join;

/** Makes a move. Returns the visit to the next node, or undefined if the scope has ended. */
function follow(at: Visit, move: Exit | Ending): Visit | undefined {
  if ('status' in move) {
    finish(at, move);
    return undefined;
  }
  const to = leave(at, move);
  if (to === undefined || at.scope.dropped) leaveByUnwiredPort(at, move);
  else if (isParallel(at.scope) && to === joinOf(at)) closeBranch(at);
  else return moveTo(at, to);
  return undefined;
}

/** Moves a scope from node to node, starting with the move `first`, until it waits or ends. */
export function walk(from: Visit, first: Move): void {
  let at = first && follow(from, first);
  while (at) {
    const move = enter(at);
    at = move && follow(at, move);
  }
}

/** Enters the scope's current node, and walks on from there. */
export function begin(at: Visit): void {
  walk(at, enter(at));
}

/** Ends a scope that has left a node by an unwired port, or by any port while it is being given up. */
function leaveByUnwiredPort(at: Visit, { port, message }: Exit): void {
  const { scope, node } = at;
  const outcome = node.ports.get(port)?.unwired ?? 'failed';
  if (outcome === 'unknown') scope.uncertain = true;
  if (scope.dropped) closeDropped(at);
  else if (isParallel(scope))
    closeBranch(
      at,
      `${describeNode(at.graph.graph, node.id)} left by ${describePort(node.source, port)}. ${message ?? ''}`.trim(),
    );
  else {
    enforceEndRules(at, outcome);
    finish(at, { status: outcome });
  }
}

/** Ends the current run or subgraph visit. After a subgraph visit, the node that called it continues. */
function finish(at: Visit, ending: Ending): void {
  returnToCaller(at, beginEnding(at, at.scope, ending));
}

/** Goes on with the ending of a subgraph visit, one of whose undos has ended. `undo` is the scope that made it. */
export function afterUndo(undo: Visit): void {
  const [at, ending] = [parentOf(undo), undo.scope.undoing?.ending];
  if (ending) returnToCaller(at, undoOrComplete(at, at.scope, ending));
}

function returnToCaller(at: Visit, end: SubgraphEnd | undefined): void {
  if (!end) return;
  const caller = parentOf(at);
  if (caller.scope.dropped && end.outcome !== 'unknown') closeDropped(caller);
  else walk(caller, behaviourAt(caller).onSubgraphEnd?.(caller, end));
}

/** Handles a `start` timer, which begins a subgraph visit or the next branch of the scope's fork. */
export function startWork(at: Visit): void {
  const { fork } = at.scope;
  const work = fork?.work[fork.children.length];
  if (!fork) begin(at);
  else if (work === undefined) join(at, fork);
  else {
    const branch = openBranch(at, fork);
    walk(branch, behaviourAt(at).onBranch?.(branch, work));
  }
}

/** Ends a branch or an item. `loss` says why it did not arrive at its join, if it did not. */
function closeBranch(at: Visit, loss?: string): void {
  at.scope.result = loss === undefined ? { arrived: true } : { arrived: false, message: loss };
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'scope.ended',
    node: nodePath(at),
    outcome: loss === undefined ? 'arrived' : 'lost',
    message: loss,
    scope: at.scope.id,
  });
  const parent = parentOf(at);
  const { fork } = parent.scope;
  if (!fork) return;
  fork.running--;
  if (!fork.stopped && fork.children.length < fork.work.length) scheduleNextBranch(parent, fork);
  else if (fork.running === 0) join(parent, fork);
}

function join(from: Visit, fork: Fork): void {
  const { scope, snapshot } = from;
  limitTime(from, undefined);
  const branches = fork.children.map((id) => scopeOf(snapshot, id));
  const at = scope.dropped ? from : moveTo(from, from.node.join ?? scope.node);
  scope.joined = mergeBranches(at, branches, fork.work.length - branches.length);
  scope.fork = undefined;
  for (const branch of branches) {
    passLedgerUp(branch, scope, scope.joined.port === 'ok' ? undefined : snapshot.seq);
    passWritesUp(branch, scope);
    discardScope(at, branch);
  }
  if (scope.dropped && scope.joined.port === 'unknown') scope.uncertain = true;
  if (scope.dropped) closeDropped(at);
  else begin(at);
}

/** Gives up a fork's running branches, and starts no more. `why` is a clause for messages. */
export function stopFork(at: Visit, fork: Fork, why: string): void {
  const { snapshot, scope } = at;
  fork.stopped = true;
  clearTimer(snapshot, 'start', scope);
  const running = fork.children.map((id) => scopeOf(snapshot, id)).filter(({ result }) => !result);
  if (running.length === 0) join(at, fork);
  for (const branch of running) drop(visitOf(at, branch), why);
}

/**
 * Abandons what a scope is waiting for, and returns true. Returns false if a write or an inner scope has to end first,
 * in which case the scope continues from that end.
 */
export function stopWaiting(at: Visit, why: string): boolean {
  const { snapshot, scope } = at;
  const pending = pendingOf(at);
  if (scope.fork) stopFork(at, scope.fork, why);
  else if (scope.child !== undefined) drop(visitOf(at, scopeOf(snapshot, scope.child)), why);
  else if (!pending.some((item) => mustFinish(at, item))) {
    for (const item of pending) abandon(at, item, why);
    return true;
  }
  return false;
}

/** Gives a scope up. A write in flight finishes first, retries and `verify` included. An undo is never stopped. */
export function drop(at: Visit, why: string): void {
  const { snapshot, scope } = at;
  if (scope.dropped || scope.undoScope !== undefined) return;
  scope.dropped = why;
  clearTimer(snapshot, 'start', scope);
  limitTime(at, undefined);
  if (stopWaiting(at, why)) closeDropped(at);
}

/** Ends a scope that was given up, now that it has nothing in flight. */
export function closeDropped(at: Visit): void {
  const partial = at.scope.agent?.partial;
  behaviourAt(at).onDrop?.(at);
  const message = `Given up at ${describeNode(at.graph.graph, at.node.id)}: ${at.scope.dropped}.`;
  if (isParallel(at.scope)) closeBranch(at, message);
  else if (at.scope.kind === 'run') finish(at, outOfTime(at));
  else finish(at, { status: 'exhausted', problem: problemAt(at, 'exhausted', partial ?? message) });
}
