import { toRunTime } from '@interlock/engine';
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
import { DomainError, hasCode } from '../../platform/errors.ts';
import type { ApprovalService } from '../approvals/service.ts';
import type { GraphService } from '../graphs/service.ts';
import type { RunService } from '../runs/service.ts';
import { answerFrom, openingField, plainField, questionForUser, type Refusal } from './questions.ts';
import { ReplyBuilder } from './replies.ts';
import type { ChatStore, Conversation, ConversationKey, StoredReply, Target } from './store.ts';
import { isUnsettled } from './unknown-run.ts';

interface ChatDependencies {
  store: ChatStore;
  graphs: GraphService;
  runtime: Runtime;
  runs: RunService;
  approvals: ApprovalService;
}

export interface IncomingMessage {
  address: ConversationKey;
  caller: Caller;
  message: ChatMessage;
  arrivedAt: number;
  /** The time until which the reply may wait for the run. */
  until: number;
}

/** The conversation after a message, and the reason if the message was refused. */
interface Applied {
  conversation: Conversation;
  refusal?: Refusal;
}

/**
 * Applies chat messages to runs. A conversation has one current run. Each run has its own idempotency key and each
 * question takes one answer, so no repeat, race or crash applies a message twice. The queues only keep a server's
 * messages in order.
 */
