import { known } from '@interlock/engine';
import { arithmetic } from '../../expressions/operators.ts';
import { add, less } from '../../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { typed } from '../../values/schemas.ts';
import { unknownOf } from '../../values/unknown.ts';
import { choose, present, type Value } from '../../values/value.ts';
import { mayEndDoubts } from '../effects.ts';
import { anyPart, fieldOf, readField, replace, write } from '../fields.ts';
import { arrive, giveUpIf, haltIf, leave, mayBeDropped } from '../moves.ts';
import type { Scope, Visit } from '../scope.ts';
import {
  CELL,
  countOf,
  type Flow,
  flagOf,
  heldIn,
  kindOf,
  merge,
  type State,
  where,
  withCount,
  withFlags,
} from '../state.ts';

/** Branches are taken into their parent's state one by one. Until the join, cells with this prefix keep the score. */
export const gathered = (cell: string): string => `gathered ${cell}`;

export const SCORE = {
  /** Some branch did not arrive, whether it was lost or ended the run. */
  missing: gathered('missing'),
  halted: gathered('halted'),
  inDoubt: gathered('unknown'),
  dropped: gathered('dropped'),
  /** Some write does not fit, which fails the run once every branch is over. */
  misfit: gathered('misfit'),
  /** A branch has replaced a list, after which the writes to it may fit or not. */
  editedList: gathered('edited'),
};

const subjectOf = (cell: string): string => cell.slice(kindOf(cell).length + 1);

/** `passed` and the unused approvals of the nodes that the branch left, as they stand after the join. */
function exitsOf({ world, scope }: Visit, before: State, after: State, branch: State, counts: Term): [string, Term][] {
  const { t } = world;
  const noneOf = (cells: string[]): Term => t.not(t.any(cells.map((cell) => flagOf(before, gathered(cell)))));
  return [...branch.flags].flatMap(([flag, wasLeft]) => {
    if (kindOf(flag) !== 'left') return [];
    const { id, question, fields } = known(scope.graph.nodes, subjectOf(flag));
    const replaced = (cell: string, stands: Term): [string, Term] => [
      cell,
      t.ite(wasLeft, t.and(flagOf(branch, cell), stands), flagOf(after, cell)),
    ];
    return [
      ...known(scope.survey.passes, id).map((cell) => replaced(cell, t.and(counts, noneOf(fields.map(CELL.wrote))))),
      ...(question?.authorizes ?? []).map((tool) => replaced(CELL.unused(id, tool), noneOf([CELL.spent(tool)]))),
    ];
  });
}

/** Writes what a branch holds of a field into its parent's state, in the runs where `when` holds. */
function takeField(scope: Scope, before: State, child: Scope, branch: State, name: string, when: Term): State {
  const { world } = scope;
  const { t } = world;
  const field = fieldOf(scope, name);
  const held = present(world, heldIn(world, branch, CELL.field(name)));
  const isReplaced = flagOf(branch, CELL.replaced(name));
  const atFork = (): Value => readField(scope, child.parent?.state ?? before, name);
  let [state, addition, replacesList] = [before, held, FALSE];
  if (isReplaced !== FALSE && field.merge === 'sum') {
    const { value, fails } = arithmetic(world, '-', typed(world, held, field), typed(world, atFork(), field));
    addition = choose(world, isReplaced, choose(world, fails, anyPart(scope, field), value), held);
  } else if (isReplaced !== FALSE) {
    // An edit of an empty list only adds to it. How any other is joined with what other branches add is left open.
    replacesList = t.and(when, isReplaced, less(t, t.number(0), atFork().size()));
    state = replace(scope, state, name, choose(world, t.doubt(), unknownOf(world, field).value, held), replacesList);
  }
  const written = write(scope, state, name, addition, t.and(when, t.not(replacesList)), true);
  return withFlags(written.state, [
    [SCORE.misfit, t.or(flagOf(before, SCORE.misfit), t.not(written.valid))],
    [SCORE.editedList, t.or(flagOf(before, SCORE.editedList), replacesList)],
  ]);
}

