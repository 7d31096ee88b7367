import type { Outcome } from '@interlock/shared';
import type { Result } from '../expressions/operators.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { type Unknown, unknownOf } from '../values/unknown.ts';
import { constant, objectOf, textValue, type Value } from '../values/value.ts';
import { afterSettling, isInDoubt, turnsUnknown } from './effects.ts';
import type { Ending, Exchange, Option, Site } from './encoding.ts';
import { writeAll } from './fields.ts';
import { type Judgement, judgeRules, type Tested } from './rules.ts';
import { close, type Scope, send, siteOf, type Visit } from './scope.ts';
import { CELL, type Flow, flagOf, type State, where, withFlag, withFlags, withValue } from './state.ts';

function endRun(at: Visit, when: Term, ending: Omit<Ending, keyof Site>): void {
  const { journal, encoding } = at.scope;
  if (when !== FALSE) journal.add(encoding.endings, { ...siteOf(at, when), ...ending });
}

/** Ends the whole run where `condition` holds, and gives the flow that goes on. */
export function haltIf(at: Visit, flow: Flow, condition: Term, status: 'failed' | 'blocked' = 'failed'): Flow {
  if (condition === FALSE) return flow;
  const { world, scope } = at;
  const { t } = world;
  const when = t.and(flow.reach, condition);
  endRun(at, when, { status });
  if (scope.parent) scope.journal.add(scope.earlyHalts, t.and(when, t.not(flagOf(flow.state, CELL.waited))));
  return where(world, flow, t.not(condition));
}

/** Writes the members of a computed object. An expression that fails, or a value that does not fit, fails the run. */
export function assign(at: Visit, flow: Flow, { value, fails }: Result): Flow {
  const { t } = at.world;
  const { state, valid } = writeAll(at.scope, flow.state, value.names ?? [], value);
  return { reach: haltIf(at, flow, t.or(fails, t.not(valid))).reach, state };
}

export function noteTested(at: Visit, { reach }: Flow, { expression, guard, atoms }: Tested): void {
  const { journal, encoding } = at.scope;
  const site = siteOf(at, at.world.t.and(reach, guard));
  for (const atom of atoms) journal.add(encoding.comparisons, { ...site, ...atom, expression });
}

/** Records the checks of some rules, and says where all of them hold. */
export function check(at: Visit, flow: Flow, judgements: Judgement[], canBlock: boolean): Term {
  const { t } = at.world;
  const { journal, encoding, prefix } = at.scope;
  for (const { id, applies, holds, tested } of flow.reach === FALSE ? [] : judgements) {
    const blocks = canBlock ? t.and(flow.reach, t.not(holds)) : FALSE;
    journal.add(encoding.checks, {
      ...siteOf(at, flow.reach),
      rule: prefix + id,
      id,
      applies: t.and(flow.reach, applies),
      blocks,
    });
    for (const condition of tested) noteTested(at, flow, condition);
  }
  return t.all(judgements.map(({ holds }) => holds));
}

/** Blocks the runs that break any of the rules, and gives the flow that goes on. */
export function enforce(at: Visit, flow: Flow, judgements: Judgement[]): Flow {
  return haltIf(at, flow, at.world.t.not(check(at, flow, judgements, true)), 'blocked');
}

export function enforceEndRules(at: Visit, flow: Flow, status: Outcome): Flow {
  const { scope, world } = at;
  return enforce(
    at,
    flow,
    judgeRules(scope, flow.state, scope.graph.endRules, new Map([['status', constant(world, status)]])),
  );
}

/** Ends the run, or the subgraph visit. */
export function finish(at: Visit, flow: Flow, outcome: Outcome, output?: Value, afterEffects?: boolean): void {
  const { world, scope } = at;
  if (scope.prefix !== '') close(scope, { flow, outcome, output, afterEffects });
  else {
    endRun(at, flow.reach, {
      status: outcome,
      turnsUnknown: outcome === 'unknown' ? FALSE : turnsUnknown(world, flow.state, outcome, afterEffects),
      inDoubt: isInDoubt(world, flow.state),
      output,
    });
  }
}

