import { isAscii } from 'node:buffer';
import { TextDecoder } from 'node:util';

/**
 * Thrown for bytes that are not readable text. Its message continues a sentence that names what was read.
 *
 * @example
 * try {
 *   return decodeText(bytes);
 * } catch (thrown) {
 *   if (thrown instanceof UnreadableText) return error(`The file ${thrown.message}.`);
 *   throw thrown;
 * }
 */
export class UnreadableText extends Error {}

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

/** The type and subtype of a `Content-Type`, in lower case. */
export const mediaTypeOf = (contentType?: string | null): string =>
  (contentType?.split(';')[0] ?? '').trim().toLowerCase();

/** As on the web, a byte order mark wins over the header. */
function charsetOf(bytes: Uint8Array, contentType?: string | null): string {
  const start = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  const [, marked] = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark)) ?? [];
  return marked ?? /;\s*charset\s*=\s*["']?([^\s;,"']{1,40})/i.exec(contentType ?? '')?.[1] ?? 'utf-8';
}

function decoderFor(charset: string): TextDecoder {
  try {
    return new TextDecoder(charset, { fatal: true });
  } catch {
    throw new UnreadableText(`has the unknown charset "${charset}"`);
  }
}

/**
 * Decodes a body in its declared charset, or in UTF-8 if it declares none. Throws `UnreadableText` if that fails.
 *
 * @example
 * const text = decodeText(new Uint8Array(await response.arrayBuffer()), response.headers.get('Content-Type'));
 */
export function decodeText(bytes: Uint8Array, contentType?: string | null): string {
  const charset = charsetOf(bytes, contentType);
  const decoder = decoderFor(charset);
  const invalid = (): Error => new UnreadableText(`is not valid text in the charset "${charset}"`);
  // `TextDecoder` reads ASCII as windows-1252, in which no byte is invalid, so ASCII is checked here.
  if (/ascii/i.test(charset) && !isAscii(bytes)) throw invalid();
  try {
    // Without `stream`, Node 20 and 22 read windows-1252 as ISO-8859-1, and lose its € and its quotation marks.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw invalid();
  }
}
