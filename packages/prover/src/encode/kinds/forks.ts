import { type CompiledNode, known, soleVariable } from '@interlock/engine';
import { add, atMost, less } from '../../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../../smt/terms.ts';
import { conforms, everyItem } from '../../values/conforms.ts';
import { constant, is, present, type Value } from '../../values/value.ts';
import { isPerson } from '../approvals.ts';
import { afterAnyTime, afterHandOver, clockOf, isTime, withClock } from '../clock.ts';
import { evaluate } from '../evaluate.ts';
import { fieldOf, mergedFields, write } from '../fields.ts';
import { type LoopHeads, repeat } from '../repeat.ts';
import { innerScope, type NodeInScope, type Scope } from '../scope.ts';
import {
  CELL,
  cellTypeOf,
  countOf,
  type Flow,
  flagOf,
  merge,
  type State,
  where,
  withCount,
  withFlag,
} from '../state.ts';
import { afterWaiting, dropIf, haltIf, leave, mayBeDropped } from '../transitions.ts';
import { gather, gathered, join, TALLY } from './join.ts';

type AtFork = NodeInScope<CompiledNode<'fanout'> | CompiledNode<'foreach'>>;

/** Returns a branch's first state. It inherits fields, `passed`, approvals and times, and its merging fields start empty. */
function branchState(scope: Scope, { flags, counts, values, earlier }: State): State {
  const parts = mergedFields(scope).map((name): [string, Value] => [
    CELL.field(name),
    constant(scope.ctx, fieldOf(scope, name).merge === 'sum' ? 0 : []),
  ]);
  return {
    flags: new Map([...flags].filter(([cell]) => ['passed', 'unused'].includes(cellTypeOf(cell)))),
    counts: new Map([...counts].filter(([cell]) => isTime(cell) || isPerson(cell))),
    values: new Map([...values, ...parts]),
    earlier,
  };
}

function open({ scope }: AtFork, from: Flow): Flow {
  const { reach, state } = afterWaiting(scope, afterHandOver(scope, from));
  return dropIf(scope, { reach, state: withFlag(state, CELL.covered, FALSE) }, mayBeDropped(scope));
}

interface Work {
  /** The name that the branch adds to the scope's path. */
  name: string;
  port: string;
  index: Term;
  prepare?(child: Scope, state: State): State;
}

/**
 * Encodes one branch from the state at the fork, and merges it into the parent. Any timing is possible, so a branch may
 * get as far as it can whatever its siblings do. The exception is an earlier sibling that ends the run before this
 * branch can begin.
 */
function runBranch(at: AtFork, forked: State, flow: Flow, { name, port, index, prepare }: Work): Flow {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const { timeoutMs, maxConcurrent } = node.source;
  const child = innerScope(scope, name, {
    parent: { scope, state: forked, fork: node },
    limitMs: timeoutMs ?? scope.limitMs,
    hasSiblings: scope.hasSiblings || maxConcurrent !== 1,
  });
  const isQueued = maxConcurrent === undefined ? FALSE : atMost(t, t.number(maxConcurrent), index);
  const neverBegins = t.or(
    t.and(scope.limitMs === undefined ? isQueued : TRUE, mayBeDropped(child)),
    maxConcurrent === 1 ? flagOf(flow.state, TALLY.dropped) : FALSE,
  );
  // One at a time, a branch begins when the one before it ends. Else it may begin late once a sibling has waited.
  const first = withClock(child, branchState(scope, forked), clockOf(ctx, maxConcurrent === 1 ? flow.state : forked));
  const mayBeLate = scope.hasSiblings ? TRUE : maxConcurrent === 1 ? FALSE : flagOf(flow.state, TALLY.waited);
  const { reach, state } = dropIf(
    child,
    afterAnyTime(child, { reach: flow.reach, state: first }, mayBeLate),
    neverBegins,
  );
  leave({ ctx, scope: child, node }, { reach, state: prepare?.(child, state) ?? state }, port);
  const next = known(node.next, port);
  if (next !== node.join) scope.walk(child, known(scope.graph.nodes, next));
  const after = gather(at, flow.state, child);
  return {
    reach: t.and(flow.reach, maxConcurrent === 1 ? after.closed : t.not(t.any(child.earlyHalts))),
    state: after.state,
  };
}

export function fanout(at: NodeInScope<CompiledNode<'fanout'>>, from: Flow): void {
  const { id, branches, timeoutMs } = at.node.source;
  const forked = open(at, from);
  const flow = branches.reduce(
    (before, port, place) =>
      runBranch(at, forked.state, before, { name: `${id}.${port}`, port, index: at.ctx.t.number(place) }),
    forked,
  );
  join(at, flow, timeoutMs !== undefined);
}

const NEXT_ITEM = gathered('items');

export function foreach(at: NodeInScope<CompiledNode<'foreach'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const { id, as, maxItems, timeoutMs } = node.source;
  const { value: list, fails } = evaluate(scope, from.state, node.spec.items);
  const fit = everyItem(ctx, list, (item) => conforms(ctx, item, fieldOf(scope, as)));
  const isValid = t.and(t.not(fails), is(ctx, list, 'list'), atMost(t, list.size(), t.number(maxItems)), fit);
  const forked = open(at, haltIf(at, from, t.not(isValid)));
  scope.journal.add(scope.encoding.fullBatches, atMost(t, t.number(maxItems), list.size()));

  const mayBeCovered = soleVariable(node.spec.items) === undefined ? FALSE : TRUE;
  const indexIn = ({ state }: Flow): Term => countOf(ctx, state, NEXT_ITEM);
  const hasItem = (flow: Flow): Term =>
    t.and(less(t, indexIn(flow), list.size()), less(t, indexIn(flow), t.number(maxItems)));
  const done: Flow[] = [];
  const decide = (flow: Flow): LoopHeads => {
    scope.journal.add(done, where(ctx, flow, t.not(hasItem(flow))));
    return new Map([['', where(ctx, flow, hasItem(flow))]]);
  };
  repeat(scope, decide(forked), (heads) => {
    const head = known(heads, '');
    const index = indexIn(head);
    const item = present(ctx, list.item(index));
    const givens = [
      hasItem(head),
      conforms(ctx, item, fieldOf(scope, as)),
      ...ctx.universals.map((about) => about(index)),
    ];
    const { reach, state } = runBranch(at, forked.state, where(ctx, head, ...givens), {
      name: `${id}[${isConstant(index) ? index.low : '*'}]`,
      port: 'each',
      index,
      prepare: (child, before) => withFlag(write(child, before, as, item).state, CELL.covered, mayBeCovered),
    });
    return decide({ reach, state: withCount(state, NEXT_ITEM, add(t, index, t.number(1))) });
  });
  join(at, merge(ctx, done), timeoutMs !== undefined);
}
