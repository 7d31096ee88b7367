import { isJsonObject, type Json, type JsonObject, type RunSummary, readNumber, spaced } from '@interlock/shared';
import { grouped } from './digits.ts';

/** Formats a value on one line, as a person would write it. */
export function plain(value: Json | undefined): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value === '' ? 'empty text' : value;
  if (typeof value === 'number') return grouped(value);
  const parts = Array.isArray(value) ? value.map(nested) : [plainFields(value)];
  return parts.join(', ') || 'none';
}

const nested = (value: Json): string =>
  Array.isArray(value) || isJsonObject(value) ? `(${plain(value)})` : plain(value);

/**
 * Formats numeric fields the way `text` writes them, so that "₹1,20,000" in a question is not shown as 120,000 below
 * it.
 */
export function asWrittenIn(text: string, fields: JsonObject): JsonObject {
  const written = new Map(text.match(/\d+(,\d+)+(\.\d+)?/g)?.map((digits) => [readNumber(digits).number, digits]));
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, (typeof value === 'number' && written.get(value)) || value]),
  );
}

export function plainFields(fields: JsonObject): string {
  return Object.entries(fields)
    .map(([name, value]) => `${spaced(name)}: ${nested(value)}`)
    .join(', ');
}

/** Formats a run's input on one line. An input that is a single text is shown without its field's name. */
export function plainInput({ input = {}, amounts }: Partial<Pick<RunSummary, 'input' | 'amounts'>>): string {
  const [first, ...others] = Object.values(input);
  return (
    (typeof first === 'string' && others.length === 0 ? first : plainFields({ ...input, ...amounts })) || 'No input'
  );
}

/** Formats a time of day, adding the date unless it is today. */
export function formatTime(at: number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: 'short' } : { dateStyle: 'medium', timeStyle: 'short' });
}

export { duration, sentenceCase } from '@interlock/shared';

/** Says whether a run that ended `unknown` has been settled. */
export const settlementWord = ({ settlement }: RunSummary): string => (settlement ? 'Settled' : 'Not settled');
