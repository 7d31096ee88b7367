/**
 * Converts a `Retry-After` header, which is a number of seconds or a date, to milliseconds from now.
 *
 * @example
 * return error('Busy.', { transient: true, retryAfterMs: retryAfterMs(response.headers.get('Retry-After')) });
 */
export function retryAfterMs(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const ms = /^\d{1,9}(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, Math.ceil(ms));
}
