/**
 * A `fetch` that sends its request once. By itself, `fetch` follows redirects, and sends a request again when the
 * answer is 421 unless the body is a stream.
 */
export function fetchOnce(url: string | URL, init: RequestInit & { body?: string }): Promise<Response> {
  const once: RequestInit = { ...init, redirect: 'manual', credentials: 'omit' };
  if (init.method === 'GET' || init.method === 'HEAD') return fetch(url, once);
  const body = new Blob([init.body ?? '']);
  const headers = new Headers(init.headers);
  // A stream would otherwise be sent in chunks, which some servers do not take.
  headers.set('Content-Length', String(body.size));
  const streamed = { ...once, headers, body: body.stream(), duplex: 'half' as const };
  return fetch(url, streamed);
}

/** Reads a body, or stops and returns `undefined` once it exceeds `limit` bytes after decompression. */
export async function readAtMost({ body }: Response, limit: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
