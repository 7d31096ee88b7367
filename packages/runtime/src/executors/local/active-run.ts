import { type CallEffect, createRun, needsUpgrade, upgrade } from '@interlock/engine';
import { isFinal, type RunEvent } from '@interlock/shared';
import { queueOf, sandboxedIn, type Toolbox } from '../../connections/toolbox.ts';
import { messageOf, noSuchRun, RuntimeError, unlessTooLarge } from '../../errors.ts';
import type { Writing } from '../../runs/live-text.ts';
import type { Plans } from '../../runs/plans.ts';
import { emptyStory, extendStory, type Story, viewOf } from '../../runs/views.ts';
import type { Commit, RunHeader, Store } from '../../stores/store.ts';
import { Batch, type Held, placed } from '../batch.ts';
import { commitOf } from '../commit.ts';
import { answerCallers, answerTooLate, type Caller, type Letter } from '../messages.ts';
import { isWithinSlice, soon } from '../pace.ts';
import type { Message, Task } from '../perform.ts';
import { type OpenTelemetry, RunTrace } from '../run-trace.ts';
import { assertDrivable, cancelUnread, endSetAside } from '../set-aside.ts';
import { TaskControl, WITHDRAWN } from '../task-control.ts';
import { Deadline } from '../timer.ts';
import { InFlight } from './in-flight.ts';

export interface DriverContext {
  store: Store;
  plans: Plans;
  toolbox: Toolbox;
  writing: Writing;
  notices?: boolean;
  opentelemetry?: OpenTelemetry;
  publish(runId: string, events: RunEvent[]): void;
  report(error: Error): void;
}

/** What a driver needs of whatever keeps it. */
export interface Keeper {
  /** The run waits or has ended, and its driver is to be forgotten. */
  release(runId: string, wakeAt: number | null): void;
  /** The runtime is about to stop, and would cut off a write that was sent now. */
  holdsWritesBack(): boolean;
}

/** After this many failures in a row, about three seconds, those who wait for the run are told. */
const PATIENCE = 6;
const retryDelayMs = (failures: number): number => Math.min(50 * 2 ** failures, 10_000);

/**
 * Drives one run for as long as it has something to do, in turns: take every letter that has come, step, commit, and
 * only then send events and start effects. Where the store has a queue, the commit hands the effects to its workers, and
 * nothing is kept from one turn to the next, since any process may take that.
 */
export class RunDriver {
  readonly #id: string;
  readonly #context: DriverContext & Keeper;
  readonly #isShared: boolean;
  readonly #inFlight: InFlight;
  readonly #deadline = new Deadline(() => this.post({ message: { type: 'tick' } }));
  readonly #trace?: RunTrace;
  #inbox: Letter[] = [];
  #waiters: Caller[] = [];
  #held?: Held;
  /** The version whose effects this driver started. Any other version in the store is not its work. */
  #ownVersion = 0;
  /** The `seq` up to which followers have been told of events. */
  #sentSeq?: number;
  /** Of a run that this driver started, for as long as no other has written to it. */
  #own?: { header: RunHeader; story: Story };
  /** From when a turn is scheduled until it is over. */
  #isBusy = false;
  #onTurnEnd?: () => void;
  #retry?: NodeJS.Timeout;
  #failures = 0;
  #stopped = false;

