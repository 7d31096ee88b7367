import type { Runtime } from '@interlock/runtime';
import {
  type Caller,
  type ChatMessage,
  type ChatReply,
  hasActed,
  isFinal,
  type OpenInterrupt,
  type RunView,
} from '@interlock/shared';
import { hasCode } from '../../platform/errors.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Answers } from '../approvals/service.ts';
import type { Graphs } from '../graphs/service.ts';
import type { Handles } from '../runs/handles.ts';
import { answerIn, openingField, plainField, questionForUser, type Refusal } from './questions.ts';
import { Replies } from './replies.ts';
import type { Address, Aim, ChatStore, Conversation, Outcome } from './store.ts';
import { isUnsettled } from './unknown-run.ts';

export interface ChatParts {
  store: ChatStore;
  graphs: Graphs;
  runtime: Runtime;
  answers: Answers;
  handles: Handles;
}

export interface Incoming {
  address: Address;
  caller: Caller;
  message: ChatMessage;
  arrivedAt: number;
  /** Until when the reply may wait for the run. */
  until: number;
}

/** What came of applying a message. */
interface Applied {
  conversation: Conversation;
  refusal?: Refusal;
}

/**
 * Keeps one run per conversation. A conversation's nth run has one idempotency key, and a question takes one answer,
 * so neither a repeat, a race nor a crash applies a message twice. The queues only keep one server's messages in order.
 */
