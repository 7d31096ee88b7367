import { type CompiledNode, known } from '@interlock/engine';
import { OUTCOMES, type Outcome } from '@interlock/shared';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { chooseAmong, constant, type Value } from '../../values/value.ts';
import { analysisOf, mostSteps } from '../analysis.ts';
import { afterHandOver, clockOf, withClock } from '../clock.ts';
import { isInDoubt, mayEndDoubts, turnsUnknown } from '../effects.ts';
import { evaluateAll } from '../evaluate.ts';
import { initialState, inputSchemaOf } from '../fields.ts';
import { type Closing, innerScope, type NodeInScope, send } from '../scope.ts';
import { CELL, type Flow, flagOf, withFlags } from '../state.ts';
import { afterWaiting, assign, dropIf, haltIf, leave, mayBeDropped } from '../transitions.ts';
import { undosOf } from '../undo.ts';

export interface ChildEnd {
  outcome: Outcome;
  flow: Flow;
  output: Value;
  /** True if the calling scope was abandoned while the subgraph ran. */
  dropped: Term;
}

/** Encodes a subgraph visit on a valid input. `limitMs` is its own time limit, besides those of enclosing scopes. */
export function runChild(
  at: NodeInScope,
  from: Flow,
  key: string,
  input: Value,
  limitMs: number | undefined,
): ChildEnd[] {
  const { ctx, scope, node } = at;
  const { t } = ctx;
  const { plan } = scope.encoding;
  const graph = known(plan.graphs, key);
  const mayRunOut = mostSteps(plan, graph) > graph.graph.limits.maxSteps;
  const ownLimit = limitMs ?? (mayRunOut ? (scope.limitMs ?? 0) : undefined);
  const child = innerScope(scope, node.id, {
    graph,
    analysis: analysisOf(graph),
    prefix: `${scope.prefix}${node.id}/`,
    parent: undefined,
    limitMs: ownLimit ?? scope.limitMs,
    mayRunOut: mayRunOut || scope.mayRunOut,
  });
  const begunAt = clockOf(ctx, afterHandOver(scope, from).state);
  const first = { reach: from.reach, state: withClock(child, initialState(child, input), begunAt) };
  // An executor that runs late may find an enclosing time limit already over before the visit begins.
  const isOverdue = node.definition.calls === 'by-model' ? mayBeDropped(child) : mayBeDropped(scope);
  const callsBefore = scope.encoding.calls.length;
  send(child, graph.start, dropIf(child, first, isOverdue));
  scope.walk(child, known(graph.nodes, graph.start));

  const endedAt = child.closings.reduce((rest, { flow }) => t.ite(flow.reach, clockOf(ctx, flow.state), rest), begunAt);
  const state = withClock(scope, afterWaiting(scope, from).state, endedAt);
  const anyOf = (closings: Closing[], holds: (closing: Closing) => Term = () => TRUE): Term =>
    t.any(closings.map((closing) => t.and(closing.flow.reach, holds(closing))));
  const flagged = (cell: string): Term => anyOf(child.closings, ({ flow }) => flagOf(flow.state, cell));
  const wasDropped = t.and(flagged(CELL.dropped), ownLimit === undefined ? TRUE : mayBeDropped(scope));
  const hasActed = flagged(CELL.irreversible);
  const leavesDoubt = anyOf(child.closings, ({ flow }) => isInDoubt(ctx, flow.state));
  const before = mayEndDoubts(ctx, state, hasActed, [CELL.doubtInSubgraph]);
  const after = withFlags(before, [
    [CELL.irreversible, t.or(flagOf(before, CELL.irreversible), hasActed)],
    [CELL.doubtInSubgraph, t.or(flagOf(before, CELL.doubtInSubgraph), leavesDoubt)],
  ]);
  const by = (outcome: Outcome): Closing[] => child.closings.filter((closing) => closing.outcome === outcome);
  const nothing = constant(ctx, {});
  const output = chooseAmong(
    ctx,
    by('succeeded').map((closing) => [closing.flow.reach, closing.output ?? nothing]),
  );
  const isUnknown = ({ flow, outcome, afterEffects }: Closing): Term =>
    outcome === 'unknown'
      ? TRUE
      : t.or(flagOf(flow.state, CELL.uncertain), turnsUnknown(ctx, flow.state, outcome, afterEffects));
  const mustUndo = anyOf(child.closings, (closing) =>
    t.and(flagOf(closing.flow.state, CELL.undoable), closing.outcome === 'succeeded' ? isUnknown(closing) : TRUE),
  );
  const undos = undosOf(child, scope.encoding.calls.slice(callsBefore), mustUndo);
  const reachOf = (outcome: Outcome): Term =>
    outcome === 'unknown'
      ? t.or(anyOf(child.closings, isUnknown), undos.fail)
      : t.and(
          anyOf(by(outcome), (closing) => t.not(isUnknown(closing))),
          t.not(undos.fail),
        );
  // The time of an enclosing scope may run out during the undos.
  const dropped = mustUndo === FALSE ? wasDropped : t.or(wasDropped, t.and(mustUndo, mayBeDropped(scope)));
  const handedUp = scope.prefix === '' ? FALSE : t.or(flagOf(after, CELL.undoable), flagged(CELL.undoable));
  const undoFailed = t.or(flagOf(after, CELL.undoFailed), flagged(CELL.undoFailed), undos.fail);
  const ended = withFlags(after, [[CELL.undoFailed, undoFailed]]);
  return OUTCOMES.map((outcome) => ({
    outcome,
    output,
    dropped,
    flow:
      outcome === 'succeeded'
        ? { reach: reachOf(outcome), state: withFlags(ended, [[CELL.undoable, handedUp]]) }
        : undos.after({ reach: reachOf(outcome), state: ended }),
  })).filter(({ flow }) => flow.reach !== FALSE);
}

export function subgraph(at: NodeInScope<CompiledNode<'subgraph'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { key, args, save } = node.spec;
  const { value: input, fails } = evaluateAll(scope, from.state, args);
  const isValid = conforms(ctx, input, inputSchemaOf(known(scope.encoding.plan.graphs, key)));
  const begun = haltIf(at, from, ctx.t.or(fails, ctx.t.not(isValid)));
  for (const { outcome, flow, output, dropped } of runChild(at, begun, key, input, node.source.budget.ms)) {
    if (outcome === 'unknown') leave(at, flow, outcome, { dropped });
    else if (outcome !== 'succeeded') leave(at, dropIf(scope, flow, dropped), outcome);
    else leave(at, assign(at, flow, evaluateAll(scope, flow.state, save, new Map([['result', output]]))), outcome);
  }
}
