// Keeps track of the writes that have an `undo`. Each scope holds its own, and hands them to its parent when it ends,
// as it does with the ledger. So a call reaches the writes of its lineage, and never those of another branch.
// A write is *outstanding* until it is undone, or an irreversible call commits it. `run/undo.ts` makes the undos.
import { type Json, type JsonObject, MASK } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import { known, type ToolPlan, type UndoPlan } from '../../plan/plan.ts';
import { withoutEchoes } from '../../values/echoes.ts';
import { canonicalJson, hmacOf } from '../../values/hash.ts';
import { setMember } from '../../values/plain.ts';
import { valueFault } from '../../values/validate.ts';
import { unmetered } from '../../values/work.ts';
import { keyOf } from '../ledger/keys.ts';
import { removeEntry } from '../ledger/ledger.ts';
import { equalCalls } from '../ledger/repeats.ts';
import { release } from '../ledger/reservations.ts';
import { tryEvaluate } from '../rules/evaluate.ts';
import { nextSeq, scopeOf, type Visit } from '../state/context.ts';
import { SECRET } from '../state/secrets.ts';
import type { Call, CallEnd, Scope, UndoableWrite } from '../state/snapshot.ts';
import { addTally, TALLY } from '../state/tallies.ts';

export const outstandingIn = ({ undoable = {} }: Scope): UndoableWrite[] =>
  Object.values(undoable).filter(({ isCommitted }) => !isCommitted);

const toolOf = ({ plan }: Visit, { graph, tool }: UndoableWrite): ToolPlan =>
  known(known(plan.graphs, graph).tools, tool);

const realArgsOf = ({ secrets }: Visit, call: Call): JsonObject =>
  (secrets.values[SECRET.args(call.id)] as JsonObject | undefined) ?? call.args;

function report(
  at: Visit,
  { prefix, node, scope, tool, key, calls }: UndoableWrite,
  what: { type: 'call.undone' } | { type: 'undo.failed'; message: string },
): void {
  const stamp = { seq: nextSeq(at), at: at.snapshot.now, type: what.type, node: prefix + node };
  at.events.push({ ...stamp, tool, key, calls: [...calls], ...what, scope: scope || undefined });
}

/** Works out the undo's arguments as soon as the write ends, since its secrets are deleted then. */
function prepareUndo(
  at: Visit,
  call: Call,
  plan: ToolPlan,
  undo: UndoPlan,
  { port, result = null }: CallEnd,
  secrets: Json[],
): UndoableWrite['undo'] {
  if (port !== 'ok' && undo.readsResult) return { fault: 'it gave no clear reply, and its undo needs that reply' };
  const { tool, secretArgs } = known(at.graph.tools, undo.tool);
  const given = { args: realArgsOf(at, call), key: call.key, result };
  const [real, args]: [JsonObject, JsonObject] = [{}, {}];
  for (const [name, expression] of undo.args) {
    const outcome = tryEvaluate(at, expression, given);
    const readsSecret = plan.secretResult && expression.references.some((read) => read.name === 'result');
    if ('error' in outcome) {
      const why = readsSecret ? '' : `: ${withoutEchoes(outcome.error, secrets)}`;
      return { fault: `"${expression.source.trim()}" could not be worked out${why}` };
    }
    const { value } = outcome;
    const isSecret =
      readsSecret || secretArgs.has(name) || canonicalJson(withoutEchoes(value, secrets)) !== canonicalJson(value);
    setMember(real, name, value);
    setMember(args, name, isSecret ? MASK : value);
  }
  const hasSecret = Object.values(args).includes(MASK);
  const fault = valueFault(tool.input, real, 'the arguments');
  if (fault) return { fault: hasSecret ? `the arguments do not fit ${describeTool(undo.tool)}` : fault };
  if (hasSecret) at.secrets.values[SECRET.undo(call.key)] = real;
  return { args, hash: hmacOf(at.secrets.hmacKey, real) };
}

/** Records a write that ended `ok` or `unknown`. A further call with its key is the same write, and can only confirm it. */
function noteWrite(at: Visit, call: Call, isOk: boolean, prepare: () => UndoableWrite['undo']): void {
  const { key, tool, identity, signature } = call;
  const holder = at.lineage.find(({ undoable }) => undoable?.[key]) ?? at.scope;
  holder.undoable ??= {};
  const earlier = holder.undoable[key];
  const calls = [...(earlier?.calls ?? []), call.id];
  if (earlier && !(isOk && earlier.inDoubt)) {
    holder.undoable[key] = { ...earlier, calls };
    return;
  }
  const { id: scope, graph, prefix, node } = at.scope;
  const write = earlier ?? { scope, graph, prefix, node, tool, key, identity, signature };
  holder.undoable[key] = { ...write, calls, endedAt: at.snapshot.seq, inDoubt: !isOk || undefined, undo: prepare() };
}

