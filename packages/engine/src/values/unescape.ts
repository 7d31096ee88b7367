/** A text with its escapes undone. `starts` maps each of its positions, and its end, to a position in the original. */
export interface Unescaped {
  text: string;
  starts: number[];
}

/** Matches an escape of JSON (at any depth), a URL (encoded once or twice), a form or HTML, or else plain text. */
const TOKEN =
  /\\+(?:u[\da-f]{4}|[nrtbf])?|(?:%(?:25)?[\da-f]{2}){1,4}?(?!%(?:25)?[89ab])|&#?\w{1,7};|(?<plain>[ -$'-*,-[\]-~]+)|./gisu;
const SHORT_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const ENTITIES: Record<string, string> = { '&quot;': '"', '&amp;': '&', '&apos;': "'", '&lt;': '<', '&gt;': '>' };

function decode(token: string): string {
  if (token.startsWith('\\')) {
    const code = token.replaceAll('\\', '');
    return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (SHORT_ESCAPES[code] ?? code);
  }
  if (token.length <= 2) return token;
  if (token.startsWith('%')) {
    const bytes = token.split('%').flatMap((byte) => (byte ? [Number.parseInt(byte.slice(-2), 16)] : []));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  }
  const code = /^&#(?:\d+|x[\da-f]+);$/i.test(token) ? Number(`0${token.slice(2, -1)}`) : Infinity;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[token] ?? token);
}

/**
 * Normalises a text so that it is the same however it was escaped. The result is in lower case, with a space for each
 * plus sign. Backslashes are removed, since their number depends on how often the text was escaped.
 */
export function unescaped(original: string): Unescaped {
  let text = '';
  const starts: number[] = [];
  let start = 0;
  for (const { 0: token, index, groups } of original.matchAll(TOKEN)) {
    const plain = (groups?.plain ?? decode(token)).toLowerCase().replace('+', ' ').replace('\\', '');
    text += plain;
    for (let at = 0; at < plain.length; at++) starts.push(groups?.plain && at > 0 ? index + at : start);
    // A backslash that is left out belongs to the character after it.
    if (plain) start = index + token.length;
  }
  starts.push(start);
  return { text, starts };
}
