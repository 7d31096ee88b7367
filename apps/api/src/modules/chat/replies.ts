import type { Runtime } from '@interlock/runtime';
import { type ChatReply, conversationOf, MASK, type RunEvent, type RunView } from '@interlock/shared';
import { hasCode } from '../../platform/errors.ts';
import type { RunService } from '../runs/service.ts';
import { openingField, plainField, presentQuestion, questionForUser, REFUSALS } from './questions.ts';
import type { Conversation, EventRange, StoredReply, Target } from './store.ts';
import { closingWords, explainToUser, isUnsettled } from './unknown-run.ts';

/** Builds the replies to a conversation's user from the events of its runs. */
export class ReplyBuilder {
  readonly #runtime: Runtime;
  readonly #runs: RunService;

  constructor(runtime: Runtime, runs: RunService) {
    this.#runtime = runtime;
    this.#runs = runs;
  }

  /** Returns the events of each conversation's run that no reply has delivered yet. */
  async undelivered(conversations: Conversation[]): Promise<EventRange[]> {
    const passages: EventRange[] = [];
    for (const { run_id: runId, told: after } of conversations) {
      const upTo = runId === null ? undefined : (await this.#events(runId, after)).at(-1)?.seq;
      if (runId !== null && upTo !== undefined) passages.push({ runId, after, upTo });
    }
    return passages;
  }

  /**
   * Returns the run's id if the user needs a reminder: it ended `unknown`, is not settled, and has no events in this
   * reply.
   */
  async reminder({ run_id: runId }: Conversation, passages: EventRange[]): Promise<string | undefined> {
    if (runId === null || passages.some((range) => range.runId === runId)) return undefined;
    const run = await this.#runtime.get(runId);
    return run && isUnsettled(run) ? runId : undefined;
  }

  /**
   * Turns a stored reply into a response. The lines said are the stored ones, but the question and the run are current.
   */
  async render({ run_id: runId }: Conversation, { passages, refusal, reminder }: StoredReply): Promise<ChatReply> {
    const said = (await Promise.all(passages.map((range) => this.#said(range)))).flat();
    const reply = { said: [...(await this.#reminded(reminder)), ...said], refusal: refusal && REFUSALS[refusal] };
    const run = runId === null ? undefined : await this.#runtime.get(runId);
    if (!run) return reply;

    const { id, status, cause, usage, budget, handle } = await this.#runs.withHandle(run);
    const open = questionForUser(run);
    const question = open && presentQuestion(await this.#runs.documentOf(run), run, open);
    const waitingFor = run.interrupts.find(({ role }) => role !== undefined)?.role;
    const ends = (run.waitsFor ?? []).flatMap((wait) => (wait.type === 'delay' ? wait.until : []));
    const resumesAt = ends.length > 0 ? ends.reduce((one, other) => Math.min(one, other)) : undefined;
    return { ...reply, question, waitingFor, resumesAt, run: { id, status, cause, usage, budget, handle } };
  }

  async askedAt(runId: string, interruptId: string): Promise<number> {
    const events = await this.#events(runId, 0);
    return events.find((event) => event.type === 'interrupt.opened' && event.interrupt.id === interruptId)?.at ?? 0;
  }

  /**
   * Whether the run has made an irreversible call that the user may not know of. The user knows of a call once the run
   * has gone on to ask them a question or to end, provided that this event was delivered (`seq <= told`) and came
   * before the user's message (`arrivedAt`). While a question from another branch is open, any later event counts,
   * because every reply repeats that question.
   */
  async hasActedUnseen(runId: string, told: number, arrivedAt: number): Promise<boolean> {
    const irreversible = new Set<string>();
    const openQuestions = new Set<string>();
    let isUnseen = false;
    for (const event of await this.#events(runId, 0)) {
      if (event.type === 'interrupt.opened' && event.interrupt.role === undefined)
        openQuestions.add(event.interrupt.id);
      else if (event.type === 'interrupt.closed') openQuestions.delete(event.id);
      const addressesUser = event.type === 'run.ended' || openQuestions.size > 0;
      if (addressesUser && event.seq <= told && event.at <= arrivedAt) isUnseen = false;
      else if (event.type === 'call.ended' && irreversible.has(event.call))
        isUnseen ||= event.port === 'ok' || event.port === 'unknown';
      if (event.type === 'call.started' && event.effect === 'irreversible') irreversible.add(event.call);
    }
    return isUnseen;
  }

  /** Returns the text that the run recorded for the message with this target, unless that was a secret or a choice. */
  async recordedText(run: RunView, { interruptId }: Target): Promise<string | undefined> {
    const events = await this.#events(run.id, 0);
    const document = await this.#runs.documentOf(run);
    let text: unknown;
    let field = interruptId === undefined ? openingField(document) : undefined;
    for (const event of events) {
      if (event.type === 'run.started' && field) text = event.input[field];
      else if (event.type === 'interrupt.opened' && event.interrupt.id === interruptId)
        field = plainField(document, event.interrupt);
      else if (event.type === 'interrupt.closed' && event.id === interruptId && field) text = event.value?.[field];
    }
    return typeof text === 'string' && !text.includes(MASK) ? text : undefined;
  }

  async #said({ runId, after, upTo }: EventRange): Promise<string[]> {
    const events = (await this.#events(runId, after)).filter(({ seq }) => seq <= upTo);
    const lines = conversationOf(events, new Map(), []).filter(({ from }) => from === 'assistant');
    const last = events.at(-1);
    const said = lines.map(({ text }) => text);
    if (last?.type !== 'run.ended') return said;
    if (last.status !== 'unknown') return last.reply ? [...said, last.reply] : said;
    const run = await this.#runtime.get(runId);
    return run ? [...said, ...closingWords(run, await this.#runs.documentOf(run))] : said;
  }

  async #reminded(runId: string | undefined): Promise<string[]> {
    const run = runId === undefined ? undefined : await this.#runtime.get(runId);
    return run ? [`About your last request: ${explainToUser(run, await this.#runs.documentOf(run))}`] : [];
  }

  /** Returns a run's events, or none if retention has deleted the run. */
  async #events(runId: string, after: number): Promise<RunEvent[]> {
    const events: RunEvent[] = [];
    try {
      for await (const event of this.#runtime.events(runId, { after, follow: false })) events.push(event);
    } catch (thrown) {
      if (!hasCode(thrown, 'not-found')) throw thrown;
    }
    return events;
  }
}
