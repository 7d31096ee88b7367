import { known } from '@interlock/engine';
import { arithmetic } from '../../expressions/operators.ts';
import { add, less } from '../../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { typed } from '../../values/schemas.ts';
import { unknownOf } from '../../values/unknown.ts';
import { choose, present, type Value } from '../../values/value.ts';
import { isPerson, mutualBarsHold } from '../approvals.ts';
import { isTime, later } from '../clock.ts';
import { mayEndDoubts } from '../effects.ts';
import { anyPart, fieldOf, readField, replace, write } from '../fields.ts';
import type { NodeInScope, Scope } from '../scope.ts';
import {
  CELL,
  cellTypeOf,
  countOf,
  type Flow,
  flagOf,
  heldIn,
  merge,
  type State,
  where,
  withCount,
  withFlag,
  withFlags,
} from '../state.ts';
import { arrive, dropIf, haltIf, leave, mayBeDropped } from '../transitions.ts';

/** Branches are merged into the parent's state one by one. Until the join, their totals are in these cells. */
export const gathered = (cell: string): string => `gathered ${cell}`;

export const TALLY = {
  /** Some branch did not reach the join, because it was lost or because it ended the run. */
  missing: gathered('missing'),
  halted: gathered('halted'),
  inDoubt: gathered('unknown'),
  dropped: gathered('dropped'),
  /** Some branch has waited, so that the clock may have moved. It is kept only if the plan reads the clock. */
  waited: gathered('waited'),
  /** Some write does not fit its field, which fails the run once every branch is over. */
  misfit: gathered('misfit'),
  /** A branch has replaced a list, so it is left open whether the other writes to that list fit. */
  editedList: gathered('edited'),
};

const subjectOf = (cell: string): string => cell.slice(cellTypeOf(cell).length + 1);

/** Returns the `passed` and unused-approval flags after the join, for the nodes that the branch has left. */
function exitsOf(
  { ctx, scope }: NodeInScope,
  before: State,
  after: State,
  branch: State,
  counts: Term,
): [string, Term][] {
  const { t } = ctx;
  const noneOf = (cells: string[]): Term => t.not(t.any(cells.map((cell) => flagOf(before, gathered(cell)))));
  return [...branch.flags].flatMap(([flag, wasLeft]) => {
    if (cellTypeOf(flag) !== 'left') return [];
    const { id, question, fields } = known(scope.graph.nodes, subjectOf(flag));
    const replaced = (cell: string, stands: Term): [string, Term] => [
      cell,
      t.ite(wasLeft, t.and(flagOf(branch, cell), stands), flagOf(after, cell)),
    ];
    return [
      ...known(scope.analysis.passes, id).map((cell) => replaced(cell, t.and(counts, noneOf(fields.map(CELL.wrote))))),
      ...(question?.authorizes ?? []).map((tool) => replaced(CELL.unused(id, tool), noneOf([CELL.spent(tool)]))),
    ];
  });
}

/** Merges a branch's value of a field into the parent's state, in the runs where `when` holds. */
function takeField(scope: Scope, before: State, child: Scope, branch: State, name: string, when: Term): State {
  const { ctx } = scope;
  const { t } = ctx;
  const field = fieldOf(scope, name);
  const held = present(ctx, heldIn(ctx, branch, CELL.field(name)));
  const isReplaced = flagOf(branch, CELL.replaced(name));
  const atFork = (): Value => readField(scope, child.parent?.state ?? before, name);
  let [state, addition, replacesList] = [before, held, FALSE];
  if (isReplaced !== FALSE && field.merge === 'sum') {
    const { value, fails } = arithmetic(ctx, '-', typed(ctx, held, field), typed(ctx, atFork(), field));
    addition = choose(ctx, isReplaced, choose(ctx, fails, anyPart(scope, field), value), held);
  } else if (isReplaced !== FALSE) {
    // Editing an empty list only appends to it. After any other edit, the merged list is left unconstrained.
    replacesList = t.and(when, isReplaced, less(t, t.number(0), atFork().size()));
    state = replace(scope, state, name, choose(ctx, t.maybe(), unknownOf(ctx, field).value, held), replacesList);
  }
  const written = write(scope, state, name, addition, t.and(when, t.not(replacesList)), true);
  return withFlags(written.state, [
    [TALLY.misfit, t.or(flagOf(before, TALLY.misfit), t.not(written.valid))],
    [TALLY.editedList, t.or(flagOf(before, TALLY.editedList), replacesList)],
  ]);
}

