import { type CompiledNode, known, type ToolPlan } from '@interlock/engine';
import type { CallPort } from '@interlock/shared';
import { add } from '../../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { unknownOf } from '../../values/unknown.ts';
import type { Value } from '../../values/value.ts';
import { afterIrreversibleCall } from '../effects.ts';
import type { Call, Option } from '../encoding.ts';
import { evaluateAll } from '../evaluate.ts';
import { assign, enforce, giveUpIf, haltIf, type Leaving, leave, messageOf, optionsOf, request } from '../moves.ts';
import { rememberResult } from '../requires.ts';
import { judgeApproval, judgeCall, test } from '../rules.ts';
import { type Scope, siteOf, type Visit } from '../scope.ts';
import { CELL, countOf, type Flow, where, withCount, withFlags } from '../state.ts';

/** Option → how the call ends, with its retries and its `verify`. */
type Endings = Record<string, { port: CallPort; code?: string }>;

/** Those that differ only in `problem.code` are left out where nothing reads it. */
function endingsOf({ tool }: ToolPlan, readsProblem: boolean): Endings {
  const isRead = tool.effect === 'read';
  const failing = isRead ? 'error' : 'unknown';
  return {
    ok: { port: 'ok' },
    ...(isRead && { empty: { port: 'empty' } }),
    refused: { port: 'refused' },
    error: { port: 'error' },
    ...((readsProblem || !isRead) && { timeout: { port: failing, code: 'timeout' } }),
    ...(readsProblem && { invalid: { port: failing, code: 'invalid_result' } }),
    ...(readsProblem && tool.verify?.always && { unconfirmed: { port: 'unknown' } }),
    ...(readsProblem && tool.effect === 'irreversible' && { unclear: { port: 'unknown', code: 'maybe_repeat' } }),
  };
}

function afterEffect(scope: Scope, flow: Flow, { name, tool, approvers }: ToolPlan, port: 'ok' | 'unknown'): Flow {
  const { world, survey, parent } = scope;
  let { state } = flow;
  const cell = CELL.calls(name);
  if (survey.asked.has(cell))
    state = withCount(state, cell, add(world.t, countOf(world, state, cell), world.t.number(1)));
  if (tool.effect === 'irreversible') {
    state = withFlags(afterIrreversibleCall(world, state, name, port), [
      ...approvers.map((approver): [string, Term] => [CELL.unused(approver, name), FALSE]),
      [CELL.spent(name), parent ? TRUE : FALSE],
    ]);
  }
  return { reach: flow.reach, state };
}

export interface CallEnd extends Leaving {
  port: CallPort;
  flow: Flow;
  result?: Value;
}

/** Makes a call whose arguments are valid and whose rules hold. */
export function call(at: Visit, flow: Flow, started: Call, name: string): { options: Option[]; ends: CallEnd[] } {
  const { tool, args } = started;
  const { world, scope } = at;
  const { t } = world;
  const endings = endingsOf(tool, at.node.definition.calls === 'tool' && scope.survey.asked.has(CELL.problem));
  const options = optionsOf(at, Object.keys(endings), name);
  const ends = options.flatMap((option): CallEnd[] => {
    const { port, code } = endings[option.port] ?? { port: 'error' };
    const answered = where(world, flow, option.when);
    if (port === 'unknown') return [{ port, code, flow: afterEffect(scope, answered, tool, port) }];
    if (port !== 'ok') return [{ port, code, flow: answered, message: code ? undefined : messageOf(at, option, name) }];
    option.value = unknownOf(world, tool.tool.output, `${name} result`);
    const result = option.value.value;
    const { yes, no } = tool.emptyWhen
      ? test(scope, flow.state, tool.emptyWhen, new Map([['result', result]]))
      : { yes: FALSE, no: TRUE };
    haltIf(at, answered, t.and(t.not(yes), t.not(no)));
    return [
      { port, result, flow: afterEffect(scope, where(world, answered, no), tool, port) },
      { port: 'empty', flow: where(world, answered, yes) },
    ];
  });
  const endsBy = (wanted: CallPort): Term => t.any(ends.flatMap((end) => (end.port === wanted ? end.flow.reach : [])));
  Object.assign(started, {
    ok: endsBy('ok'),
    unknown: endsBy('unknown'),
    unclear: ends.find(({ code }) => code === 'maybe_repeat')?.flow.reach ?? FALSE,
    result: options[0]?.value?.value,
  });
  // One entry stands for all the ways to fail, and each entry says itself in which runs it happened.
  const failed = t.any(ends.flatMap((end) => (end.port === 'ok' ? [] : end.flow.reach)));
  const afterFailure = rememberResult(scope, { ...flow, reach: failed }, tool, args, false).state.earlier;
  const afterOk = rememberResult(scope, { ...flow, reach: started.ok }, tool, args, true).state.earlier;
  for (const end of ends)
    end.flow = { ...end.flow, state: { ...end.flow.state, earlier: end.port === 'ok' ? afterOk : afterFailure } };
  return { options, ends };
}

export function noteCall(at: Visit, { reach }: Flow, tool: ToolPlan, args: Value): Call {
  const { journal, encoding } = at.scope;
  const started = { ...siteOf(at, reach), tool, args, ok: FALSE, unknown: FALSE, unclear: FALSE };
  if (reach !== FALSE) journal.add(encoding.calls, started);
  return started;
}

export function tool(at: Visit<CompiledNode<'tool'>>, from: Flow): void {
  const { world, scope, node } = at;
  const { state } = from;
  const plan = known(scope.graph.tools, node.source.tool);
  const { value: args, fails } = evaluateAll(scope, state, node.spec.args);
  const computed = haltIf(at, from, fails);
  const isValid = conforms(world, args, plan.tool.input);
  leave(at, where(world, computed, world.t.not(isValid)), 'error', { code: 'invalid_args' });
  const judgements = [
    ...judgeCall(scope, state, plan, args),
    ...judgeApproval(scope, state, plan, args, node.spec.args),
  ];
  const allowed = enforce(at, where(world, computed, isValid), judgements);
  if (allowed.reach === FALSE) return;

  const started = noteCall(at, allowed, plan, args);
  const { flow, exchange, name } = request(at, allowed);
  // A read that is late is given up, which `requires` counts as a failure. A write is seen through.
  const [givenUp, dropped] = plan.tool.effect === 'read' ? [exchange.late, FALSE] : [FALSE, exchange.late];
  giveUpIf(scope, rememberResult(scope, where(world, flow, givenUp), plan, args, false), givenUp);
  const { options, ends } = call(at, where(world, flow, world.t.not(givenUp)), started, name);
  Object.assign(exchange, { options, tool: plan, call: started });
  for (const { port, flow: ended, result, ...leaving } of ends) {
    const saved = result
      ? assign(at, ended, evaluateAll(scope, ended.state, node.spec.save, new Map([['result', result]])))
      : ended;
    leave(at, saved, port, { ...leaving, dropped });
  }
}
