import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, pino } from 'pino';
import { outageIn } from '../errors.ts';

const PROBE_EVERY_MS = 1000;

/** During a database outage every request and retry fails. This logs only the outage's start and its end. */
export class OutageLog {
  /** A copy of the given logger that counts the errors caused by an outage instead of logging each one. */
  readonly logger: Logger;
  readonly #log: Logger;
  readonly #ping: () => Promise<unknown>;
  /** The number of errors since the outage began, or 0 if there is no outage. */
  #failures = 0;
  #closed = false;

  constructor(logger: Logger, ping: () => Promise<unknown>) {
    // Pino's default serializer appends each cause's message, which our messages already include.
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

  /** An outage ends when a ping succeeds and no other work has failed. A standby answers pings but refuses writes. */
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
