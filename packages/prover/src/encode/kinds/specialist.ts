import { type CompiledNode, known, type ToolPlan } from '@interlock/engine';
import { OUTCOMES, type ValueSchema } from '@interlock/shared';
import { FALSE, type Term } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import type { SymbolicContext } from '../../values/context.ts';
import { unknownOf } from '../../values/unknown.ts';
import { makeValue, type Value } from '../../values/value.ts';
import { afterAnyTime, afterWait } from '../clock.ts';
import type { Exchange, ModelCall } from '../encoding.ts';
import { evaluateAll, render } from '../evaluate.ts';
import { inputSchemaOf } from '../fields.ts';
import { type LoopHeads, repeat } from '../repeat.ts';
import { judgeCall, test } from '../rules.ts';
import type { NodeInScope, Scope } from '../scope.ts';
import { type Flow, merge, type State, where } from '../state.ts';
import { afterWaiting, check, dropIf, haltIf, leave, messageOf, optionsOf, request } from '../transitions.ts';
import { writeAnswer } from './asking.ts';
import { runChild } from './subgraph.ts';
import { call, noteCall } from './tool.ts';

type At = NodeInScope<CompiledNode<'specialist'>>;

/** Returns the schema of the arguments that the model chooses. The graph supplies the bound ones. */
function unbound({ properties = {}, required = [], additionalProperties }: ValueSchema, bound: Value): ValueSchema {
  const isFree = (name: string): boolean => !bound.names?.includes(name);
  return {
    type: 'object',
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => isFree(name))),
    required: required.filter(isFree),
    additionalProperties,
  };
}

function withBound(ctx: SymbolicContext, chosen: Value, bound: Value): Value {
  const names = bound.names ?? [];
  return makeValue(ctx, 'object', {
    names: chosen.names && [...chosen.names, ...names],
    member: (name) => (names.includes(name) ? bound : chosen).member(name),
  });
}

/**
 * Counts the approval that a specialist asks for itself. It is usually a new person's wherever the call needs one. But
 * it may be an earlier approver's, and a call that is made again is asked about despite its waiver.
 */
function withOwnApproval(scope: Scope, state: State, { name, tool, waiver }: ToolPlan, args: Value): Scope {
  const { t } = scope.ctx;
  if (tool.effect !== 'irreversible' || !scope.graph.countedApprovals.has(name)) return scope;
  const isWaived = waiver ? test(scope, state, waiver, new Map([['args', args]])).yes : FALSE;
  return { ...scope, ownApproval: { tool: name, when: t.same(t.maybe(), isWaived) } };
}

/** Encodes one call by the model, and returns the flows that continue after it. A denied call changes nothing. */
function tryCall(at: At, exchange: Exchange, from: Flow, offered: string, name: string): Flow[] {
  const { ctx, scope, node } = at;
  const { bind, subgraph } = known(node.spec.offers, offered);
  const input = subgraph
    ? inputSchemaOf(known(scope.encoding.plan.graphs, subgraph.key))
    : known(scope.graph.tools, offered).tool.input;
  const bound = evaluateAll(scope, from.state, bind);
  const chosen = unknownOf(ctx, unbound(input, bound.value), `${name} args`);
  const args = withBound(ctx, chosen.value, bound.value);
  const valid = where(ctx, haltIf(at, from, bound.fails), conforms(ctx, args, input));
  const made: ModelCall = {
    when: from.reach,
    name: offered,
    args: chosen,
    options: [],
    isValid: valid.reach,
    isAllowed: valid.reach,
  };
  scope.journal.add(exchange.calls, made);
  const endsVisit = (flow: Flow, dropped: Term): Flow[] => {
    leave(at, flow, 'unknown', { dropped });
    return [];
  };
  if (subgraph) {
    return runChild(
      at,
      afterAnyTime(scope, valid),
      subgraph.key,
      args,
      subgraph.budget.ms ?? node.source.budget.ms,
    ).flatMap(({ outcome, flow, dropped }) =>
      outcome === 'unknown' ? endsVisit(flow, dropped) : dropIf(scope, flow, dropped),
    );
  }
  const tool = known(scope.graph.tools, offered);
  const allowed = where(
    ctx,
    valid,
    check(at, valid, judgeCall(withOwnApproval(scope, from.state, tool, args), from.state, tool, args), false),
  );
  const { options, ends } = call(at, afterAnyTime(scope, allowed), noteCall(at, allowed, tool, args), name);
  Object.assign(made, { tool, options, isAllowed: allowed.reach });
  return ends.flatMap(({ port, flow }) => (port === 'unknown' ? endsVisit(flow, exchange.late) : flow));
}

/** Returns the flow after all the model's calls. One step can hold any number of calls, so no budget bounds them. */
function afterCalls(at: At, exchange: Exchange, from: Flow, visit: string): Flow {
  const { ctx, scope, node } = at;
  const offers = [...node.spec.offers.keys()];
  if (offers.length === 0) return from;
  const done: Flow[] = [];
  const decide = (flow: Flow): LoopHeads => {
    const goesOn = ctx.t.maybe(scope.journal.nextVisit(`${visit} more`));
    scope.journal.add(done, where(ctx, flow, ctx.t.not(goesOn)));
    return new Map([['', where(ctx, flow, goesOn)]]);
  };
  const oneCall = (heads: LoopHeads): LoopHeads => {
    const name = scope.journal.nextVisit(`${visit} call`);
    const asked = afterAnyTime(scope, known(heads, ''));
    const flows = optionsOf(at, offers, name).flatMap(({ port, when }) =>
      tryCall(at, exchange, where(ctx, asked, when), port, `${name} ${port}`),
    );
    return decide(merge(ctx, flows));
  };
  repeat(scope, decide(from), oneCall, [], ctx.mostModelCalls);
  return merge(ctx, done);
}

export function specialist(at: At, from: Flow): void {
  const { ctx, scope, node } = at;
  // Inside a subgraph the budget may be spent already. The node then leaves before it renders its instructions.
  const isSpent = scope.prefix === '' ? FALSE : ctx.t.maybe();
  leave(at, where(ctx, from, isSpent), 'exhausted');
  const begun = where(ctx, from, ctx.t.not(isSpent));
  const { fails } = render(scope, from.state, node.spec.instructions);
  const asked = haltIf(at, begun, fails);
  // A scenario's reply takes its time after the model's calls, so the wait is put there.
  const { exchange, name } = request(at, asked, node.source.budget.ms);
  const called = afterCalls(at, exchange, afterWaiting(scope, asked), name);
  const answered = dropIf(scope, afterWait(scope, called, exchange.wait), exchange.late);
  const ports = OUTCOMES.filter((outcome) => outcome !== 'unknown');
  exchange.options = optionsOf(at, ports, name);
  for (const option of exchange.options) {
    const chosen = where(ctx, answered, option.when);
    if (option.port === 'succeeded') leave(at, writeAnswer(at, chosen, option, name, node.source.writes), option.port);
    else leave(at, chosen, option.port, { message: messageOf(at, option, name) });
  }
}
