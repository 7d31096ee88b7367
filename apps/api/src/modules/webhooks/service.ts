import { setMaxListeners } from 'node:events';
import type { Delivery, Outbox } from '@interlock/runtime';
import type { Logger } from 'pino';
import { post, type WebhookConfig } from './post.ts';

const MAX_CONCURRENT = 16;
const POLL_MS = 250;
/** If the process dies during an attempt, the notice is due again this long after the attempt's timeout. */
const RETRY_MARGIN_MS = 2000;
const MAX_WAIT_MS = 86_400_000;

/** Posts the notices in the outbox. A notice is removed only once it is delivered or has used up its attempts. */
export class WebhookService {
  readonly #config: WebhookConfig;
  readonly #outbox: Outbox;
  readonly #logger: Logger;
  readonly #stop = new AbortController();
  readonly #attempts = new Set<Promise<void>>();
  readonly #timer: NodeJS.Timeout;
  #polling?: Promise<void>;

  constructor(config: WebhookConfig, outbox: Outbox, logger: Logger) {
    this.#config = config;
    this.#outbox = outbox;
    this.#logger = logger;
    setMaxListeners(0, this.#stop.signal);
    this.#timer = setInterval(() => this.#poll(), POLL_MS).unref();
  }

  /** Aborts the attempts in flight. They are made again at the next start. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#stop.abort();
    await this.#polling;
    await Promise.all(this.#attempts);
  }

  #poll(): void {
    if (this.#stop.signal.aborted || this.#attempts.size === MAX_CONCURRENT) return;
    this.#polling ??= this.#guarded(this.#startDue()).finally(() => {
      this.#polling = undefined;
    });
  }

  async #startDue(): Promise<void> {
    const now = Date.now();
    const due = await this.#outbox.take(
      now,
      now + this.#config.timeoutMs + RETRY_MARGIN_MS,
      MAX_CONCURRENT - this.#attempts.size,
    );
    for (const delivery of due) {
      const attempt = this.#guarded(this.#deliver(delivery)).finally(() => {
        this.#attempts.delete(attempt);
        this.#poll();
      });
      this.#attempts.add(attempt);
    }
  }

  async #deliver({ notice, attempts }: Delivery): Promise<void> {
    const failure = await post(this.#config, notice, this.#stop.signal);
    if (!failure) return this.#outbox.remove(notice.id);
    if (this.#stop.signal.aborted) return this.#outbox.postpone(notice.id, Date.now());

    const about = { runId: notice.data.runId, webhookId: notice.id, attempts, reason: failure.reason };
    const backoffMs = this.#config.backoffMs[attempts - 1];
    if (backoffMs === undefined) {
      this.#logger.error(about, 'A webhook could not be delivered, and is given up');
      return this.#outbox.remove(notice.id);
    }
    // The jitter keeps notices that failed together from coming back together.
    const waitMs = Math.max(backoffMs * (1 + Math.random() / 10), Math.min(failure.retryAfterMs ?? 0, MAX_WAIT_MS));
    this.#logger.warn(about, 'A webhook failed, and will be tried again');
    return this.#outbox.postpone(notice.id, Math.ceil(Date.now() + waitMs));
  }

  #guarded(work: Promise<void>): Promise<void> {
    return work.catch((err: unknown) => this.#logger.error({ err }, 'The outbox of webhooks failed'));
  }
}