  constructor(id: string, context: DriverContext & Keeper) {
    this.#id = id;
    this.#context = context;
    this.#isShared = context.store.queue !== undefined;
    this.#trace = context.opentelemetry && new RunTrace(context.opentelemetry);
    this.#inFlight = new InFlight(
      context.toolbox,
      (effect, ask) => context.writing.relay(id, effect, ask),
      (message) => this.#takeReply(message),
    );
  }

  post(letter: Letter): void {
    this.#inbox.push(letter);
    // While the store fails, only a caller is worth a try before the next one is due.
    if (this.#failures === 0 || letter.caller) this.#schedule();
  }

  /** Leaves the run as it is stored. Attempts in flight count as cut off when it next goes on. */
  async stop(): Promise<void> {
    this.#stopped = true;
    if (this.#isBusy) {
      await new Promise<void>((resolve) => {
        this.#onTurnEnd = resolve;
      });
    }
    const message = `The runtime closed while run ${this.#id} was running. It goes on when its graph is next loaded.`;
    const error = new RuntimeError('closed', message, { runId: this.#id });
    clearTimeout(this.#retry);
    this.#deadline.clear();
    this.#inFlight.abortAll();
    this.#trace?.end();
    for (const caller of [...this.#inbox.map((letter) => letter.caller), ...this.#waiters]) caller?.reject(error);
  }

  #schedule(): void {
    if (this.#isBusy || this.#stopped) return;
    this.#isBusy = true;
    soon(() => this.#takeTurn(this.#inbox.splice(0)));
  }

  /** The last reply that is awaited has no other to share a commit with. */
  #takeReply(message: Message): void {
    const isFree = !this.#isBusy && !this.#stopped && this.#failures === 0;
    if (isFree && this.#inbox.length === 0 && this.#inFlight.isEmpty && isWithinSlice()) {
      this.#isBusy = true;
      void this.#takeTurn([{ message }]);
    } else this.post({ message });
  }

  async #takeTurn(arrived: Letter[]): Promise<void> {
    clearTimeout(this.#retry);
    let letters = arrived;
    try {
      if (!this.#held) letters = await this.#open(letters);
      if (this.#held) await this.#advance(this.#held, letters);
      else answerTooLate(this.#id, letters);
      this.#failures = 0;
    } catch (cause) {
      this.#held = undefined;
      if (!(cause instanceof RuntimeError)) return this.#retryLater(letters, cause);
      // The run does not exist or is set aside, or its graph cannot be run here: trying again would not help.
      for (const { caller } of letters) caller?.reject(cause);
    } finally {
      this.#isBusy = false;
      this.#onTurnEnd?.();
    }
    this.#rest();
  }

  /** Takes the run from the store, unless it has ended, and gives the letters to apply to it. */
  async #open(letters: Letter[]): Promise<Letter[]> {
    const { store, plans, toolbox } = this.#context;
    this.#own = undefined;
    const birth = letters.find((letter) => letter.birth)?.birth;
    // A random id is not in the store, unless this driver has tried to put it there.
    const isNew = birth && birth.header.inputDigest === undefined && this.#sentSeq === undefined;
    const stored = isNew ? undefined : await store.load(this.#id);
    if (!stored) {
      if (!birth) throw noSuchRun(this.#id);
      const run = createRun(this.#id, await store.hmacKey());
      this.#sentSeq = 0;
      const { plan, header } = birth;
      header.trace = this.#trace?.begin(header, plan.graph.name);
      this.#held = { plan, labels: header, run, sandboxed: header.sandboxed ?? [], version: 0, wakeAt: null };
      return letters;
    }
    const { header, snapshot, secrets, version, lastSeq, wakeAt } = stored;
    // A commit that was reported as failed may have been stored all the same.
    this.#sentSeq ??= lastSeq;
    if (lastSeq > this.#sentSeq && !this.#isShared) this.#send(await store.events(this.#id, this.#sentSeq));
    if (isFinal(snapshot.status) || !secrets) return letters;
    const isCancelled = letters.some(({ message }) => message.type === 'cancel');
    const history = needsUpgrade(snapshot) ? await store.events(this.#id, 0).catch(unlessTooLarge) : [];
    if (!history) stored.partial = 'too-large';
    if (isCancelled && stored.partial) return cancelUnread(this.#context, stored).then(() => letters);
    const toCancel = snapshot.ending !== undefined || isCancelled;
    await assertDrivable(this.#context, stored, isCancelled);
    const plan = await plans.of(header, toCancel);
    if (history && needsUpgrade(snapshot)) upgrade(plan, { snapshot, secrets }, history);
    const sandboxed = sandboxedIn(toolbox, header);
    const isSetAside = stored.setAside !== undefined;
    this.#held = { plan, labels: header, run: { snapshot, secrets }, sandboxed, version, wakeAt, isSetAside };
    const isAsked = letters.some(({ message }) => message.type === 'answer' || message.type === 'cancel');
    this.#trace?.begin(header, plan.graph.name, header.trace, isAsked);
    if (this.#isShared || version === this.#ownVersion || snapshot.status !== 'running') return letters;

    this.#inFlight.abortAll();
    // Recovery queues those attempts afresh, under the same ids.
    const isCurrent = ({ message }: Letter): boolean => message.type !== 'sent';
    this.#inbox = this.#inbox.filter(isCurrent);
    return [{ message: { type: 'recover' } }, ...letters.filter(isCurrent)];
  }

  async #advance(held: Held, letters: Letter[]): Promise<void> {
    const batch = new Batch(held, letters);
    if (batch.changed) {
      const commit = commitOf(batch, held, this.#context);
      if (!(await this.#context.store.commit(this.#id, held.version, commit))) {
        // Someone else moved the run on. Whether these letters still count is decided on what they stored.
        this.#held = undefined;
        this.#inbox = [...letters, ...this.#inbox];
        return;
      }
      if (held.isSetAside) await endSetAside(this.#context, commit.snapshot);
      held.isSetAside = false;
      this.#carryOut(held, batch, commit);
    }
    answerCallers(this.#id, letters, this.#waiters);
  }

  /** Does what a commit has recorded, now that it is stored. */
  #carryOut(held: Held, { tasks, aborts }: Batch, { header, events, work }: Commit): void {
    this.#ownVersion = ++held.version;
    if (header && !this.#isShared) this.#own = { header, story: emptyStory() };
    if (this.#own) extendStory(this.#own.story, events);
    this.#send(events);
    if (work) return;
    for (const id of aborts) this.#inFlight.abort(id);
    for (const task of tasks) this.#start(task, held);
  }

  #start(task: Task, { run, sandboxed }: Held): void {
    const { id } = task;
    const isQueued = task.type === 'call' && queueOf(this.#context.toolbox, task, sandboxed) !== undefined;
    // The engine withdraws the calls that were queued when the run began to end, but this one was asked for in that very step.
    if (isQueued && run.snapshot.ending && !task.verify) {
      this.post({ message: { type: 'called', id, outcome: WITHDRAWN } });
      return;
    }
    const control = new TaskControl(this.#id, isQueued ? () => this.#recordSending(task) : undefined);
    this.#inFlight.start(placed(task, run, sandboxed), control, this.#trace);
  }

  /** Never resolves for a write that is held back. That stays queued in the store, and is sent after the next start. */
  #recordSending({ id, effect }: CallEffect): Promise<boolean> {
    return new Promise((onStored) => {
      if (effect === 'read' || !this.#context.holdsWritesBack()) this.post({ message: { type: 'sent', id }, onStored });
    });
  }

  #send(events: RunEvent[]): void {
    this.#sentSeq = events.at(-1)?.seq ?? this.#sentSeq;
    this.#trace?.record(events);
    this.#context.publish(this.#id, events);
  }

  /** After a turn: take the next, sleep until the engine's next deadline, or let go of the run. */
  #rest(): void {
    if (this.#stopped) return;
    const held = this.#held;
    if (this.#isShared || (held && isFinal(held.run.snapshot.status))) this.#held = undefined;
    if (this.#inbox.length > 0) this.#schedule();
    else if (held?.run.snapshot.status === 'running' && !this.#isShared) {
      // Set even with no deadline, since it is also what keeps the process alive while the run is running.
      this.#deadline.set(held.wakeAt ?? Infinity);
    } else {
      this.#stopped = true;
      this.#deadline.clear();
      this.#inFlight.abortAll();
      this.#trace?.end(held?.run.snapshot.status);
      const own = this.#waiters.length === 1 ? this.#own : undefined;
      const view = held && own && viewOf({ header: own.header, snapshot: held.run.snapshot }, own.story);
      for (const waiter of this.#waiters) waiter.resolve(view);
      this.#context.release(this.#id, held?.wakeAt ?? null);
    }
  }

  /** A caller is told that the request failed. Replies are kept, and applied again to what the store holds. */
  #retryLater(letters: Letter[], cause: unknown): void {
    const isUnborn = this.#ownVersion === 0 && letters.some(({ birth }) => birth);
    const what = isUnborn ? 'could not be started' : 'is held up, and goes on from its last stored step once it can';
    const message = `Run ${this.#id} ${what}: ${messageOf(cause)}`;
    const error = new RuntimeError('stalled', message, { runId: this.#id, cause });
    this.#context.report(error);
    const replies = letters.filter(({ caller, message: { type } }) => !caller && type !== 'tick' && type !== 'recover');
    for (const { caller } of letters) caller?.reject(error);
    this.#inbox = [...replies, { message: { type: 'tick' } }, ...this.#inbox];

    this.#deadline.clear();
    this.#retry = setTimeout(() => this.#schedule(), retryDelayMs(++this.#failures));
    if (this.#failures < PATIENCE) return;
    this.#retry.unref();
    for (const waiter of this.#waiters.splice(0)) waiter.reject(error);
  }
}
