// The transitions that all kinds of node share: arriving, checking rules, making a request, leaving and ending the run.
import type { Outcome } from '@interlock/shared';
import type { Result } from '../expressions/operators.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { type Unknown, unknownOf } from '../values/unknown.ts';
import { constant, objectOf, textValue, type Value } from '../values/value.ts';
import { advanced, afterAnyTime, afterWait, clockOf, waitFor } from './clock.ts';
import { afterSettling, isInDoubt, turnsUnknown } from './effects.ts';
import type { Ending, Exchange, Occurrence, Option } from './encoding.ts';
import { writeAll } from './fields.ts';
import { type Judgement, judgeRules, type TestedCondition } from './rules.ts';
import { close, type NodeInScope, occurrenceAt, type Scope, send } from './scope.ts';
import { CELL, type Flow, flagOf, type State, where, withCount, withFlag, withFlags, withValue } from './state.ts';

function endRun(at: NodeInScope, when: Term, ending: Omit<Ending, keyof Occurrence>): void {
  const { journal, encoding } = at.scope;
  if (when !== FALSE) journal.add(encoding.endings, { ...occurrenceAt(at, when), ...ending });
}

/** Ends the run if `condition` holds, and returns the flow of the runs that continue. */
export function haltIf(at: NodeInScope, flow: Flow, condition: Term, status: 'failed' | 'blocked' = 'failed'): Flow {
  if (condition === FALSE) return flow;
  const { ctx, scope } = at;
  const { t } = ctx;
  const when = t.and(flow.reach, condition);
  endRun(at, when, { status });
  if (scope.parent) scope.journal.add(scope.earlyHalts, t.and(when, t.not(flagOf(flow.state, CELL.waited))));
  return where(ctx, flow, t.not(condition));
}

/** Writes a computed object to the fields. A failing expression or an invalid value fails the run. */
export function assign(at: NodeInScope, flow: Flow, { value, fails }: Result): Flow {
  const { t } = at.ctx;
  const { state, valid } = writeAll(at.scope, flow.state, value.names ?? [], value);
  return { reach: haltIf(at, flow, t.or(fails, t.not(valid))).reach, state };
}

export function noteTested(at: NodeInScope, { reach }: Flow, { expression, guard, atoms }: TestedCondition): void {
  const { journal, encoding } = at.scope;
  const occurrence = occurrenceAt(at, at.ctx.t.and(reach, guard));
  for (const atom of atoms) journal.add(encoding.comparisons, { ...occurrence, ...atom, expression });
}

/** Records that some rules are checked here, and returns the condition that all of them hold. */
export function check(at: NodeInScope, flow: Flow, judgements: Judgement[], canBlock: boolean): Term {
  const { t } = at.ctx;
  const { journal, encoding, prefix } = at.scope;
  for (const { id, applies, holds, tested } of flow.reach === FALSE ? [] : judgements) {
    const blocks = canBlock ? t.and(flow.reach, t.not(holds)) : FALSE;
    journal.add(encoding.checks, {
      ...occurrenceAt(at, flow.reach),
      rule: prefix + id,
      id,
      applies: t.and(flow.reach, applies),
      blocks,
    });
    for (const condition of tested) noteTested(at, flow, condition);
  }
  return t.all(judgements.map(({ holds }) => holds));
}

/** Blocks the runs that break any of the rules, and returns the flow of the runs that continue. */
export function enforce(at: NodeInScope, flow: Flow, judgements: Judgement[]): Flow {
  return haltIf(at, flow, at.ctx.t.not(check(at, flow, judgements, true)), 'blocked');
}

export function enforceEndRules(at: NodeInScope, flow: Flow, status: Outcome): Flow {
  const { scope, ctx } = at;
  const given = new Map([['status', constant(ctx, status)]]);
  return enforce(at, flow, judgeRules(scope, flow.state, scope.graph.endRules, given));
}

/** Ends the run, or the subgraph visit. */
export function finish(at: NodeInScope, flow: Flow, outcome: Outcome, output?: Value, afterEffects?: boolean): void {
  const { ctx, scope } = at;
  if (scope.prefix !== '') close(scope, { flow, outcome, output, afterEffects });
  else {
    endRun(at, flow.reach, {
      status: outcome,
      turnsUnknown: outcome === 'unknown' ? FALSE : turnsUnknown(ctx, flow.state, outcome, afterEffects),
      inDoubt: isInDoubt(ctx, flow.state),
      output,
    });
  }
}

/** Abandons the scope if `dropped` holds, as at a time limit, and returns the flow of the runs that continue. */
export function dropIf(scope: Scope, flow: Flow, dropped: Term, uncertain: Term = FALSE): Flow {
  if (dropped === FALSE) return flow;
  const { ctx } = scope;
  const state = withFlags(afterAnyTime(scope, flow).state, [
    [CELL.dropped, TRUE],
    [CELL.uncertain, uncertain],
  ]);
  close(scope, { flow: { reach: ctx.t.and(flow.reach, dropped), state }, outcome: 'exhausted' });
  return where(ctx, flow, ctx.t.not(dropped));
}

export const mayBeDropped = ({ ctx, limitMs }: Scope, name?: string): Term =>
  limitMs === undefined ? FALSE : ctx.t.maybe(name);

