import { DEFAULTS, type Json, MASK, type Outcome } from '@interlock/shared';
import { fieldsSchema } from '../plan/field-schemas.ts';
import type { Behaviour, Exit, Move } from '../run/behaviour.ts';
import { openCalls } from '../run/ledger/ledger.ts';
import { render } from '../run/rules/evaluate.ts';
import { emit } from '../run/state/context.ts';
import { TRANSCRIPT, writeAll } from '../run/state/fields.ts';
import { limitTime } from '../run/state/pending.ts';
import type { ModelReply } from '../run/state/protocol.ts';
import { checkSize } from '../run/state/size.ts';
import { addTally, TALLY } from '../run/state/tallies.ts';
import { resumeTimeBudget, specialistTime } from '../run/state/time-budgets.ts';
import { addUsage } from '../run/state/usage.ts';
import { answerFault, answerOf, keepPartial, rejectAnswer } from '../specialist/answer.ts';
import { type BudgetKind, charge, leftOf, releaseTokens, spentBudget } from '../specialist/budget.ts';
import { compileChecks, emptyContext } from '../specialist/checks.ts';
import { addToolResult, deny, startApproved, startRequests } from '../specialist/requests.ts';
import { forgetSecrets, takeRequests, withoutSecretWords } from '../specialist/secrecy.ts';
import { type AtSpecialist, agentOf, compileOffers, type SpecialistSpec } from '../specialist/toolbox.ts';
import { backoffFor, requestTurn, requestTurnAfter } from '../specialist/turns.ts';
import { holdsSecret } from '../values/schemas.ts';

const MADE_BEFORE = 'This call had been made before, so it was not made a second time. This is its result.';

function closeVisit(at: AtSpecialist, port?: Outcome): void {
  const { agent } = at.scope;
  if (agent) releaseTokens(at, agent);
  if (agent && port !== 'succeeded') openCalls(at.scope, at.snapshot.seq, agent.startedAt);
  for (const identity of new Set(agent?.succeeded)) addTally(at, TALLY.usedKeys(identity));
  limitTime(at, undefined);
  forgetSecrets(at);
  at.scope.agent = undefined;
}

function leaveBy(at: AtSpecialist, port: Outcome, message?: string): Exit {
  closeVisit(at, port);
  return { port, message };
}

function exhaust(at: AtSpecialist, budget: BudgetKind): Exit {
  emit(at, { type: 'budget.spent', budget });
  return leaveBy(at, 'exhausted', agentOf(at).partial ?? `Its budget of ${budget} is used up.`);
}

function nextTurn(at: AtSpecialist, afterMs?: number): Move {
  const agent = agentOf(at);
  checkSize(at);
  const spent = spentBudget(at, agent);
  if (spent) return exhaust(at, spent);
  // The step is charged before the request, so that specialists in parallel cannot overdraw a shared budget.
  charge(at, 1, 0);
  agent.turn++;
  return afterMs === undefined ? requestTurn(at) : requestTurnAfter(at, afterMs);
}

/** Starts the next calls that the model asked for. Once they have all ended, asks the model again. */
function continueVisit(at: AtSpecialist): Move {
  if (at.scope.dropped) return undefined;
  const isWithinBudget = !agentOf(at).outOfTime && leftOf(at, 'tokens') >= 0;
  return startRequests(at, isWithinBudget) ? undefined : nextTurn(at);
}

function conclude(at: AtSpecialist, given: Json | undefined, text: string | undefined): Move {
  const refusal = emptyContext(at);
  if (refusal) return leaveBy(at, 'refused', refusal);
  const answer = answerOf(at, given);
  const fault = answerFault(at, answer);
  if (!fault) return { ...leaveBy(at, 'succeeded'), changes: writeAll(at, answer) };
  if (agentOf(at).scripted) return leaveBy(at, 'failed', `Its answer is not valid: ${fault}.`);
  rejectAnswer(at, answer, fault, text);
  return nextTurn(at);
}