/** Takes a branch that is over into the state of its parent. `closed` is where it arrived or was lost. */
export function gather(at: Visit, before: State, child: Scope): { state: State; closed: Term } {
  const { world, scope, node } = at;
  const { t } = world;
  const isItem = node.forks?.into === 'item';
  const { reach: closed, state: branch } = merge(
    world,
    child.closings.map(({ flow }) => flow),
  );
  const arrived = t.any(child.closings.flatMap(({ outcome, flow }) => (outcome === 'arrived' ? flow.reach : [])));
  let state = before;
  const raise = (cell: string, when: Term): void => {
    state = withFlags(state, [[cell, t.or(flagOf(state, cell), when)]]);
  };

  for (const [flag, isSet] of branch.flags) {
    const [kind, subject] = [kindOf(flag), subjectOf(flag)];
    if (kind === 'wrote' && (!isItem || fieldOf(scope, subject).merge)) {
      const comesOut = t.and(arrived, isSet);
      state = takeField(scope, state, child, branch, subject, comesOut);
      if (!isItem) raise(gathered(flag), comesOut);
    }
    if (kind === 'spent') {
      const approvals = known(scope.graph.tools, subject).approvers.map((approver) => CELL.unused(approver, subject));
      state = withFlags(
        state,
        approvals.map((cell) => [cell, t.and(flagOf(state, cell), t.not(isSet))]),
      );
    }
    // A branch can end only the doubts from before the fork, so those of the branches are kept apart until the join.
    if (kind === 'settled') state = mayEndDoubts(world, state, isSet, [CELL.doubt(subject)]);
    if (kind === 'irreversible') state = mayEndDoubts(world, state, isSet);
    if (['spent', 'reset', 'doubt'].includes(kind)) raise(gathered(flag), isSet);
    const isKept = scope.parent && ['left', 'spent', 'settled'].includes(kind);
    if (kind === 'visited' || kind === 'irreversible' || isKept) raise(flag, isSet);
  }
  state = withFlags(state, exitsOf(at, before, state, branch, isItem ? FALSE : arrived));
  for (const [cell, count] of branch.counts) {
    const sum = kindOf(cell) === 'rounds' ? gathered(cell) : cell;
    state = withCount(state, sum, add(t, countOf(world, state, sum), count));
  }
  raise(SCORE.missing, t.not(arrived));
  raise(SCORE.halted, t.not(closed));
  raise(SCORE.dropped, flagOf(branch, CELL.dropped));
  raise(SCORE.inDoubt, t.and(t.not(arrived), t.or(flagOf(branch, CELL.uncertain), flagOf(branch, CELL.irreversible))));
  const earlier =
    branch.earlier === child.parent?.state.earlier ? state.earlier : new Set([...state.earlier, ...branch.earlier]);
  return { state: { ...state, earlier }, closed };
}

/** A reset in any branch comes before the rounds of all of them. The score is then put away. */
function withoutScore({ world, scope }: Visit, state: State): State {
  const { t } = world;
  const isOwn = ([cell]: [string, Term]): boolean => kindOf(cell) !== 'gathered';
  let after: State = {
    ...state,
    flags: new Map([...state.flags].filter(isOwn)),
    counts: new Map([...state.counts].filter(isOwn)),
  };
  for (const [cell, isSet] of state.flags) {
    const own = subjectOf(cell);
    if (kindOf(cell) === 'gathered' && kindOf(own) === 'doubt')
      after = withFlags(after, [[own, t.or(flagOf(after, own), isSet)]]);
  }
  for (const cell of state.counts.keys()) {
    if (kindOf(cell) !== 'gathered' || kindOf(subjectOf(cell)) !== 'rounds') continue;
    const loop = subjectOf(subjectOf(cell));
    const wasReset = flagOf(state, gathered(CELL.reset(loop)));
    const kept = t.ite(wasReset, t.number(0), countOf(world, state, CELL.rounds(loop)));
    after = withCount(after, CELL.rounds(loop), add(t, kept, countOf(world, state, cell)));
    if (scope.parent) after = withFlags(after, [[CELL.reset(loop), t.or(flagOf(state, CELL.reset(loop)), wasReset)]]);
  }
  return after;
}

/** Enters and leaves the join of a fork whose branches have all been gathered. */
export function join(fork: Visit, from: Flow, hasOwnLimit: boolean): void {
  const { world, scope } = fork;
  const { t } = world;
  const score = (name: keyof typeof SCORE): Term => flagOf(from.state, SCORE[name]);
  const at = { world, scope, node: known(scope.graph.nodes, fork.node.join ?? '') };
  const merged = haltIf(
    at,
    { reach: t.and(from.reach, t.not(score('halted'))), state: withoutScore(fork, from.state) },
    score('editedList') === FALSE ? score('misfit') : t.ite(score('editedList'), t.doubt(), score('misfit')),
  );
  const isDropped = t.and(
    score('dropped'),
    hasOwnLimit ? mayBeDropped(scope) : scope.limitMs === undefined ? FALSE : TRUE,
  );
  const flow = arrive(at, giveUpIf(scope, merged, isDropped, score('inDoubt')));
  leave(at, where(world, flow, t.not(score('missing'))), 'ok');
  leave(at, where(world, flow, score('missing'), t.not(score('inDoubt'))), 'partial');
  leave(at, where(world, flow, score('missing'), score('inDoubt')), 'unknown');
}