export function afterWaiting({ parent }: Scope, flow: Flow): Flow {
  return parent ? { reach: flow.reach, state: withFlag(flow.state, CELL.waited, TRUE) } : flow;
}

/** Moves the clock past a timeout, which never fires early. */
export const afterTimeout = (scope: Scope, flow: Flow, timeoutMs = 0): Flow =>
  advanced(scope, flow, scope.ctx.t.number(timeoutMs));

/**
 * Records a request to a tool, a model or a person, and returns the flow once it has been answered. The returned `name`
 * is for the variables of its reply. `timeoutMs` only keeps the reply in time in an example: the wait has no bound.
 */
export function request(
  at: NodeInScope,
  from: Flow,
  timeoutMs = Infinity,
): { flow: Flow; exchange: Exchange; name: string } {
  const { scope } = at;
  const occurrence = occurrenceAt(at, from.reach);
  const name = scope.journal.nextVisit(`${occurrence.scopePath} ${occurrence.path}`);
  const exchange: Exchange = {
    ...occurrence,
    wait: waitFor(scope, name, timeoutMs),
    options: [],
    calls: [],
    late: mayBeDropped(scope, `${name} late`),
    limitMs: scope.limitMs ?? 0,
  };
  scope.journal.add(scope.encoding.exchanges, exchange);
  return { flow: afterWait(scope, afterWaiting(scope, from), exchange.wait), exchange, name };
}

/** Lets the solver choose exactly one of `ports` as the reply. Examples prefer the first. */
export function optionsOf({ ctx }: NodeInScope, ports: string[], name: string): Option[] {
  const literals = ctx.t.oneOf(ports, name);
  return ports.map((port, place) => ({ port, when: literals[place] ?? FALSE }));
}

/** Returns an arbitrary message for a reply, if the graph reads `problem` and so could depend on it. */
export function messageOf({ ctx, scope }: NodeInScope, option: Option, name: string): Unknown | undefined {
  if (scope.analysis.asked.has(CELL.problem)) option.message = unknownOf(ctx, { type: 'string' }, `${name} message`);
  return option.message;
}

export interface Leaving {
  /** The value of `problem.code`, if it differs from the port. */
  code?: string;
  message?: Unknown;
  /** True if the scope was abandoned during a write. The exit is then recorded, but its edge is not followed. */
  dropped?: Term;
}

function afterExit(
  { ctx, scope, node }: NodeInScope,
  state: State,
  port: string,
  { code = port, message }: Leaving,
): State {
  const { asked, passes } = scope.analysis;
  const { id, definition, question } = node;
  const own = passes.get(id) ?? [];
  const flags = [
    ...[CELL.visited(id), CELL.visited(id, port)]
      .filter((cell) => asked.has(cell))
      .map((cell): [string, Term] => [cell, TRUE]),
    ...own.map((cell): [string, Term] => [
      cell,
      cell === CELL.passed(id) || cell === CELL.passed(id, port) ? TRUE : FALSE,
    ]),
  ];
  if (scope.parent && own.length > 0) flags.push([CELL.left(id), TRUE]);
  for (const tool of question?.authorizes ?? []) flags.push([CELL.unused(id, tool), TRUE]);
  const settles = port === definition.successPort ? node.settles : [];
  const timed = [CELL.leftAt(id), CELL.leftAt(id, port)]
    .filter((cell) => asked.has(cell))
    .reduce((before, cell) => withCount(before, cell, clockOf(ctx, state)), state);
  const left = afterSettling(ctx, scope, withFlags(timed, flags), settles);
  if (!asked.has(CELL.problem) || !node.ports.get(port)?.unwired) return left;
  const problem = {
    node: constant(ctx, id),
    code: constant(ctx, code),
    message: message?.value ?? textValue(ctx),
  };
  return withValue(left, CELL.problem, objectOf(ctx, new Map(Object.entries(problem))));
}

export function leave(at: NodeInScope, from: Flow, port: string, leaving: Leaving = {}): void {
  if (from.reach === FALSE) return;
  const { scope, node } = at;
  scope.journal.add(scope.encoding.exits, { ...occurrenceAt(at, from.reach), port });
  const outcome = node.ports.get(port)?.unwired ?? 'failed';
  const uncertain = outcome === 'unknown' ? TRUE : FALSE;
  const left = { reach: from.reach, state: afterExit(at, from.state, port, leaving) };
  const flow = dropIf(scope, left, leaving.dropped ?? FALSE, uncertain);
  const to = node.next.get(port);
  if (to !== undefined && to === scope.parent?.fork.join) close(scope, { flow, outcome: 'arrived' });
  else if (to !== undefined) send(scope, to, flow);
  else if (scope.parent)
    close(scope, { flow: { ...flow, state: withFlag(flow.state, CELL.uncertain, uncertain) }, outcome });
  else finish(at, enforceEndRules(at, flow, outcome), outcome);
}

/** Enters a node, which counts a step and enforces the node's rules. */
export function arrive(at: NodeInScope, from: Flow): Flow {
  const { scope, node, ctx } = at;
  scope.node = node;
  const flow = dropIf(scope, from, scope.mayRunOut ? ctx.t.maybe() : FALSE);
  scope.journal.add(scope.encoding.steps, occurrenceAt(at, flow.reach));
  return enforce(at, flow, judgeRules(scope, flow.state, node.rules));
}