export class ChatService {
  readonly #dependencies: ChatDependencies;
  readonly #replies: ReplyBuilder;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(dependencies: ChatDependencies) {
    this.#dependencies = dependencies;
    this.#replies = new ReplyBuilder(dependencies.runtime, dependencies.runs);
  }

  receive(incoming: IncomingMessage): Promise<ChatReply> {
    const key = JSON.stringify(incoming.address);
    const reply = (this.#queues.get(key) ?? Promise.resolve()).then(() => this.#receive(incoming));
    const queue: Promise<void> = Promise.allSettled([reply]).then(() => {
      if (this.#queues.get(key) === queue) this.#queues.delete(key);
    });
    this.#queues.set(key, queue);
    return reply;
  }

  /** Finds the caller's conversation whose current run this is. */
  async ofRun(runId: string, caller: Caller): Promise<{ graphId: string; conversation: string }> {
    const found = await this.#dependencies.store.ofRun(runId, caller.id);
    if (!found) throw new DomainError('not-found', 'This run is not the current one of any conversation of yours.');
    return { graphId: found.graph_id, conversation: found.name };
  }

  async #receive(incoming: IncomingMessage): Promise<ChatReply> {
    const { store, graphs } = this.#dependencies;
    const { address, message } = incoming;
    await graphs.head(address.graphId);
    const before = await store.open(address);
    const { target, reply: earlier } = await store.message(before, message.id);
    if (earlier) {
      if (target && !earlier.refusal) await this.#assertRepeat(incoming, target, earlier);
      return this.#replies.render(before, earlier);
    }

    const isEmpty = message.text === undefined && message.choice === undefined;
    const { conversation, refusal }: Applied = isEmpty ? { conversation: before } : await this.#apply(incoming, before);
    await this.#idleRun(conversation, incoming);
    // If this message started a new run, the reply first delivers whatever the previous run still had to say.
    const undelivered = conversation.runs === before.runs ? [conversation] : [before, conversation];
    const passages = await this.#replies.undelivered(undelivered);
    const reminder = isEmpty ? undefined : await this.#replies.reminder(before, passages);
    const reply: StoredReply = { passages, refusal, reminder };
    return this.#replies.render(conversation, await store.saveReply(conversation, message.id, reply));
  }

  /** A message's id is an idempotency key, so this throws if the id is reused for a different request. */
  async #assertRepeat({ message, caller }: IncomingMessage, target: Target, { passages }: StoredReply): Promise<void> {
    const runId = passages.at(-1)?.runId;
    const run = runId === undefined ? undefined : await this.#dependencies.runtime.get(runId);
    if (!run) return;
    if (target.interruptId === undefined) await this.#dependencies.runs.assertSameMode(run, caller);
    const taken = message.text === undefined ? undefined : await this.#replies.recordedText(run, target);
    if (taken === undefined || taken === message.text) return;
    throw new DomainError(
      'invalid',
      'A message with this id had another text, so this one was not taken. Give it a new id.',
    );
  }

  /**
   * Starts a run or answers a question. A repeated message keeps the target of its first delivery. `missed` is a start
   * that another message won, and this message then gets a new target.
   */
  async #apply(incoming: IncomingMessage, conversation: Conversation, missed?: Target): Promise<Applied> {
    const run = await this.#idleRun(conversation, incoming);
    const { store } = this.#dependencies;
    const { message } = incoming;
    const earlier = missed ? undefined : (await store.message(conversation, message.id)).target;
    if (!earlier && run && (await this.#isUnawareOf(run, conversation, incoming)))
      return { conversation, refusal: 'unaware' };
    const wanted = earlier ?? targetOf(conversation, run, message);
    if (typeof wanted === 'string') return { conversation, refusal: wanted };
    const target = earlier ?? (await store.setTarget(conversation, message.id, wanted, missed));
    // Only a repeated message can find its run replaced or deleted, or its question closed. It was applied the first
    // time.
    if (target.run < conversation.runs + (run ? 0 : 1)) return { conversation };
    if (target.interruptId === undefined) return this.#start(incoming, conversation, target.run);

    const question = run?.interrupts.find(({ id }) => id === target.interruptId);
    return { conversation, refusal: run && question ? await this.#answer(incoming, run, question) : undefined };
  }

  /** Whether the user wrote this message before they could know what the run did. It might ask for the same again. */
  async #isUnawareOf(
    run: RunView,
    conversation: Conversation,
    { arrivedAt, message }: IncomingMessage,
  ): Promise<boolean> {
    const cameAt = toRunTime(run, arrivedAt);
    if (isUnsettled(run)) {
      return cameAt < run.startedAt + run.elapsedMs || (await this.#replies.undelivered([conversation])).length > 0;
    }
    const couldAskAgain = message.text !== undefined && (isFinal(run.status) || questionForUser(run) !== undefined);
    return couldAskAgain && hasActed(run.effects) && this.#replies.hasActedUnseen(run.id, conversation.told, cameAt);
  }

  async #start(incoming: IncomingMessage, conversation: Conversation, nth: number): Promise<Applied> {
    const { store, runs } = this.#dependencies;
    const { address, caller, message } = incoming;
    const { graphId } = address;
    const { document } = await runs.runnable(graphId, caller);
    const field = openingField(document);
    if (field === undefined && !message.input && document.inputs?.length) {
      throw new DomainError('invalid', 'No input of this graph takes a message. Mark one "fromUser", or give "input".');
    }
    const input = { ...message.input, ...(field && { [field]: message.text }) };
    try {
      const idempotencyKey = `chat ${conversation.id} ${nth}`;
      const { id } = await runs.start({
        graphId,
        input,
        caller,
        idempotencyKey,
        budget: message.budget,
        onBehalfOf: message.onBehalfOf,
      });
      return { conversation: await store.setRun(conversation, nth, id) };
    } catch (thrown) {
      if (!hasCode(thrown, 'key-reused') || !thrown.runId || thrown.mode) throw thrown;
      // Another message started that run first, so this message is applied to that run.
      return this.#apply(incoming, await store.setRun(conversation, nth, thrown.runId), { run: nth });
    }
  }

  async #answer(
    { message, caller, arrivedAt }: IncomingMessage,
    run: RunView,
    question: OpenInterrupt,
  ): Promise<Refusal | undefined> {
    const { approvals, runs } = this.#dependencies;
    const document = await runs.documentOf(run);
    const answer = answerFrom(message, document, run, question);
    if (typeof answer === 'string') return answer;
    // A plain message may be typed ahead of its question. A code may not, because a wrong one uses up an attempt.
    const needsAsking = message.text !== undefined && plainField(document, question) === undefined;
    if (needsAsking && (await this.#replies.askedAt(run.id, question.id)) > toRunTime(run, arrivedAt)) return 'early';
    try {
      await approvals.answer(run.id, question.id, answer, caller);
      return undefined;
    } catch (thrown) {
      if (hasCode(thrown, 'invalid-answer')) return 'invalid';
      if (hasCode(thrown, 'not-open')) return 'closed';
      throw thrown;
    }
  }

  async #idleRun({ run_id: runId }: Conversation, { until }: IncomingMessage): Promise<RunView | undefined> {
    const run = runId === null ? undefined : await this.#dependencies.runtime.get(runId);
    return run && this.#dependencies.runs.untilIdle(run, until - Date.now());
  }
}

function targetOf({ runs }: Conversation, run: RunView | undefined, { text }: ChatMessage): Target | Refusal {
  if (!run || isFinal(run.status)) return text === undefined ? 'closed' : { run: runs + 1 };
  const question = questionForUser(run);
  if (question) return { run: runs, interruptId: question.id };
  return text === undefined ? 'closed' : 'busy';
}
