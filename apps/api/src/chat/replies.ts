import { type ChatReply, conversationOf, type RunEvent } from '@interlock/shared';
import { hasCode } from '../errors.ts';
import type { ChatParts } from './chat.ts';
import type { Conversation, Outcome, Passage } from './chat-store.ts';
import { presented, questionForUser, REFUSALS } from './questions.ts';

/** Reads from a conversation's runs what its user is to be told. */
export class Replies {
  readonly #parts: ChatParts;

  constructor(parts: ChatParts) {
    this.#parts = parts;
  }

  /** What has happened in these states of a conversation since its channel was last told. */
  async untold(conversations: Conversation[]): Promise<Passage[]> {
    const passages: Passage[] = [];
    for (const { run_id: runId, told: after } of conversations) {
      const upTo = runId === null ? undefined : (await this.#events(runId, after)).at(-1)?.seq;
      if (runId !== null && upTo !== undefined) passages.push({ runId, after, upTo });
    }
    return passages;
  }

  /** What was said is that of the outcome. The question and the run are as they stand now. */
  async render({ run_id: runId }: Conversation, { passages, refusal }: Outcome): Promise<ChatReply> {
    const { runtime, graphs, handles } = this.#parts;
    const said = (await Promise.all(passages.map((passage) => this.#said(passage)))).flat();
    const reply = { said, refusal: refusal && REFUSALS[refusal] };
    const run = runId === null ? undefined : await runtime.get(runId);
    if (!run) return reply;

    const { id, status, usage, budget, handle } = await handles.of(run);
    const open = questionForUser(run);
    const question = open && presented((await graphs.getRevision(run.graphId, run.revision)).document, run, open);
    const waitingFor = run.interrupts.find(({ role }) => role !== undefined)?.role;
    return { ...reply, question, waitingFor, run: { id, status, usage, budget, handle } };
  }

  async askedAt(runId: string, interruptId: string): Promise<number> {
    const events = await this.#events(runId, 0);
    return events.find((event) => event.type === 'interrupt.opened' && event.interrupt.id === interruptId)?.at ?? 0;
  }

  async #said({ runId, after, upTo }: Passage): Promise<string[]> {
    const events = (await this.#events(runId, after)).filter(({ seq }) => seq <= upTo);
    const lines = conversationOf(events, new Map(), []).filter(({ from }) => from === 'assistant');
    const last = events.at(-1);
    return [...lines.map(({ text }) => text), ...(last?.type === 'run.ended' && last.reply ? [last.reply] : [])];
  }

  /** None of a run that retention has deleted. */
  async #events(runId: string, after: number): Promise<RunEvent[]> {
    const events: RunEvent[] = [];
    try {
      for await (const event of this.#parts.runtime.events(runId, { after, follow: false })) events.push(event);
    } catch (thrown) {
      if (!hasCode(thrown, 'not-found')) throw thrown;
    }
    return events;
  }
}
