import { type Config, retryAfterMs } from '@interlock/runtime';
import type { RunNotice } from '@interlock/shared';
import { standardSignature } from '../../platform/standard-webhooks.ts';

export type WebhookConfig = NonNullable<Config['webhook']>;

export interface Failure {
  /** The reason is logged, so it leaves out the URL, which may hold a token. */
  reason: string;
  retryAfterMs?: number;
}

/** Builds the Standard Webhooks headers. The id is the same for every attempt, and the timestamp is new each time. */
function signed(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': standardSignature(secret, id, timestamp, body),
  };
}

/** Makes one attempt to deliver a notice. Only a 2xx status counts as delivered, and redirects are not followed. */
export async function post(config: WebhookConfig, notice: RunNotice, stop: AbortSignal): Promise<Failure | undefined> {
  const body = JSON.stringify(notice);
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), config.timeoutMs);
  try {
    const response = await fetch(config.url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...signed(config.secret, notice.id, body) },
      body,
      redirect: 'manual',
      signal: AbortSignal.any([stop, overdue.signal]),
    });
    await response.body?.cancel();
    if (response.ok) return undefined;
    return { reason: `HTTP ${response.status}`, retryAfterMs: retryAfterMs(response.headers.get('Retry-After')) };
  } catch (thrown) {
    if (overdue.signal.aborted) return { reason: `no answer within ${config.timeoutMs} ms` };
    return { reason: (thrown as { cause?: NodeJS.ErrnoException }).cause?.code ?? 'no connection' };
  } finally {
    clearTimeout(timer);
  }
}
