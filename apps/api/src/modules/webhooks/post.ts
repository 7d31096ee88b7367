import { createHmac } from 'node:crypto';
import { type Config, retryAfterMs } from '@interlock/runtime';
import type { RunNotice } from '@interlock/shared';

export type WebhookConfig = NonNullable<Config['webhook']>;

export interface Failure {
  /** Never the URL, which may hold a token. */
  reason: string;
  retryAfterMs?: number;
}

/** The headers of the Standard Webhooks scheme. The id is the same for every attempt, and the time is the attempt's. */
function signed(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

/** One attempt. Only a 2xx counts as delivered, and a redirect is not followed. */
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
