// The only ways by which a graph's text enters generated code. Each keeps it text, whatever it holds.
import type { Json } from '@interlock/shared';

/** What would end a line, or make the code read differently from how it runs. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function quoted(text: string): string {
  const inside = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${inside.replace(UNSEEN, escaped)}'`;
}

/** The key of a property. A reserved word is allowed there. */
export function key(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : quoted(name);
}

/** A value on one line. It is also the type that has only this value. */
export function literal(value: Json): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const members = Object.entries(value).map(([name, member]) => `${key(name)}: ${literal(member)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** A doc comment with its line break, or nothing for a blank text. An `@` could start a tag or a compiler directive. */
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
