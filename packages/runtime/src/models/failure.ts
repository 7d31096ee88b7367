import { APICallError } from '@ai-sdk/provider';
import { isJsonObject } from '@interlock/shared';
import { partsOf, scrub } from '../config/credentials.ts';
import type { ModelSettings } from '../config/models.ts';
import { retryAfterMs } from '../connections/http/retry-after.ts';
import { messageOf } from '../errors.ts';
import type { Completion } from './types.ts';

const LONGEST_DETAIL = 400;

/** A server may quote a key that it rejects, and `fetch` quotes a header that it cannot send. */
function withoutCredentials(text: string, { apiKey = '', headers = {} }: ModelSettings): string {
  const credentials = [apiKey, ...Object.values(headers)].flatMap((value) => [value.trim(), ...partsOf(value.trim())]);
  return scrub(text, credentials.filter(Boolean));
}

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in `cause`. */
function detailOf(thrown: unknown): string {
  if (thrown instanceof Error && thrown.cause instanceof Error) return detailOf(thrown.cause) || thrown.message;
  return isJsonObject(thrown) && typeof thrown.message === 'string' ? thrown.message : messageOf(thrown);
}

/** `began` is whether the server had started to reply. */
export function failureOf(
  name: string,
  settings: ModelSettings,
  thrown: unknown,
  began: boolean,
): NonNullable<Completion['failure']> {
  const call = APICallError.isInstance(thrown) ? thrown : undefined;
  const status = call?.statusCode !== undefined && call.statusCode >= 400 ? call.statusCode : undefined;
  const what = status ? `answered ${status}` : began ? 'broke off' : 'could not be reached';
  const detail = withoutCredentials(status ? messageOf(call) : detailOf(thrown), settings).slice(0, LONGEST_DETAIL);
  return {
    message: `The model "${name}" ${what}: ${detail}`,
    transient: status ? call?.isRetryable === true : began || call !== undefined,
    retryAfterMs: retryAfterMs(call?.responseHeaders?.['retry-after']),
  };
}