/** Records that a write is taken back, so that the next equal call is a new write and no repeat of this one. */
function markUndone(at: Visit, write: UndoableWrite): void {
  report(at, write, { type: 'call.undone' });
  release(at, write.key);
  delete at.secrets.values[SECRET.undo(write.key)];
  for (const { holder, entry } of write.signature === undefined ? [] : equalCalls(at, write.signature)) {
    if (entry.key !== write.key) continue;
    removeEntry(holder, entry);
    // Made anew, the write may give a retried payment other arguments. That payment must then be held back as unclear.
    if (entry.leadsTo) holder.replayedAt = at.snapshot.seq;
  }
}

/** Finds the write that a call of the graph's own would undo: an outstanding one if there is any, and the latest. */
function undoneBy(at: Visit, call: Call): { holder: Scope; write: UndoableWrite } | undefined {
  const hash = hmacOf(at.secrets.hmacKey, realArgsOf(at, call));
  const isUndone = (write: UndoableWrite): boolean =>
    'hash' in write.undo &&
    write.undo.hash === hash &&
    write.graph === at.scope.graph &&
    toolOf(at, write).undo?.tool === call.tool;
  return at.lineage
    .flatMap((holder) =>
      Object.values(holder.undoable ?? {})
        .filter(isUndone)
        .map((write) => ({ holder, write })),
    )
    .sort(
      ({ write: a }, { write: b }) => Number(a.isCommitted ?? 0) - Number(b.isCommitted ?? 0) || b.endedAt - a.endedAt,
    )
    .at(0);
}

/** Handles the graph's own call of an undo tool, which undoes at most one write. Returns whether it undid one. */
function noteOwnUndo(at: Visit, call: Call, isOk: boolean): boolean {
  const found = undoneBy(at, call);
  if (!found) return false;
  const { holder, write } = found;
  if (!isOk) {
    write.undoKey = call.key;
    return false;
  }
  delete holder.undoable?.[write.key];
  markUndone(at, write);
  const plan = toolOf(at, write);
  if (plan.requiredAs.length > 0) addTally(at, TALLY.undone(write.key));
  // A write in doubt, and a specialist's, has not used up its key yet. Nor has a specialist's call of the undo tool.
  if (keyOf(at, plan, {}, write.identity) === write.key)
    addTally({ ...at, scope: holder }, TALLY.usedKeys(write.identity));
  if (at.scope.agent) addTally(at, TALLY.usedKeys(call.identity));
  return true;
}

/** Records that a write could not be surely undone. `at` is the scope that undoes it, and `said` is the backend's message. */
export function failUndo(at: Visit, write: UndoableWrite, why: string, said?: string): void {
  scopeOf(at.snapshot, at.scope.parent).undoFailed = true;
  report(at, write, { type: 'undo.failed', message: `${why}.${said ? ` ${said}` : ''}` });
}

const UNDO_ENDINGS = { refused: 'was refused', error: 'failed', empty: 'failed', unknown: 'gave no clear reply' };

function noteUndo(at: Visit, call: Call, write: UndoableWrite, { port, message }: CallEnd): void {
  if (port !== 'ok') failUndo(at, write, `${describeTool(call.tool)} ${UNDO_ENDINGS[port]}`, message);
  else {
    markUndone(at, write);
    if (write.inDoubt) failUndo(at, write, 'It gave no clear reply, so it may still take effect after its undo');
  }
}

function track(at: Visit, call: Call, plan: ToolPlan, end: CallEnd, secrets: Json[]): boolean {
  const { undoing } = at.scope;
  const write = undoing?.writes[undoing.index];
  if (write) noteUndo(at, call, write, end);
  if (write || (end.port !== 'ok' && end.port !== 'unknown')) return false;
  if (plan.tool.effect === 'irreversible')
    for (const write of at.lineage.flatMap(outstandingIn)) write.isCommitted = true;
  if (plan.tool.effect !== 'write') return false;
  const [isOk, { undo }] = [end.port === 'ok', plan];
  // Two tools may be each other's undo. A call that has undone a write is then not undone in turn, and a repeat was
  // not sent, so it has undone nothing.
  if (plan.undoes.length > 0 && !call.first && noteOwnUndo(at, call, isOk)) return true;
  if (undo) noteWrite(at, call, isOk, () => prepareUndo(at, call, plan, undo, end, secrets));
  return false;
}

/**
 * Records what a call that has just ended means for undo, and returns whether it was the graph's own undo of a write.
 * `end` has the real result, and `secrets` are those that it may echo. A run that has used up the work of its step must
 * still undo, so this is not counted. Each expression keeps its own limit.
 */
export function trackUndoable(at: Visit, call: Call, plan: ToolPlan, end: CallEnd, secrets: Json[]): boolean {
  return unmetered(() => track(at, call, plan, end, secrets));
}

/** Hands the writes of a branch, an item or a subgraph visit that has ended to the scope around it. */
export function passWritesUp({ undoable, undoFailed }: Scope, parent: Scope): void {
  if (undoable) parent.undoable = Object.assign(parent.undoable ?? {}, undoable);
  if (undoFailed) parent.undoFailed = true;
}
