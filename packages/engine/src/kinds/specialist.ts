import { DEFAULTS, isJsonObject, type Json, MASK, type Outcome } from '@interlock/shared';
import { fieldsSchema } from '../compile/fields.ts';
import type { Behaviour, Exit, Move } from '../run/behaviour.ts';
import { render } from '../run/evaluate.ts';
import { awaitReply, limitTime } from '../run/pending.ts';
import type { Agent, RequestedCall } from '../run/snapshot.ts';
import { readField, TRANSCRIPT, writeAll, writeFault } from '../run/state.ts';
import { addTally, TALLY } from '../run/tally.ts';
import { emit } from '../run/turn.ts';
import { charge, spentBudget, startClock } from '../specialist/budget.ts';
import { beginRequest, shownCall, startApproved } from '../specialist/requests.ts';
import { type AtSpecialist, compileOffers, offered, type SpecialistSpec } from '../specialist/toolbox.ts';
import { plainCopy } from '../values/plain.ts';

function agentOf({ scope, node }: AtSpecialist): Agent {
  if (!scope.agent) throw new Error(`The specialist "${node.id}" is not at work.`);
  return scope.agent;
}

function closeVisit(at: AtSpecialist): void {
  for (const identity of new Set(at.scope.agent?.succeeded)) addTally(at, TALLY.succeeded(identity));
  limitTime(at, undefined);
  delete at.scope.agent;
}

function leaveBy(at: AtSpecialist, port: Outcome, message?: string): Exit {
  closeVisit(at);
  return { port, message };
}

function requestTurn(at: AtSpecialist): undefined {
  const { source, spec } = at.node;
  const { turn, messages } = agentOf(at);
  const instructions = render(at, spec.instructions);
  const reads = Object.fromEntries(source.reads.map((name) => [name, structuredClone(readField(at, name) ?? null)]));
  emit(at, { type: 'model.requested', turn });
  const address = awaitReply(at, 'model');
  at.effects.push({
    type: 'model',
    ...address,
    model: source.model,
    turn,
    instructions,
    reads,
    writes: spec.writes,
    tools: offered(at),
    messages: [...messages],
  });
  return undefined;
}

function tell(agent: Agent, told: { port: string; result?: Json; message?: string }): void {
  const { tool = '' } = agent.requested[agent.done++] ?? {};
  agent.messages.push(JSON.parse(JSON.stringify({ role: 'tool', tool, ...told })));
}

function deny(at: AtSpecialist, request: RequestedCall, message: string): void {
  emit(at, { type: 'call.denied', ...shownCall(at, request), message });
  tell(agentOf(at), { port: 'denied', message });
}

/** Makes the next call that the model asked for; after the last, asks the model again. */
function carryOn(at: AtSpecialist): Move {
  const agent = agentOf(at);
  if (at.scope.dropped) return undefined;
  for (let request = agent.requested[agent.done]; request && !agent.outOfTime; request = agent.requested[agent.done]) {
    const refusal = beginRequest(at, agent, request);
    if (refusal === undefined) return undefined;
    deny(at, request, refusal);
  }
  const spent = spentBudget(at, agent);
  if (spent) return leaveBy(at, 'exhausted', `Its budget of ${spent} is used up.`);
  // The step is charged before the request, so that specialists in parallel cannot overdraw a shared budget.
  charge(at, 1, 0);
  agent.turn++;
  return requestTurn(at);
}

function conclude(at: AtSpecialist, given: Json | undefined): Exit {
  const { writes } = at.node.source;
  const value = plainCopy(given ?? {});
  const values = isJsonObject(value) ? value : {};
  for (const name of writes) {
    const fault = values[name] === undefined ? `${name} is missing` : writeFault(at, name, values[name]);
    if (fault) return leaveBy(at, 'failed', `Its answer is not valid: ${fault}.`);
  }
  return {
    ...leaveBy(at, 'succeeded'),
    changes: writeAll(at, Object.fromEntries(writes.map((name) => [name, values[name] ?? null]))),
  };
}

export const specialist: Behaviour<'specialist', SpecialistSpec> = {
  compile(node, site) {
    for (const [index, name] of node.reads.entries()) if (name !== TRANSCRIPT) site.read(name, ['reads', index]);
    for (const [index, name] of node.writes.entries()) site.write(name, ['writes', index], 'succeeded');
    return {
      instructions: site.template(node.instructions, ['instructions']),
      writes: fieldsSchema(site.bench.plan.graph, node.writes, node.writes),
      offers: compileOffers(node, site),
    };
  },

  enter(at) {
    const { steps = DEFAULTS.specialistSteps, tokens, ms } = at.node.source.budget;
    at.scope.agent = {
      turn: 0,
      allowance: { steps, ...(tokens && { tokens }) },
      messages: [],
      requested: [],
      done: 0,
      succeeded: [],
    };
    startClock(at, at.scope.agent, ms);
    return carryOn(at);
  },

  onModel(at, reply) {
    const agent = agentOf(at);
    const { requests, tokens } = reply;
    charge(at, requests - 1, tokens);
    at.snapshot.usage.modelCalls += requests;
    at.snapshot.usage.tokens += tokens;
    const calls = 'calls' in reply ? reply.calls : [];
    const shown = calls.map((call) => shownCall(at, call));
    emit(at, { type: 'model.replied', turn: agent.turn, calls: shown, tokens });
    if ('port' in reply) {
      if (reply.port === 'succeeded') return conclude(at, reply.value);
      // Only a call of its own can make a specialist's outcome unknown.
      return leaveBy(at, reply.port === 'unknown' ? 'failed' : reply.port, reply.message);
    }
    agent.messages.push({ role: 'assistant', calls: shown });
    [agent.requested, agent.done] = [calls, 0];
    return carryOn(at);
  },

  onAnswer(at, { port, message }) {
    const agent = agentOf(at);
    const request = agent.requested[agent.done];
    startClock(at, agent, agent.msLeft);
    if (request && port === 'approved') return void startApproved(at, request);
    if (request)
      deny(
        at,
        request,
        port === 'expired' ? 'Nobody approved it in time.' : `It was not approved. ${message ?? ''}`.trim(),
      );
    return carryOn(at);
  },

  onCall(at, { port, result, message }) {
    if (port === 'unknown') return leaveBy(at, port, message);
    const agent = agentOf(at);
    const isSecret = at.graph.tools.get(agent.requested[agent.done]?.tool ?? '')?.secretResult;
    tell(agent, { port, result: isSecret && result !== undefined ? MASK : result, message });
    return carryOn(at);
  },

  onChild(at, { outcome, output, message }) {
    if (outcome === 'unknown') return leaveBy(at, outcome, message);
    tell(agentOf(at), { port: outcome, result: output, message });
    return carryOn(at);
  },

  onRecover: requestTurn,
  onOutOfTime: carryOn,
  onDrop: closeVisit,
};
