// Says which values a run can be found by. They are read from its events, in which every secret is already masked.
import { type Json, MASK, type RunEvent } from '@interlock/shared';

/** A longer text is prose or data, and nobody searches for it whole. */
const LONGEST_TERM = 200;
/** One input, or one call's arguments or result, gives at most this many terms, so that a large reply stays cheap. */
const MOST_TERMS = 1000;
/** Only this much of a text is searched for words. */
const WORDS_WITHIN = 2000;
/** A run of letters and digits, which may have such marks inside as references, amounts and emails have. */
const WORD = /[\p{L}\p{N}]+(?:[-_./@+][\p{L}\p{N}]+)*/gu;

/** Returns the form in which a value is indexed and looked up. */
export const termOf = (text: string): string => text.trim().toLowerCase();

function addText(terms: Set<string>, text: string): void {
  if (text === MASK) return;
  if (text.length <= LONGEST_TERM) terms.add(termOf(text));
  if (!/\s/.test(text)) return;
  for (const word of text.slice(0, WORDS_WITHIN).match(WORD) ?? []) if (/[\d@]/.test(word)) terms.add(termOf(word));
}

function addValue(terms: Set<string>, value: Json | undefined, most = terms.size + MOST_TERMS): void {
  if (typeof value === 'string') addText(terms, value);
  else if (typeof value === 'number') terms.add(String(value));
  else if (value && typeof value === 'object') {
    for (const part of Object.values(value)) {
      if (terms.size >= most) return;
      addValue(terms, part, most);
    }
  }
}

/**
 * Lists the terms of a run's input, and of the arguments, keys and results of its writes. `earlierWrites` has the ids
 * of the writes that started before these events.
 */
export function searchTermsOf(events: readonly RunEvent[], earlierWrites: readonly string[] = []): string[] {
  const terms = new Set<string>();
  const writes = new Set(earlierWrites);
  for (const event of events) {
    if (event.type === 'run.started') addValue(terms, event.input);
    else if (event.type === 'call.ended' && writes.has(event.call)) addValue(terms, event.result);
    else if (event.type === 'call.started' && event.effect !== 'read') {
      writes.add(event.call);
      terms.add(event.key);
      addValue(terms, event.args);
    }
  }
  terms.delete('');
  return [...terms];
}
