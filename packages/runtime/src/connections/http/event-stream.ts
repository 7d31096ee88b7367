import { EventSourceParserStream } from 'eventsource-parser/stream';

/**
 * Passes the data of each server-sent event through `rewrite`. Bytes that are not valid UTF-8 fail the stream, whereas
 * an SDK's own decoder would silently replace them with U+FFFD.
 */
export function rewriteEvents(
  body: ReadableStream<Uint8Array>,
  rewrite: (data: string) => string,
): ReadableStream<Uint8Array> {
  let retry = '';
  const parser = new EventSourceParserStream({
    onRetry(ms): void {
      retry = `retry: ${ms}\n`;
    },
  });
  const writer = new TransformStream<{ id?: string; event?: string; data: string }, Uint8Array>({
    transform({ id, event, data }, controller): void {
      const fields = `${retry}${id === undefined ? '' : `id: ${id}\n`}${event ? `event: ${event}\n` : ''}`;
      controller.enqueue(Buffer.from(`${fields}data: ${rewrite(data).replaceAll('\n', '\ndata: ')}\n\n`));
    },
  });
  return body
    .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }) as TransformStream<Uint8Array, string>)
    .pipeThrough(parser)
    .pipeThrough(writer);
}
