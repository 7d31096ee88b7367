import { EventSourceParserStream } from 'eventsource-parser/stream';

/**
 * A stream of server-sent events in which each event's data has been through `rewrite`. Such a stream is always UTF-8,
 * and other bytes break it off, where an SDK's own decoder would put U+FFFD in their place.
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
