import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, pino } from 'pino';
import { outageIn } from '../errors.ts';

const PROBE_EVERY_MS = 1000;

/** While the database is away, every request and every retry fails. This logs two lines for them all: it went, and it is back. */
export class OutageLog {
  /** Logs as the given logger does, but for an error whose `err` comes from an outage. */
  readonly logger: Logger;
  readonly #log: Logger;
  readonly #ping: () => Promise<unknown>;
  /** Since the outage began. 0 while there is none. */
  #failures = 0;
  #closed = false;

  constructor(logger: Logger, ping: () => Promise<unknown>) {
    // Pino's default appends each cause's message, and our messages have them already.
    this.#log = logger.child({}, { serializers: { err: pino.stdSerializers.errWithCause } });
    this.#ping = ping;
    this.logger = Object.assign(this.#log.child({}), {
      error: (about: { err?: unknown }, message?: string): void => {
        const outage = outageIn(about.err);
        if (!outage) this.#log.error(about, message);
        else if (++this.#failures === 1) void this.#follow(outage);
      },
    });
  }

  close(): void {
    this.#closed = true;
  }

  async #follow(outage: Error): Promise<void> {
    const began = Date.now();
    this.#log.error(outage.message);
    while (!(await this.#isBack())) if (this.#closed) return;
    const seconds = Math.round((Date.now() - began) / 1000);
    this.#log.warn({ seconds, failures: this.#failures }, 'The database is available again');
    this.#failures = 0;
  }

  /** A database that answers a ping while work still fails, as a standby does, is not back. */
  async #isBack(): Promise<boolean> {
    const before = this.#failures;
    await sleep(PROBE_EVERY_MS, undefined, { ref: false });
    try {
      await this.#ping();
      return this.#failures === before;
    } catch {
      return false;
    }
  }
}
