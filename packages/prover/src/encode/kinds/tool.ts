import { type CompiledNode, known, type ToolPlan } from '@interlock/engine';
import type { CallPort } from '@interlock/shared';
import { add } from '../../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { unknownOf } from '../../values/unknown.ts';
import type { Value } from '../../values/value.ts';
import { timeIn } from '../clock.ts';
import { afterIrreversibleCall } from '../effects.ts';
import type { Call, Option } from '../encoding.ts';
import { evaluateAll } from '../evaluate.ts';
import { amountsOf } from '../quotas.ts';
import { rememberResult } from '../requires.ts';
import { judgeApproval, judgeCall, test } from '../rules.ts';
import { type NodeInScope, occurrenceAt, type Scope } from '../scope.ts';
import { CELL, countOf, type Flow, where, withCount, withFlags } from '../state.ts';
import { assign, dropIf, enforce, haltIf, type Leaving, leave, messageOf, optionsOf, request } from '../transitions.ts';

/** Maps each possible reply to the way in which the call ends, after its retries and its `verify`. */
type Endings = Record<string, { port: CallPort; code?: string }>;

/** Lists a tool's endings. Those that differ only in `problem.code` are left out if nothing reads `problem`. */
function endingsOf({ tool, quotas, requiredAs }: ToolPlan, isToolNode: boolean, readsProblem: boolean): Endings {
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
    ...(readsProblem && tool.sendWithinMs !== undefined && { late: { port: 'error', code: 'too_late' } }),
    // A call that a quota refuses is never made, so unlike a backend's refusal it does not count for `requires`.
    ...(quotas.length > 0 &&
      (readsProblem || (isToolNode && requiredAs.length > 0)) && { quota: { port: 'refused', code: 'quota' } }),
  };
}

function afterEffect(scope: Scope, flow: Flow, { name, tool, approvers }: ToolPlan, port: 'ok' | 'unknown'): Flow {
  const { ctx, analysis, parent } = scope;
  let { state } = flow;
  const cell = CELL.calls(name);
  if (analysis.asked.has(cell)) state = withCount(state, cell, add(ctx.t, countOf(ctx, state, cell), ctx.t.number(1)));
  if (tool.undo && scope.prefix !== '') state = withFlags(state, [[CELL.undoable, TRUE]]);
  if (tool.effect === 'irreversible') {
    state = withFlags(afterIrreversibleCall(ctx, state, name, port), [
      [CELL.undoable, FALSE],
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

/** Encodes a call whose arguments are valid and whose rules hold. */
export function call(at: NodeInScope, flow: Flow, started: Call, name: string): { options: Option[]; ends: CallEnd[] } {
  const { tool, args } = started;
  const { ctx, scope } = at;
  const { t } = ctx;
  const isToolNode = at.node.definition.calls === 'tool';
  const endings = endingsOf(tool, isToolNode, isToolNode && scope.analysis.asked.has(CELL.problem));
  const options = optionsOf(at, Object.keys(endings), name);
  const ends = options.flatMap((option): CallEnd[] => {
    const { port, code } = endings[option.port] ?? { port: 'error' };
    const answered = where(ctx, flow, option.when);
    if (port === 'unknown') return [{ port, code, flow: afterEffect(scope, answered, tool, port) }];
    if (port !== 'ok') return [{ port, code, flow: answered, message: code ? undefined : messageOf(at, option, name) }];
    option.value = unknownOf(ctx, tool.tool.output, `${name} result`);
    const result = option.value.value;
    const { yes, no } = tool.emptyWhen
      ? test(scope, flow.state, tool.emptyWhen, new Map([['result', result]]))
      : { yes: FALSE, no: TRUE };
    haltIf(at, answered, t.and(t.not(yes), t.not(no)));
    return [
      { port, result, flow: afterEffect(scope, where(ctx, answered, no), tool, port) },
      { port: 'empty', flow: where(ctx, answered, yes) },
    ];
  });
  const endsBy = (wanted: CallPort): Term => t.any(ends.flatMap((end) => (end.port === wanted ? end.flow.reach : [])));
  Object.assign(started, {
    ok: endsBy('ok'),
    unknown: endsBy('unknown'),
    unclear: ends.find(({ code }) => code === 'maybe_repeat')?.flow.reach ?? FALSE,
    result: options[0]?.value?.value,
    endedAt: timeIn(scope, flow.state),
  });
  // All failures share one entry in `earlier`, which is safe because each entry carries its own condition.
  const made = ends.filter(({ code }) => code !== 'quota');
  const failed = t.any(made.flatMap((end) => (end.port === 'ok' ? [] : end.flow.reach)));
  const afterFailure = rememberResult(scope, { ...flow, reach: failed }, tool, args).state.earlier;
  const afterOk = rememberResult(scope, { ...flow, reach: started.ok }, tool, args, started.result).state.earlier;
  for (const end of made)
    end.flow = { ...end.flow, state: { ...end.flow.state, earlier: end.port === 'ok' ? afterOk : afterFailure } };
  return { options, ends };
}

export function noteCall(at: NodeInScope, { reach, state }: Flow, tool: ToolPlan, args: Value): Call {
  const { journal, encoding } = at.scope;
  const started = {
    ...occurrenceAt(at, reach),
    tool,
    args,
    amountOf: amountsOf(at.scope, state, tool, args),
    startedAt: timeIn(at.scope, state),
    ok: FALSE,
    unknown: FALSE,
    unclear: FALSE,
  };
  if (reach !== FALSE) journal.add(encoding.calls, started);
  return started;
}

export function tool(at: NodeInScope<CompiledNode<'tool'>>, from: Flow): void {
  const { ctx, scope, node } = at;
  const { state } = from;
  const plan = known(scope.graph.tools, node.source.tool);
  const { value: args, fails } = evaluateAll(scope, state, node.spec.args);
  const computed = haltIf(at, from, fails);
  const isValid = conforms(ctx, args, plan.tool.input);
  leave(at, where(ctx, computed, ctx.t.not(isValid)), 'error', { code: 'invalid_args' });
  const judgements = [
    ...judgeCall(scope, state, plan, args),
    ...judgeApproval(scope, state, plan, args, node.spec.args),
  ];
  const allowed = enforce(at, where(ctx, computed, isValid), judgements);
  if (allowed.reach === FALSE) return;

  const started = noteCall(at, allowed, plan, args);
  const { flow, exchange, name } = request(at, allowed, plan.tool.timeoutMs);
  // A late read is abandoned, which `requires` counts as a failure. A late write runs to its end.
  const [givenUp, dropped] = plan.tool.effect === 'read' ? [exchange.late, FALSE] : [FALSE, exchange.late];
  dropIf(scope, rememberResult(scope, where(ctx, flow, givenUp), plan, args), givenUp);
  const { options, ends } = call(at, where(ctx, flow, ctx.t.not(givenUp)), started, name);
  Object.assign(exchange, { options, tool: plan, call: started });
  for (const { port, flow: ended, result, ...leaving } of ends) {
    const saved = result
      ? assign(at, ended, evaluateAll(scope, ended.state, node.spec.save, new Map([['result', result]])))
      : ended;
    leave(at, saved, port, { ...leaving, dropped });
  }
}