/** Merges a finished branch into its parent's state. `closed` is true if the branch arrived or was lost. */
export function gather(at: NodeInScope, before: State, child: Scope): { state: State; closed: Term } {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const isItem = node.forks?.into === 'item';
  const flows = child.closings.map(({ flow }) => flow);
  const { reach: closed, state: branch } = merge(ctx, flows);
  const arrived = t.any(child.closings.flatMap(({ outcome, flow }) => (outcome === 'arrived' ? flow.reach : [])));
  let state = before;
  const raise = (cell: string, when: Term): void => {
    state = withFlag(state, cell, t.or(flagOf(state, cell), when));
  };

  for (const [flag, isSet] of branch.flags) {
    const [type, subject] = [cellTypeOf(flag), subjectOf(flag)];
    if (type === 'wrote' && (!isItem || fieldOf(scope, subject).merge)) {
      const comesOut = t.and(arrived, isSet);
      state = takeField(scope, state, child, branch, subject, comesOut);
      if (!isItem) raise(gathered(flag), comesOut);
    }
    if (type === 'spent') {
      const approvals = known(scope.graph.tools, subject).approvers.map((approver) => CELL.unused(approver, subject));
      for (const cell of approvals) state = withFlag(state, cell, t.and(flagOf(state, cell), t.not(isSet)));
    }
    // A branch can resolve only the calls in doubt at the fork, so its siblings' are kept apart until the join.
    if (type === 'settled') state = mayEndDoubts(ctx, state, isSet, [CELL.doubt(subject)]);
    if (type === 'irreversible') state = mayEndDoubts(ctx, state, isSet);
    if (['spent', 'reset', 'doubt'].includes(type)) raise(gathered(flag), isSet);
    const isKept = scope.parent && ['left', 'spent', 'settled'].includes(type);
    if (['visited', 'irreversible', 'undoable', 'undoFailed'].includes(type) || isKept) raise(flag, isSet);
  }
  state = withFlags(state, exitsOf(at, before, state, branch, isItem ? FALSE : arrived));
  // A branch that waits for nothing is over before the siblings that do, so it does not hold the join up.
  const tookTime = scope.hasSiblings ? TRUE : t.or(flagOf(branch, CELL.waited), flagOf(branch, CELL.dropped));
  if (scope.encoding.start) raise(TALLY.waited, tookTime);
  for (const [cell, count] of branch.counts) {
    if (isPerson(cell)) {
      // A node is in one branch only, and what an item approved does not count after its join.
      if (!isItem && count !== countOf(ctx, child.parent?.state ?? before, cell)) state = withCount(state, cell, count);
      continue;
    }
    if (isTime(cell)) {
      const soFar = countOf(ctx, state, cell);
      const isNew = count !== countOf(ctx, child.parent?.state ?? before, cell);
      if (isNew)
        state = withCount(state, cell, t.ite(cell === CELL.clock ? tookTime : TRUE, later(t, soFar, count), soFar));
      continue;
    }
    const sum = cellTypeOf(cell) === 'rounds' ? gathered(cell) : cell;
    state = withCount(state, sum, add(t, countOf(ctx, state, sum), count));
  }
  raise(TALLY.missing, t.not(arrived));
  raise(TALLY.halted, t.not(closed));
  raise(TALLY.dropped, flagOf(branch, CELL.dropped));
  raise(TALLY.inDoubt, t.and(t.not(arrived), t.or(flagOf(branch, CELL.uncertain), flagOf(branch, CELL.irreversible))));
  const earlier =
    branch.earlier === child.parent?.state.earlier ? state.earlier : new Set([...state.earlier, ...branch.earlier]);
  return { state: { ...state, earlier }, closed };
}

/** Moves the branches' totals into the ordinary cells. A loop's reset in any branch applies before all their rounds. */
function withoutTally({ ctx, scope }: NodeInScope, state: State): State {
  const { t } = ctx;
  const isOwn = ([cell]: [string, Term]): boolean => cellTypeOf(cell) !== 'gathered';
  let after: State = {
    ...state,
    flags: new Map([...state.flags].filter(isOwn)),
    counts: new Map([...state.counts].filter(isOwn)),
  };
  for (const [cell, isSet] of state.flags) {
    const own = subjectOf(cell);
    if (cellTypeOf(cell) === 'gathered' && cellTypeOf(own) === 'doubt')
      after = withFlag(after, own, t.or(flagOf(after, own), isSet));
  }
  for (const cell of state.counts.keys()) {
    if (cellTypeOf(cell) !== 'gathered' || cellTypeOf(subjectOf(cell)) !== 'rounds') continue;
    const loop = subjectOf(subjectOf(cell));
    const wasReset = flagOf(state, gathered(CELL.reset(loop)));
    const kept = t.ite(wasReset, t.number(0), countOf(ctx, state, CELL.rounds(loop)));
    after = withCount(after, CELL.rounds(loop), add(t, kept, countOf(ctx, state, cell)));
    if (scope.parent) after = withFlag(after, CELL.reset(loop), t.or(flagOf(state, CELL.reset(loop)), wasReset));
  }
  return after;
}

/** Encodes the join of a fork, once all of its branches have been gathered. */
export function join(fork: NodeInScope, from: Flow, hasOwnLimit: boolean): void {
  const { ctx, scope } = fork;
  const { t } = ctx;
  const tally = (name: keyof typeof TALLY): Term => flagOf(from.state, TALLY[name]);
  const at = { ctx, scope, node: known(scope.graph.nodes, fork.node.join ?? '') };
  const merged = haltIf(
    at,
    {
      reach: t.and(from.reach, t.not(tally('halted')), mutualBarsHold(scope, from.state)),
      state: withoutTally(fork, from.state),
    },
    tally('editedList') === FALSE ? tally('misfit') : t.ite(tally('editedList'), t.maybe(), tally('misfit')),
  );
  const isDropped = t.and(
    tally('dropped'),
    hasOwnLimit ? mayBeDropped(scope) : scope.limitMs === undefined ? FALSE : TRUE,
  );
  const flow = arrive(at, dropIf(scope, merged, isDropped, tally('inDoubt')));
  leave(at, where(ctx, flow, t.not(tally('missing'))), 'ok');
  leave(at, where(ctx, flow, tally('missing'), t.not(tally('inDoubt'))), 'partial');
  leave(at, where(ctx, flow, tally('missing'), tally('inDoubt')), 'unknown');
}
