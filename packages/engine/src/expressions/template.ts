import type { Expression } from './expression.ts';
import { ExpressionError } from './references.ts';

export type Template = (string | Expression)[];

/** An expression in a template, and the offset at which it stands there. */
export interface Hole {
  source: string;
  offset: number;
}

/** Finds the `}}` that closes an expression, skipping any inside a string or at the end of a map literal. */
function closingOf(text: string, from: number): number {
  let depth = 0;
  let quote: string | undefined;
  for (let index = from; index < text.length; index++) {
    const mark = text[index];
    if (quote) {
      if (mark === '\\') index++;
      else if (mark === quote) quote = undefined;
    } else if (mark === '"' || mark === "'") quote = mark;
    else if (mark === '{') depth++;
    else if (mark === '}' && depth > 0) depth--;
    else if (text.startsWith('}}', index)) return index;
  }
  throw new ExpressionError('A {{ has no closing }}. Add it, or close the quote inside.', {
    start: from - 2,
    end: text.length,
  });
}

export function splitTemplate(text: string): (string | Hole)[] {
  const parts: (string | Hole)[] = [];
  let from = 0;
  for (let opening = text.indexOf('{{'); opening >= 0; opening = text.indexOf('{{', from)) {
    const offset = opening + 2;
    const closing = closingOf(text, offset);
    parts.push(text.slice(from, opening), { source: text.slice(offset, closing), offset });
    from = closing + 2;
  }
  return [...parts, text.slice(from)];
}
