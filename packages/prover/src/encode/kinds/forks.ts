import { type CompiledNode, known, soleVariable } from '@interlock/engine';
import { add, atMost, less } from '../../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../../smt/terms.ts';
import { conforms, everyItem } from '../../values/conforms.ts';
import { constant, is, present, type Value } from '../../values/value.ts';
import { evaluate } from '../evaluate.ts';
import { fieldOf, mergedFields, write } from '../fields.ts';
import { afterWaiting, giveUpIf, haltIf, leave, mayBeDropped } from '../moves.ts';
import { type Heads, repeat } from '../repeat.ts';
import { innerScope, type Scope, type Visit } from '../scope.ts';
import { CELL, countOf, type Flow, flagOf, kindOf, merge, type State, where, withCount, withFlag } from '../state.ts';
import { gather, gathered, join, SCORE } from './join.ts';

type AtFork = Visit<CompiledNode<'fanout'> | CompiledNode<'foreach'>>;

/** A branch sees its parent's fields and checks, and begins with nothing of what adds up at the join. */
function branchState(scope: Scope, { flags, values, earlier }: State): State {
  const parts = mergedFields(scope).map((name): [string, Value] => [
    CELL.field(name),
    constant(scope.world, fieldOf(scope, name).merge === 'sum' ? 0 : []),
  ]);
  return {
    flags: new Map([...flags].filter(([cell]) => ['passed', 'unused'].includes(kindOf(cell)))),
    counts: new Map(),
    values: new Map([...values, ...parts]),
    earlier,
  };
}

function open({ scope }: AtFork, from: Flow): Flow {
  const { reach, state } = afterWaiting(scope, from);
  return giveUpIf(scope, { reach, state: withFlag(state, CELL.covered, FALSE) }, mayBeDropped(scope));
}

interface Work {
  /** Its part of a scope's id. */
  name: string;
  port: string;
  index: Term;
  prepare?(child: Scope, state: State): State;
}

/**
 * Runs one branch from the state at the fork, and gathers it. Timing is free, so a branch is taken to get as far as it
 * can whatever the others do: unless an earlier one has ended the run before this one could begin.
 */
function runBranch(at: AtFork, forked: State, flow: Flow, { name, port, index, prepare }: Work): Flow {
  const { world, scope, node } = at;
  const { t } = world;
  const { timeoutMs, maxConcurrent } = node.source;
  const child = innerScope(scope, name, {
    parent: { scope, state: forked, fork: node },
    limitMs: timeoutMs ?? scope.limitMs,
  });
  const isQueued = maxConcurrent === undefined ? FALSE : atMost(t, t.number(maxConcurrent), index);
  const neverBegins = t.or(
    t.and(scope.limitMs === undefined ? isQueued : TRUE, mayBeDropped(child)),
    maxConcurrent === 1 ? flagOf(flow.state, SCORE.dropped) : FALSE,
  );
  const { reach, state } = giveUpIf(child, { reach: flow.reach, state: branchState(scope, forked) }, neverBegins);
  leave({ world, scope: child, node }, { reach, state: prepare?.(child, state) ?? state }, port);
  const first = known(node.next, port);
  if (first !== node.join) scope.walk(child, known(scope.graph.nodes, first));
  const after = gather(at, flow.state, child);
  return {
    reach: t.and(flow.reach, maxConcurrent === 1 ? after.closed : t.not(t.any(child.earlyHalts))),
    state: after.state,
  };
}

export function fanout(at: Visit<CompiledNode<'fanout'>>, from: Flow): void {
  const { id, branches, timeoutMs } = at.node.source;
  const forked = open(at, from);
  const flow = branches.reduce(
    (before, port, place) =>
      runBranch(at, forked.state, before, { name: `${id}.${port}`, port, index: at.world.t.number(place) }),
    forked,
  );
  join(at, flow, timeoutMs !== undefined);
}

const NEXT_ITEM = gathered('items');

export function foreach(at: Visit<CompiledNode<'foreach'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { t } = world;
  const { id, as, maxItems, timeoutMs } = node.source;
  const { value: list, fails } = evaluate(scope, from.state, node.spec.items);
  const fit = everyItem(world, list, (item) => conforms(world, item, fieldOf(scope, as)));
  const isValid = t.and(t.not(fails), is(world, list, 'list'), atMost(t, list.size(), t.number(maxItems)), fit);
  const forked = open(at, haltIf(at, from, t.not(isValid)));
  scope.journal.add(scope.encoding.fullBatches, atMost(t, t.number(maxItems), list.size()));

  const indexIn = ({ state }: Flow): Term => countOf(world, state, NEXT_ITEM);
  const hasItem = (flow: Flow): Term =>
    t.and(less(t, indexIn(flow), list.size()), less(t, indexIn(flow), t.number(maxItems)));
  const done: Flow[] = [];
  const decide = (flow: Flow): Heads => {
    scope.journal.add(done, where(world, flow, t.not(hasItem(flow))));
    return new Map([['', where(world, flow, hasItem(flow))]]);
  };
  repeat(scope, decide(forked), (heads) => {
    const head = known(heads, '');
    const index = indexIn(head);
    const item = present(world, list.item(index));
    const givens = [
      hasItem(head),
      conforms(world, item, fieldOf(scope, as)),
      ...world.universals.map((about) => about(index)),
    ];
    const { reach, state } = runBranch(at, forked.state, where(world, head, ...givens), {
      name: `${id}[${isConstant(index) ? index.low : '*'}]`,
      port: 'each',
      index,
      prepare: (child, before) =>
        withFlag(
          write(child, before, as, item).state,
          CELL.covered,
          soleVariable(node.spec.items) === undefined ? FALSE : TRUE,
        ),
    });
    return decide({ reach, state: withCount(state, NEXT_ITEM, add(t, index, t.number(1))) });
  });
  join(at, merge(world, done), timeoutMs !== undefined);
}
