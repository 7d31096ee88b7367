import { messageOf } from '../../errors.ts';
import { MAX_CRASHES } from '../../stores/crashes.ts';
import type { ExecutorContext } from '../executor.ts';
import { REASONS, setAside } from '../set-aside.ts';

/** After a long outage many runs are due at once, and only this many are resumed at a time. */
const WAKE_AT_ONCE = 100;
/** A run is cleared of suspicion once it has been running for this long, has ended or is suspended. */
const HARMLESS_AFTER_MS = 30_000;
/** The crash count for a run that has no record yet. It includes the crash that may have cut the run off. */
const FIRST_COUNT = 2;
/** After any two crashes in a row many runs have `FIRST_COUNT`. Together they get only this long to run alone. */
const FIRST_ROUND_MS = 4000;

interface Watched {
  timer: NodeJS.Timeout;
  onHarmless?: () => void;
}

/**
 * Resumes stored runs, and finds the one that kills its process. A crash is recorded against each run before it is
 * resumed, and is cleared once the run has proved harmless. Runs that still have a record go first, one at a time and
 * highest count first, so that the next crash counts against as few runs as possible.
 */
export class CrashGuard {
  readonly #context: ExecutorContext;
  readonly #wake: (runId: string) => Promise<void>;
  readonly #watched = new Map<string, Watched>();
  /** The runs whose records have yet to be cleared. They are collected so that one write clears many. */
  readonly #harmless = new Set<string>();
  #clearing: Promise<void> = Promise.resolve();
  /** Resolves when the latest suspect has had its time alone. */
  #alone: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(context: ExecutorContext, wake: (runId: string) => Promise<void>) {
    this.#context = context;
    this.#wake = wake;
  }

  /** Resolves once each run has taken its first step, or is set aside. */
  async resume(runIds: string[]): Promise<void> {
    if (runIds.length === 0) return;
    await this.#clearing;
    const records = await this.#context.store.crashes?.all();
    const counted = runIds
      .filter((id) => !records?.get(id)?.isSetAside)
      .map((id) => ({ id, count: records?.get(id)?.count ?? 0 }));
    const suspects = counted.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
    for (const { id, count } of suspects) {
      const aloneMs = count > FIRST_COUNT ? HARMLESS_AFTER_MS : FIRST_ROUND_MS / suspects.length;
      if (count >= MAX_CRASHES) await setAside(this.#context, id, REASONS.crashes);
      else await this.#start([id], count + 1, aloneMs);
    }
    const others = counted.filter(({ count }) => count === 0).map(({ id }) => id);
    for (let start = 0; start < others.length; start += WAKE_AT_ONCE) {
      await this.#start(others.slice(start, start + WAKE_AT_ONCE), FIRST_COUNT);
    }
  }

  /** Clears the record of a run that has ended, is suspended or has been running for long enough. */
  noteHarmless(runId: string): void {
    const watched = this.#watched.get(runId);
    if (!watched) return;
    this.#watched.delete(runId);
    clearTimeout(watched.timer);
    if (this.#harmless.add(runId).size === 1) this.#clearing = this.#clearing.then(() => this.#clear());
    watched.onHarmless?.();
  }

  /** Clears the records of all watched runs, because an orderly close is not a crash. */
  stop(): Promise<void> {
    this.#stopped = true;
    for (const runId of this.#watched.keys()) this.noteHarmless(runId);
    return this.#clearing;
  }

  async #start(runIds: string[], count: number, aloneMs?: number): Promise<void> {
    await this.#alone;
    await this.#clearing;
    if (this.#stopped) return;
    const log = this.#context.store.crashes;
    await log?.record(runIds, count);
    if (this.#stopped) return log?.clear(runIds);
    for (const runId of log ? runIds : []) {
      const watched: Watched = { timer: setTimeout(() => this.noteHarmless(runId), HARMLESS_AFTER_MS).unref() };
      this.#watched.set(runId, watched);
      if (aloneMs === undefined) continue;
      this.#alone = new Promise((resolve) => {
        watched.onHarmless = resolve;
        setTimeout(resolve, aloneMs).unref();
      });
    }
    await Promise.all(runIds.map(this.#wake));
  }

  async #clear(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    const runIds = [...this.#harmless];
    this.#harmless.clear();
    await this.#context.store.crashes?.clear(runIds).catch((cause: unknown) => {
      this.#context.report(new Error(`The record of crashes could not be cleared: ${messageOf(cause)}`, { cause }));
    });
  }
}