export class Chat {
  readonly #parts: ChatParts;
  readonly #replies: Replies;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(parts: ChatParts) {
    this.#parts = parts;
    this.#replies = new Replies(parts);
  }

  take(incoming: Incoming): Promise<ChatReply> {
    const key = JSON.stringify(incoming.address);
    const reply = (this.#queues.get(key) ?? Promise.resolve()).then(() => this.#take(incoming));
    const queue: Promise<void> = Promise.allSettled([reply]).then(() => {
      if (this.#queues.get(key) === queue) this.#queues.delete(key);
    });
    this.#queues.set(key, queue);
    return reply;
  }

  async #take(incoming: Incoming): Promise<ChatReply> {
    const { store, graphs } = this.#parts;
    const { address, message } = incoming;
    await graphs.head(address.graphId);
    const before = await store.open(address);
    const { aim, outcome: earlier } = await store.message(before, message.id);
    if (earlier) {
      if (aim && !earlier.refusal) await this.#assertRepeat(incoming, aim, earlier);
      return this.#replies.render(before, earlier);
    }

    const isEmpty = message.text === undefined && message.choice === undefined;
    const { conversation, refusal }: Applied = isEmpty ? { conversation: before } : await this.#apply(incoming, before);
    await this.#atRest(conversation, incoming);
    // The last words of the run before are told first, if no reply has had them.
    const untold = conversation.runs === before.runs ? [conversation] : [before, conversation];
    const passages = await this.#replies.untold(untold);
    const reminder = isEmpty ? undefined : await this.#replies.reminder(before, passages);
    const outcome: Outcome = { passages, refusal, reminder };
    return this.#replies.render(conversation, await store.finish(conversation, message.id, outcome));
  }

  /** A message's id is an idempotency key, so the reply to its first delivery is never given for another request. */
  async #assertRepeat({ message, caller }: Incoming, aim: Aim, { passages }: Outcome): Promise<void> {
    const runId = passages.at(-1)?.runId;
    const run = runId === undefined ? undefined : await this.#parts.runtime.get(runId);
    if (!run) return;
    if (aim.interruptId === undefined) await this.#parts.graphs.assertSameMode(run, caller);
    const taken = message.text === undefined ? undefined : await this.#replies.textTaken(run, aim);
    if (taken === undefined || taken === message.text) return;
    throw new Problem(422, 'A message with this id had another text, so this one was not taken. Give it a new id.');
  }

  /** A message keeps the aim of its first delivery, unless that is a start which it has `missed`. */
  async #apply(incoming: Incoming, conversation: Conversation, missed?: Aim): Promise<Applied> {
    const run = await this.#atRest(conversation, incoming);
    const { store } = this.#parts;
    const { message } = incoming;
    const earlier = missed ? undefined : (await store.message(conversation, message.id)).aim;
    if (!earlier && run && (await this.#isUnawareOf(run, conversation, incoming)))
      return { conversation, refusal: 'unaware' };
    const wanted = earlier ?? aimAt(conversation, run, message);
    if (typeof wanted === 'string') return { conversation, refusal: wanted };
    const aim = earlier ?? (await store.aim(conversation, message.id, wanted, missed));
    // Only a repeat finds its run replaced or deleted, or its question closed, and then it has had its turn.
    if (aim.run < conversation.runs + (run ? 0 : 1)) return { conversation };
    if (aim.interruptId === undefined) return this.#start(incoming, conversation, aim.run);

    const question = run?.interrupts.find(({ id }) => id === aim.interruptId);
    return { conversation, refusal: run && question ? await this.#answer(incoming, run, question) : undefined };
  }

  /** Whether a message was written before its user could know what the run has done. It may well ask for the same again. */
  async #isUnawareOf(run: RunView, conversation: Conversation, { arrivedAt, message }: Incoming): Promise<boolean> {
    if (isUnsettled(run)) {
      return arrivedAt < run.startedAt + run.elapsedMs || (await this.#replies.untold([conversation])).length > 0;
    }
    const couldAskAgain = message.text !== undefined && (isFinal(run.status) || questionForUser(run) !== undefined);
    return couldAskAgain && hasActed(run.effects) && this.#replies.hasActedUnseen(run.id, conversation.told, arrivedAt);
  }

  async #start(incoming: Incoming, conversation: Conversation, nth: number): Promise<Applied> {
    const { store, graphs } = this.#parts;
    const { address, caller, message } = incoming;
    const { graphId } = address;
    const { document } = await graphs.toRun(graphId, caller);
    const field = openingField(document);
    if (field === undefined && !message.input && document.inputs?.length) {
      throw new Problem(422, 'No input of this graph takes a message. Mark one "fromUser", or give "input".');
    }
    const input = { ...message.input, ...(field && { [field]: message.text }) };
    try {
      const idempotencyKey = `chat ${conversation.id} ${nth}`;
      const { id } = await graphs.startRun({ graphId, input, caller, idempotencyKey, budget: message.budget });
      return { conversation: await store.adopt(conversation, nth, id) };
    } catch (thrown) {
      if (!hasCode(thrown, 'key-reused') || !thrown.runId || thrown.mode) throw thrown;
      // Another message has started that run, and this one comes after it.
      return this.#apply(incoming, await store.adopt(conversation, nth, thrown.runId), { run: nth });
    }
  }

  async #answer(
    { message, caller, arrivedAt }: Incoming,
    run: RunView,
    question: OpenInterrupt,
  ): Promise<Refusal | undefined> {
    const { answers, graphs } = this.#parts;
    const { document } = await graphs.getRevision(run.graphId, run.revision);
    const answer = answerIn(message, document, run, question);
    if (typeof answer === 'string') return answer;
    // A message may be typed ahead, as in the editor. A code may not: it would use up one of the user's tries.
    const needsAsking = message.text !== undefined && plainField(document, question) === undefined;
    if (needsAsking && (await this.#replies.askedAt(run.id, question.id)) > arrivedAt) return 'early';
    try {
      await answers.give(run.id, question.id, answer, caller);
      return undefined;
    } catch (thrown) {
      if (hasCode(thrown, 'invalid-answer')) return 'invalid';
      if (hasCode(thrown, 'not-open')) return 'closed';
      throw thrown;
    }
  }

  async #atRest({ run_id: runId }: Conversation, { until }: Incoming): Promise<RunView | undefined> {
    const run = runId === null ? undefined : await this.#parts.runtime.get(runId);
    return run && this.#parts.handles.atRest(run, until - Date.now());
  }
}

function aimAt({ runs }: Conversation, run: RunView | undefined, { text }: ChatMessage): Aim | Refusal {
  if (!run || isFinal(run.status)) return text === undefined ? 'closed' : { run: runs + 1 };
  const question = questionForUser(run);
  if (question) return { run: runs, interruptId: question.id };
  return text === undefined ? 'closed' : 'busy';
}
