import type { Runtime } from '@interlock/runtime';
import { type ChatReply, conversationOf, MASK, type RunEvent, type RunView } from '@interlock/shared';
import { hasCode } from '../../platform/errors.ts';
import type { RunService } from '../runs/service.ts';
import { openingField, plainField, presentQuestion, questionForUser, REFUSALS } from './questions.ts';
import type { Conversation, EventRange, StoredReply, Target } from './store.ts';
import { closingWords, explainToUser, isUnsettled } from './unknown-run.ts';

/** Reads from a conversation's runs what its user is to be told. */
export class ReplyBuilder {
  readonly #runtime: Runtime;
  readonly #runs: RunService;

  constructor(runtime: Runtime, runs: RunService) {
    this.#runtime = runtime;
    this.#runs = runs;
  }

  /** What has happened in these states of a conversation since its channel was last told. */
  async undelivered(conversations: Conversation[]): Promise<EventRange[]> {
    const passages: EventRange[] = [];
    for (const { run_id: runId, told: after } of conversations) {
      const upTo = runId === null ? undefined : (await this.#events(runId, after)).at(-1)?.seq;
      if (runId !== null && upTo !== undefined) passages.push({ runId, after, upTo });
    }
    return passages;
  }

  /** The conversation's run, if it ended `unknown`, is not settled, and these passages do not tell of its end. */
  async reminder({ run_id: runId }: Conversation, passages: EventRange[]): Promise<string | undefined> {
    if (runId === null || passages.some((range) => range.runId === runId)) return undefined;
    const run = await this.#runtime.get(runId);
    return run && isUnsettled(run) ? runId : undefined;
  }

  /** What was said is that of the outcome. The question and the run are as they stand now. */
  async render({ run_id: runId }: Conversation, { passages, refusal, reminder }: StoredReply): Promise<ChatReply> {
    const said = (await Promise.all(passages.map((range) => this.#said(range)))).flat();
    const reply = { said: [...(await this.#reminded(reminder)), ...said], refusal: refusal && REFUSALS[refusal] };
    const run = runId === null ? undefined : await this.#runtime.get(runId);
    if (!run) return reply;

    const { id, status, cause, usage, budget, handle } = await this.#runs.withHandle(run);
    const open = questionForUser(run);
    const question = open && presentQuestion(await this.#runs.documentOf(run), run, open);
    const waitingFor = run.interrupts.find(({ role }) => role !== undefined)?.role;
    return { ...reply, question, waitingFor, run: { id, status, cause, usage, budget, handle } };
  }

  async askedAt(runId: string, interruptId: string): Promise<number> {
    const events = await this.#events(runId, 0);
    return events.find((event) => event.type === 'interrupt.opened' && event.interrupt.id === interruptId)?.at ?? 0;
  }

  /**
   * Whether the run has made an irreversible call since it last turned to its user, with a question or with its end. Such a
   * turn counts only if the channel has been `told` of it, and if it came before the message that arrived at `arrivedAt`.
   * A question that another branch has left open is put again with every reply, so no later turn is waited for.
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

  /** The text of the message that had this aim, as the run has kept it. Nothing for a secret, or for a choice. */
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

  /** None of a run that retention has deleted. */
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
