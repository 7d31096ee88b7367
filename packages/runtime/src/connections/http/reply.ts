import { type CallOutcome, parseExactJson } from '@interlock/engine';
import { type Attempt, inDoubt, tooLarge } from '../adapter.ts';
import { decodeText, mediaTypeOf, UnreadableText } from './decode.ts';
import { describeAnswer } from './failure.ts';
import { readAtMost } from './fetch.ts';

const BINARY_TYPE = /^(?:(?:image|audio|video|font)\/(?!.*\+xml$)|application\/(?:pdf|zip|gzip|(?:x-)?protobuf)$)/;
/** Control characters other than tab, line and page breaks and escape. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding control characters is the purpose
const BINARY_CHARACTER = /[\0-\x08\x0e-\x1a\x1c-\x1f]/;
const HTML_TYPES = ['text/html', 'application/xhtml+xml'];
const TAG = /<[a-z!]/i;
const PAGE_TAG = /<(?:!doctype html|html|head|meta|script)[\s>]/i;
/** XML replies have elements of these names too, but do not begin with one. */
const PAGE_START = /^\s*<(?:body|title|h[1-6]|div|p|center)[\s>]/i;
const PROBLEM_TYPES = ['application/problem+json', 'application/problem+xml'];

function textOf(bytes: Uint8Array, contentType: string | null): string {
  const type = mediaTypeOf(contentType);
  const text = BINARY_TYPE.test(type) && bytes.length > 0 ? undefined : decodeText(bytes, contentType);
  if (text !== undefined && !BINARY_CHARACTER.test(text)) return text;
  throw new UnreadableText(`is binary (${type || 'of no declared type'}, ${bytes.length} bytes)`);
}

/** Many servers label any text `text/html`, even "OK", so the type alone does not show that a reply is a web page. */
function isWebPage(text: string, type: string): boolean {
  if (HTML_TYPES.includes(type)) return TAG.test(text);
  const start = text.slice(0, 1024);
  return PAGE_START.test(start) || (text.trimStart().startsWith('<') && PAGE_TAG.test(start));
}

/**
 * Returns the text of an error response, or '' if it cannot be read. It never throws, because the status still counts.
 */
export async function explanationIn(response: Response, limit: number): Promise<string> {
  try {
    const bytes = await readAtMost(response, limit);
    return bytes ? textOf(bytes, response.headers.get('Content-Type')) : '';
  } catch {
    return '';
  }
}

/** What is known of the request that a reply answers. */
interface Asked {
  method: string;
  /** The request's `Accept` header. */
  accept: string;
  wasRedirected: boolean;
}

/** The outcome of an attempt that was answered with a 2xx status. */
export async function outcomeOfSuccess(
  response: Response,
  attempt: Attempt,
  limit: number,
  { method, accept, wasRedirected }: Asked,
): Promise<CallOutcome> {
  const bytes = await readAtMost(response, limit);
  if (!bytes) return tooLarge(limit);
  const contentType = response.headers.get('Content-Type');
  let text: string;
  try {
    text = textOf(bytes, contentType);
  } catch (thrown) {
    if (!(thrown instanceof UnreadableText)) throw thrown;
    return inDoubt(attempt, `The backend's reply ${thrown.message}.`);
  }
  const type = mediaTypeOf(contentType);
  const mustConfirm = attempt.effect !== 'read' || attempt.lookUp;
  // A 207 (Multi-Status) says only in its body which parts have failed, and that may be all of them.
  if (PROBLEM_TYPES.includes(type) || (response.status === 207 && attempt.effect !== 'read')) {
    return inDoubt(attempt, describeAnswer(response.status, text));
  }
  // A GET may be redirected to a sign-in or a status page that answers in JSON, which only a schema tells from a result.
  if (wasRedirected && mustConfirm && method === 'GET' && !attempt.checksResult) {
    return inDoubt(attempt, 'The backend redirected, and the tool’s result has no required part to confirm it by.');
  }
  try {
    return { port: 'ok', value: parseExactJson(text.trim() || '{}') };
  } catch {
    const wantsPages = !mustConfirm && accept.includes('text/html');
    if (isWebPage(text, type) && !wantsPages) {
      return inDoubt(attempt, 'The backend answered with a web page, such as a sign-in page, and not with a result.');
    }
    if (wasRedirected && mustConfirm) {
      return inDoubt(attempt, `The backend redirected to a text, and not to a result: ${text.trim()}`);
    }
    if (!type.includes('json')) return { port: 'ok', value: { text } };
    return { port: 'ok', value: undefined, notJson: 'is not JSON, although its Content-Type says so' };
  }
}