/** Drops the scope where `dropped` holds, and gives the flow that goes on. */
export function giveUpIf(scope: Scope, flow: Flow, dropped: Term, uncertain: Term = FALSE): Flow {
  if (dropped === FALSE) return flow;
  const { world } = scope;
  const state = withFlags(flow.state, [
    [CELL.dropped, TRUE],
    [CELL.uncertain, uncertain],
  ]);
  close(scope, { flow: { reach: world.t.and(flow.reach, dropped), state }, outcome: 'exhausted' });
  return where(world, flow, world.t.not(dropped));
}

export const mayBeDropped = ({ world, limitMs }: Scope, name?: string): Term =>
  limitMs === undefined ? FALSE : world.t.doubt(name);

export function afterWaiting({ parent }: Scope, flow: Flow): Flow {
  return parent ? { reach: flow.reach, state: withFlag(flow.state, CELL.waited, TRUE) } : flow;
}

/** Records a request. `name` is for the unknowns of its reply. */
export function request(at: Visit, from: Flow): { flow: Flow; exchange: Exchange; name: string } {
  const { scope } = at;
  const site = siteOf(at, from.reach);
  const name = scope.journal.nextVisit(`${site.lane} ${site.path}`);
  const exchange: Exchange = {
    ...site,
    options: [],
    calls: [],
    late: mayBeDropped(scope, `${name} late`),
    limitMs: scope.limitMs ?? 0,
  };
  scope.journal.add(scope.encoding.exchanges, exchange);
  return { flow: afterWaiting(scope, from), exchange, name };
}

/** The ways in which a request may be answered, of which the first is the usual one. */
export function optionsOf({ world }: Visit, ports: string[], name: string): Option[] {
  const literals = world.t.oneOf(ports, name);
  return ports.map((port, place) => ({ port, when: literals[place] ?? FALSE }));
}

/** The message that comes with a reply, where the graph could tell one from another. */
export function messageOf({ world, scope }: Visit, option: Option, name: string): Unknown | undefined {
  if (scope.survey.asked.has(CELL.problem)) option.message = unknownOf(world, { type: 'string' }, `${name} message`);
  return option.message;
}

export interface Leaving {
  /** `problem.code`, where it is not the port. */
  code?: string;
  message?: Unknown;
  /** The scope was given up while a write was in flight: the exit is recorded, and leads nowhere. */
  dropped?: Term;
}

function afterExit(
  { world, scope, node }: Visit,
  state: State,
  port: string,
  { code = port, message }: Leaving,
): State {
  const { asked, passes } = scope.survey;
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
  const left = afterSettling(world, scope, withFlags(state, flags), settles);
  if (!asked.has(CELL.problem) || !node.ports.get(port)?.unwired) return left;
  const problem = {
    node: constant(world, id),
    code: constant(world, code),
    message: message?.value ?? textValue(world),
  };
  return withValue(left, CELL.problem, objectOf(world, new Map(Object.entries(problem))));
}

export function leave(at: Visit, from: Flow, port: string, leaving: Leaving = {}): void {
  if (from.reach === FALSE) return;
  const { scope, node } = at;
  scope.journal.add(scope.encoding.exits, { ...siteOf(at, from.reach), port });
  const outcome = node.ports.get(port)?.unwired ?? 'failed';
  const uncertain = outcome === 'unknown' ? TRUE : FALSE;
  const left = { reach: from.reach, state: afterExit(at, from.state, port, leaving) };
  const flow = giveUpIf(scope, left, leaving.dropped ?? FALSE, uncertain);
  const to = node.next.get(port);
  if (to !== undefined && to === scope.parent?.fork.join) close(scope, { flow, outcome: 'arrived' });
  else if (to !== undefined) send(scope, to, flow);
  else if (scope.parent)
    close(scope, { flow: { ...flow, state: withFlag(flow.state, CELL.uncertain, uncertain) }, outcome });
  else finish(at, enforceEndRules(at, flow, outcome), outcome);
}

/** Counts a step, and checks the node's rules. */
export function arrive(at: Visit, from: Flow): Flow {
  const { scope, node, world } = at;
  const flow = giveUpIf(scope, from, scope.mayRunOut ? world.t.doubt() : FALSE);
  scope.journal.add(scope.encoding.steps, siteOf(at, flow.reach));
  return enforce(at, flow, judgeRules(scope, flow.state, node.rules));
}
