import { type CompiledNode, known, type ToolPlan } from '@interlock/engine';
import type { CallPort } from '@interlock/shared';
import { add } from '../../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { unknownOf } from '../../values/unknown.ts';
import type { Value } from '../../values/value.ts';
import type { Option } from '../encoding.ts';
import { evaluateAll } from '../evaluate.ts';
import { assign, enforce, giveUpIf, haltIf, type Leaving, leave, messageOf, optionsOf, request } from '../moves.ts';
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
  };
}

function afterEffect(scope: Scope, flow: Flow, { name, tool, approvers, requiredAs }: ToolPlan, args?: Value): Flow {
  const { world, survey, parent, prefix } = scope;
  let { state } = flow;
  const cell = CELL.calls(name);
  if (survey.asked.has(cell))
    state = withCount(state, cell, add(world.t, countOf(world, state, cell), world.t.number(1)));
  if (tool.effect === 'irreversible') {
    state = withFlags(state, [
      ...approvers.map((approver): [string, Term] => [CELL.unused(approver, name), FALSE]),
      [CELL.spent(name), parent ? TRUE : FALSE],
      [CELL.irreversible, parent || prefix !== '' ? TRUE : FALSE],
    ]);
  }
  if (args && requiredAs.length > 0)
    state = { ...state, earlier: new Set([...state.earlier, { tool: name, when: flow.reach, args }]) };
  return { reach: flow.reach, state };
}

export interface CallEnd extends Leaving {
  port: CallPort;
  flow: Flow;
  result?: Value;
}

/** Makes a call whose arguments are valid and whose rules hold. */
export function call(
  at: Visit,
  flow: Flow,
  tool: ToolPlan,
  args: Value,
  name: string,
): { options: Option[]; ends: CallEnd[] } {
  const { world, scope } = at;
  const { t } = world;
  const endings = endingsOf(tool, at.node.source.kind === 'tool' && scope.survey.asked.has(CELL.problem));
  const options = optionsOf(at, Object.keys(endings), name);
  const ends = options.flatMap((option): CallEnd[] => {
    const { port, code } = endings[option.port] ?? { port: 'error' };
    const answered = where(world, flow, option.when);
    if (port === 'unknown') return [{ port, code, flow: afterEffect(scope, answered, tool) }];
    if (port !== 'ok') return [{ port, code, flow: answered, message: code ? undefined : messageOf(at, option, name) }];
    option.value = unknownOf(world, tool.tool.output, `${name} result`);
    const result = option.value.value;
    const { yes, no } = tool.emptyWhen
      ? test(scope, flow.state, tool.emptyWhen, new Map([['result', result]]))
      : { yes: FALSE, no: TRUE };
    haltIf(at, answered, t.and(t.not(yes), t.not(no)));
    return [
      { port, result, flow: afterEffect(scope, where(world, answered, no), tool, args) },
      { port: 'empty', flow: where(world, answered, yes) },
    ];
  });
  return { options, ends };
}

export function noteCall(at: Visit, { reach }: Flow, { name }: ToolPlan, args: Value): void {
  const { journal, encoding } = at.scope;
  if (reach !== FALSE) journal.add(encoding.calls, { ...siteOf(at, reach), tool: name, args });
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

  noteCall(at, allowed, plan, args);
  const { flow, exchange, name } = request(at, allowed);
  // A read that is late is given up, and a write is seen through.
  const dropped = plan.tool.effect === 'read' ? FALSE : exchange.late;
  const { options, ends } = call(at, dropped === FALSE ? giveUpIf(scope, flow, exchange.late) : flow, plan, args, name);
  Object.assign(exchange, { options, tool: plan });
  for (const { port, flow: ended, result, ...leaving } of ends) {
    const saved = result
      ? assign(at, ended, evaluateAll(scope, ended.state, node.spec.save, new Map([['result', result]])))
      : ended;
    leave(at, saved, port, { ...leaving, dropped });
  }
}
