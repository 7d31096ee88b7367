import { type CompiledNode, known } from '@interlock/engine';
import { OUTCOMES, type Outcome } from '@interlock/shared';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { chooseAmong, constant, type Value } from '../../values/value.ts';
import { evaluateAll } from '../evaluate.ts';
import { initialState, inputSchemaOf } from '../fields.ts';
import { afterWaiting, assign, giveUpIf, haltIf, leave, mayBeDropped } from '../moves.ts';
import { type Closing, innerScope, send, type Visit } from '../scope.ts';
import { CELL, type Flow, flagOf, withFlag } from '../state.ts';
import { mostSteps, surveyOf } from '../survey.ts';

export interface ChildEnd {
  outcome: Outcome;
  flow: Flow;
  output: Value;
  /** The parent was given up meanwhile. */
  dropped: Term;
}

/** Runs a subgraph on a valid input. `limitMs` is the time that it has, apart from that of the scopes around it. */
export function runChild(at: Visit, from: Flow, key: string, input: Value, limitMs: number | undefined): ChildEnd[] {
  const { world, scope, node } = at;
  const { t } = world;
  const { plan } = scope.encoding;
  const graph = known(plan.graphs, key);
  const mayRunOut = mostSteps(plan, graph) > graph.graph.limits.maxSteps;
  const ownLimit = limitMs ?? (mayRunOut ? (scope.limitMs ?? 0) : undefined);
  const child = innerScope(scope, node.id, {
    graph,
    survey: surveyOf(graph),
    prefix: `${scope.prefix}${node.id}/`,
    parent: undefined,
    limitMs: ownLimit ?? scope.limitMs,
    mayRunOut: mayRunOut || scope.mayRunOut,
  });
  const first = { reach: from.reach, state: initialState(child, input) };
  // A driver that is behind its clock may find an outer limit overdue before the visit has begun.
  const isOverdue = node.source.kind === 'specialist' ? mayBeDropped(child) : mayBeDropped(scope);
  send(child, graph.start, giveUpIf(child, first, isOverdue));
  scope.walk(child, known(graph.nodes, graph.start));

  const { state } = afterWaiting(scope, from);
  const anyOf = (closings: Closing[], cell?: string): Term =>
    t.any(closings.map(({ flow }) => (cell ? t.and(flow.reach, flagOf(flow.state, cell)) : flow.reach)));
  const irreversible = anyOf(child.closings, CELL.irreversible);
  const inDoubt = t.or(irreversible, anyOf(child.closings, CELL.uncertain));
  const dropped = t.and(anyOf(child.closings, CELL.dropped), ownLimit === undefined ? TRUE : mayBeDropped(scope));
  const matters = scope.parent !== undefined || scope.prefix !== '';
  const after = matters
    ? withFlag(state, CELL.irreversible, t.or(flagOf(state, CELL.irreversible), irreversible))
    : state;
  const by = (outcome: Outcome): Closing[] => child.closings.filter((closing) => closing.outcome === outcome);
  const nothing = constant(world, {});
  const output = chooseAmong(
    world,
    by('succeeded').map((closing) => [closing.flow.reach, closing.output ?? nothing]),
  );
  // A parent must not simply try again what may have moved money.
  const unsuccessful = anyOf(child.closings.filter(({ outcome }) => outcome !== 'succeeded'));
  const reachOf = (outcome: Outcome): Term => {
    if (outcome === 'succeeded') return anyOf(by(outcome));
    return outcome === 'unknown'
      ? t.or(anyOf(by(outcome)), t.and(unsuccessful, inDoubt))
      : t.and(anyOf(by(outcome)), t.not(inDoubt));
  };
  return OUTCOMES.map((outcome) => ({
    outcome,
    output,
    dropped,
    flow: { reach: reachOf(outcome), state: after },
  })).filter(({ flow }) => flow.reach !== FALSE);
}

export function subgraph(at: Visit<CompiledNode<'subgraph'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { key, args, save } = node.spec;
  const { value: input, fails } = evaluateAll(scope, from.state, args);
  const isValid = conforms(world, input, inputSchemaOf(known(scope.encoding.plan.graphs, key)));
  const begun = haltIf(at, from, world.t.or(fails, world.t.not(isValid)));
  for (const { outcome, flow, output, dropped } of runChild(at, begun, key, input, node.source.budget.ms)) {
    if (outcome === 'unknown') leave(at, flow, outcome, { dropped });
    else if (outcome !== 'succeeded') leave(at, giveUpIf(scope, flow, dropped), outcome);
    else leave(at, assign(at, flow, evaluateAll(scope, flow.state, save, new Map([['result', output]]))), outcome);
  }
}
