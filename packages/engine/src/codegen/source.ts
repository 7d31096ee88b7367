// A graph's text enters generated code only through these functions, which escape it so that it can never run as code.
import type { Json } from '@interlock/shared';

/** Matches characters that would end a line, or make the code look different from how it runs. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function quoted(text: string): string {
  const inside = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${inside.replace(UNSEEN, escaped)}'`;
}

/** Writes the key of a property, quoted if necessary. A reserved word needs no quotes there. */
export function key(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : quoted(name);
}

/** Writes a value on one line. The same text also serves as its literal type. */
export function literal(value: Json): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const members = Object.entries(value).map(([name, member]) => `${key(name)}: ${literal(member)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** Writes a doc comment, or nothing for a blank text. An `@` is escaped, as it could start a compiler directive. */
export function comment(text = ''): string {
  const line = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(UNSEEN, escaped)
    .replaceAll('*/', '*\\/')
    .replaceAll('@', '\\@');
  return line && `/** ${line} */\n`;
}

export function block(members: string[]): string {
  return members.length > 0 ? `{\n${members.join('\n').replace(/^/gm, '  ')}\n}` : '{}';
}