function takeReply(at: AtSpecialist, reply: ModelReply): Move {
  const agent = agentOf(at);
  const { tokens } = reply;
  const calls = takeRequests(at, 'calls' in reply ? reply.calls : []);
  // If the model is to write a secret field, all of its free text is hidden, since the secret could be anywhere in it.
  const hide = (words?: string): string | undefined =>
    (holdsSecret(at.node.spec.writes) ? undefined : withoutSecretWords(at, words)) || undefined;
  const text = hide(reply.text);
  const failure = 'port' in reply && reply.port === 'failed' && !reply.scripted ? reply.message : undefined;
  emit(at, { type: 'model.replied', turn: agent.turn, calls, tokens, text, failure: withoutSecretWords(at, failure) });
  keepPartial(at, text);
  if ('calls' in reply) {
    agent.messages.push({ role: 'assistant', ...(text && { text }), calls });
    return continueVisit(at);
  }
  if ('spent' in reply) return exhaust(at, reply.spent);
  if (reply.port === 'succeeded') return conclude(at, reply.value, text);
  const backoff = reply.retry && backoffFor(at, reply.retry);
  if (backoff !== undefined) return nextTurn(at, backoff);
  // A model cannot declare the outcome `unknown`. Only a call that ends `unknown` leads to that port.
  const message = reply.scripted ? reply.message : withoutSecretWords(at, reply.message);
  return leaveBy(at, reply.port === 'unknown' ? 'failed' : reply.port, message);
}

export const specialist: Behaviour<'specialist', SpecialistSpec> = {
  compile(node, context) {
    for (const [index, name] of node.reads.entries()) if (name !== TRANSCRIPT) context.read(name, ['reads', index]);
    for (const [index, name] of node.writes.entries()) context.write(name, ['writes', index], 'succeeded');
    const instructions = context.template(node.instructions, ['instructions']);
    const offers = compileOffers(node, context);
    compileChecks(node, context, offers);
    // Every tool's calls are counted, because the tools offered and the `claims` check depend on the calls so far.
    const { tools, countedTools } = context.unit.plan;
    for (const name of tools.keys()) countedTools.add(name);
    return {
      instructions,
      writes: fieldsSchema(context.unit.plan.graph, node.writes, node.writes),
      offers,
      hasSecretArguments: [...offers.values()].some(({ input }) => holdsSecret(input)),
    };
  },

  enter(at) {
    const { source, spec } = at.node;
    const { steps = DEFAULTS.specialistSteps, tokens, ms } = source.budget;
    at.scope.agent = {
      startedAt: at.snapshot.seq,
      turn: 0,
      allowance: { steps, ...(tokens && { tokens }) },
      messages: [],
      requested: [],
      done: 0,
      succeeded: [],
      ...(ms && { msLeft: ms }),
    };
    resumeTimeBudget(at.snapshot, specialistTime(at.scope, at.scope.agent));
    const refusal = source.checks?.context?.some((name) => spec.offers.has(name)) ? undefined : emptyContext(at);
    if (!refusal) return nextTurn(at);
    // No model is asked, but the instructions are still rendered. Proofs assume that a failure in them ends the run.
    render(at, spec.instructions);
    return leaveBy(at, 'refused', refusal);
  },

  onModel(at, reply) {
    const agent = agentOf(at);
    const { requests, tokens } = reply;
    // The time budget was paused if a person played this turn.
    resumeTimeBudget(at.snapshot, specialistTime(at.scope, agent));
    releaseTokens(at, agent);
    charge(at, requests - 1, tokens);
    addUsage(at, { modelCalls: requests, tokens });
    if (reply.scripted) agent.scripted = true;
    if (!('retry' in reply)) {
      delete agent.failures;
      agent.earlierTokens = tokens;
    }
    return takeReply(at, reply);
  },

  onAnswer(at, { port, message, people }) {
    const agent = agentOf(at);
    resumeTimeBudget(at.snapshot, specialistTime(at.scope, agent));
    const refusal = port === 'expired' ? 'Nobody approved it in time.' : `It was not approved. ${message ?? ''}`.trim();
    const why = port === 'approved' ? startApproved(at, people) : refusal;
    if (why === undefined) return undefined;
    deny(at, agent.done, why);
    return continueVisit(at);
  },

  onCall(at, { port, result, message }, { id, tool, first }) {
    if (port === 'unknown') return leaveBy(at, port, message);
    const agent = agentOf(at);
    const index = agent.running?.[id] ?? agent.done;
    delete agent.running?.[id];
    const isSecret = at.graph.tools.get(tool)?.secretResult;
    addToolResult(at, index, {
      port,
      result: isSecret && result !== undefined ? MASK : result,
      message: first ? MADE_BEFORE : message,
    });
    return continueVisit(at);
  },

  onSubgraphEnd(at, { outcome, output, message, usage, hasRepeated }) {
    if (outcome === 'unknown') return leaveBy(at, outcome, message);
    const told = hasRepeated ? `${message ?? ''} ${MADE_BEFORE}`.trim() : message;
    addToolResult(at, agentOf(at).done, { port: outcome, result: output, message: told, usage });
    return continueVisit(at);
  },

  onRequestAgain: requestTurn,
  onOutOfTime: continueVisit,
  onDrop: closeVisit,
};
