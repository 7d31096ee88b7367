import { render } from '../run/rules/evaluate.ts';
import { emit } from '../run/state/context.ts';
import { readField } from '../run/state/fields.ts';
import { awaitReply, pendingOf, wakeAfter } from '../run/state/pending.ts';
import type { Retry } from '../run/state/protocol.ts';
import { holdsSecret } from '../values/schemas.ts';
import { deadlineOf, grantTokens, leftOf } from './budget.ts';
import { describeChecks } from './checks.ts';
import { offered } from './offering.ts';
import { askPlayer, isPlayed } from './played.ts';
import { type AtSpecialist, agentOf } from './toolbox.ts';

/** The waits before the second and the third request, if the model's server does not name one. */
const BACKOFFS_MS = [500, 2000];
const LONGEST_WAIT_MS = 60_000;

export function requestTurn(at: AtSpecialist): undefined {
  const { source, spec } = at.node;
  const agent = agentOf(at);
  const { turn, messages } = agent;
  const instructions = render(at, spec.instructions);
  const reads = Object.fromEntries(source.reads.map((name) => [name, structuredClone(readField(at, name) ?? null)]));
  const tools = offered(at);
  emit(at, { type: 'model.requested', turn, tools: tools.map(({ name }) => name) });
  if (isPlayed(at)) return askPlayer(at, instructions, reads);
  at.effects.push({
    type: 'model',
    ...awaitReply(at, 'model'),
    model: source.model,
    turn,
    seq: at.snapshot.seq,
    instructions,
    reads,
    writes: spec.writes,
    checks: describeChecks(source),
    tools,
    messages: [...messages],
    stepsLeft: leftOf(at, 'steps'),
    maxTokens: grantTokens(at, agent),
    earlierTokens: agent.earlierTokens,
    deadline: deadlineOf(at),
    confidential: spec.hasSecretArguments || holdsSecret(spec.writes),
  });
  return undefined;
}

/** Returns how long to wait before asking the model again after a temporary failure, or undefined to give up. */
export function backoffFor(at: AtSpecialist, { afterMs }: Retry): number | undefined {
  const agent = agentOf(at);
  const usual = BACKOFFS_MS[agent.failures ?? 0];
  agent.failures = (agent.failures ?? 0) + 1;
  return usual === undefined || (afterMs ?? 0) > LONGEST_WAIT_MS ? undefined : (afterMs ?? usual);
}

export function requestTurnAfter(at: AtSpecialist, ms: number): undefined {
  awaitReply(at, 'backoff');
  for (const pending of pendingOf(at)) wakeAfter(at, pending, ms);
  return undefined;
}
