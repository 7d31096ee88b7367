import { type CompiledNode, known } from '@interlock/engine';
import { OUTCOMES, type ValueSchema } from '@interlock/shared';
import { FALSE, type Term } from '../../smt/terms.ts';
import { conforms } from '../../values/conforms.ts';
import { unknownOf } from '../../values/unknown.ts';
import { makeValue, type Value } from '../../values/value.ts';
import type { World } from '../../values/world.ts';
import type { Exchange, ModelCall } from '../encoding.ts';
import { evaluateAll, render } from '../evaluate.ts';
import { inputSchemaOf } from '../fields.ts';
import { check, giveUpIf, haltIf, leave, messageOf, optionsOf, request } from '../moves.ts';
import { type Heads, repeat } from '../repeat.ts';
import { judgeCall } from '../rules.ts';
import type { Visit } from '../scope.ts';
import { type Flow, merge, where } from '../state.ts';
import { writeAnswer } from './asking.ts';
import { runChild } from './subgraph.ts';
import { call, noteCall } from './tool.ts';

type At = Visit<CompiledNode<'specialist'>>;

/** What the model may give towards valid arguments. A bound argument is the graph's, whatever the model says. */
function unbound({ properties = {}, required = [], additionalProperties }: ValueSchema, bound: Value): ValueSchema {
  const isFree = (name: string): boolean => !bound.names?.includes(name);
  return {
    type: 'object',
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => isFree(name))),
    required: required.filter(isFree),
    additionalProperties,
  };
}

function withBound(world: World, chosen: Value, bound: Value): Value {
  const names = bound.names ?? [];
  return makeValue(world, 'object', {
    names: chosen.names && [...chosen.names, ...names],
    member: (name) => (names.includes(name) ? bound : chosen).member(name),
  });
}

/** One call of one of its tools, and the flows in which the specialist goes on. A call that is denied changes nothing. */
function tryCall(at: At, exchange: Exchange, from: Flow, offered: string, name: string): Flow[] {
  const { world, scope, node } = at;
  const { bind, subgraph } = known(node.spec.offers, offered);
  const input = subgraph
    ? inputSchemaOf(known(scope.encoding.plan.graphs, subgraph.key))
    : known(scope.graph.tools, offered).tool.input;
  const bound = evaluateAll(scope, from.state, bind);
  const chosen = unknownOf(world, unbound(input, bound.value), `${name} args`);
  const args = withBound(world, chosen.value, bound.value);
  const valid = where(world, haltIf(at, from, bound.fails), conforms(world, args, input));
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
    return runChild(at, valid, subgraph.key, args, subgraph.budget.ms ?? node.source.budget.ms).flatMap(
      ({ outcome, flow, dropped }) =>
        outcome === 'unknown' ? endsVisit(flow, dropped) : giveUpIf(scope, flow, dropped),
    );
  }
  const tool = known(scope.graph.tools, offered);
  const allowed = where(world, valid, check(at, valid, judgeCall(scope, from.state, tool, args), false));
  const { options, ends } = call(at, allowed, noteCall(at, allowed, tool, args), name);
  Object.assign(made, { tool, options, isAllowed: allowed.reach });
  return ends.flatMap(({ port, flow }) => (port === 'unknown' ? endsVisit(flow, exchange.late) : flow));
}

/** The flow in which the model has made all its calls. A step may hold any number, so no budget bounds them. */
function afterCalls(at: At, exchange: Exchange, from: Flow, visit: string): Flow {
  const { world, scope, node } = at;
  const offers = [...node.spec.offers.keys()];
  if (offers.length === 0) return from;
  const done: Flow[] = [];
  const decide = (flow: Flow): Heads => {
    const goesOn = world.t.doubt(scope.journal.nextVisit(`${visit} more`));
    scope.journal.add(done, where(world, flow, world.t.not(goesOn)));
    return new Map([['', where(world, flow, goesOn)]]);
  };
  const oneCall = (heads: Heads): Heads => {
    const name = scope.journal.nextVisit(`${visit} call`);
    const flows = optionsOf(at, offers, name).flatMap(({ port, when }) =>
      tryCall(at, exchange, where(world, known(heads, ''), when), port, `${name} ${port}`),
    );
    return decide(merge(world, flows));
  };
  repeat(scope, decide(from), oneCall, [], world.mostModelCalls);
  return merge(world, done);
}

export function specialist(at: At, from: Flow): void {
  const { world, scope, node } = at;
  // Inside a subgraph the budget may be gone already. Then it leaves at once, with its instructions unread.
  const isSpent = scope.prefix === '' ? FALSE : world.t.doubt();
  leave(at, where(world, from, isSpent), 'exhausted');
  const begun = where(world, from, world.t.not(isSpent));
  const { flow, exchange, name } = request(
    at,
    haltIf(at, begun, render(scope, from.state, node.spec.instructions).fails),
  );
  const answered = giveUpIf(scope, afterCalls(at, exchange, flow, name), exchange.late);
  exchange.options = optionsOf(
    at,
    OUTCOMES.filter((outcome) => outcome !== 'unknown'),
    name,
  );
  for (const option of exchange.options) {
    const chosen = where(world, answered, option.when);
    if (option.port === 'succeeded') leave(at, writeAnswer(at, chosen, option, name, node.source.writes), option.port);
    else leave(at, chosen, option.port, { message: messageOf(at, option, name) });
  }
}
