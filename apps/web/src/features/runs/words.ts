import { isJsonObject, type Json, type JsonObject, type RunSummary, readNumber, type Test } from '@interlock/shared';
import { grouped } from '../../state/digits.ts';

/** A value as a person would write it, in one line. */
export function plain(value: Json | undefined): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value === '' ? 'empty text' : value;
  // A year or a port reads better without a separator.
  if (typeof value === 'number') return Math.abs(value) < 10_000 ? String(value) : grouped(value);
  const parts = Array.isArray(value) ? value.map(nested) : [plainFields(value)];
  return parts.join(', ') || 'none';
}

const nested = (value: Json): string =>
  Array.isArray(value) || isJsonObject(value) ? `(${plain(value)})` : plain(value);

/** Numbers as a text writes them, so that "₹1,20,000" in a question is not 120,000 under it. */
export function asWrittenIn(text: string, fields: JsonObject): JsonObject {
  const written = new Map(text.match(/\d+(,\d+)+(\.\d+)?/g)?.map((digits) => [readNumber(digits).number, digits]));
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, (typeof value === 'number' && written.get(value)) || value]),
  );
}

export function plainFields(fields: JsonObject): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${nested(value)}`)
    .join(', ');
}

/** A run's input in one line: a lone text speaks for itself. */
export function plainInput(input: JsonObject): string {
  const [first, ...others] = Object.values(input);
  return (typeof first === 'string' && others.length === 0 ? first : plainFields(input)) || 'No input';
}

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

/** `250 ms`, `10.5 s`, `23 h 59 min`. */
export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 60_000) return `${Math.floor(ms / 100) / 10} s`;
  const largest = UNITS.findIndex(([, size]) => ms >= size);
  return UNITS.slice(largest, largest + 2)
    .map(([unit, size], index) => {
      const count = Math.floor((index === 0 ? ms : ms % (UNITS[largest]?.[1] ?? 1)) / size);
      return count === 0 ? '' : `${count} ${unit}`;
    })
    .join(' ')
    .trim();
}

/** The time of day, with the date unless it is today's. */
export function moment(at: number): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: 'short' } : { dateStyle: 'medium', timeStyle: 'short' });
}

export { sentenceCase } from '@interlock/shared';

const OPERATORS: Record<string, string> = {
  '&&': ' and ',
  '||': ' or ',
  '==': ' is ',
  '!=': ' is not ',
  '>=': '≥',
  '<=': '≤',
  '!': 'not ',
  true: 'yes',
  false: 'no',
};

/** Text literals are matched first, so that nothing inside one is taken for an operator. */
const TOKEN =
  /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\s*(?:&&|\|\||==|!=)\s*|>=|<=|!|(?<![\w.])(?:true|false)\b|(?<![\w.])\d{5,15}(?![\w.])/g;

function inWords(source: string): string {
  return source.replace(
    TOKEN,
    (token) => OPERATORS[token.trim()] ?? (/^\d/.test(token) ? plain(Number(token)) : token),
  );
}

/** What the card of the node with this id says. */
type NameOf = (id: string) => string;

/** `calls('pay')` → `calls of pay`, `args.amount` → `the call’s amount`, `passed('otp.ok')` → `passed “Code” by ok`. */
function nameInWords(text: string, nameOf: NameOf): string {
  const [, verb, id, port] = /^(passed|visited)\(\s*['"](\w+)(?:\.(\w+))?['"]\s*\)$/.exec(text) ?? [];
  if (id !== undefined) return `${verb} “${nameOf(id)}”${port ? ` by ${port}` : ''}`;
  return text
    .replace(/^(\w+)\(\s*['"](.*)['"]\s*\)$/, '$1 $2')
    .replace(/^calls /, 'calls of ')
    .replace(/^args\./, 'the call’s ');
}

interface ConditionPart {
  start: number;
  text: string;
  /** Set where the text is something that the condition read. */
  value?: string;
}

const NEGATION = /!\s*$/;

/** A condition in words, cut at each value that it read. */
export function conditionParts({ expression, facts }: Test, nameOf: NameOf = (id) => id): ConditionPart[] {
  const parts: ConditionPart[] = [];
  let at = 0;
  for (const { start, end, text, value } of facts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at) continue;
    const before = expression.slice(at, start);
    // "not known: no" would be a double negative, so `!known` reads as `known == false` does.
    const isNegated = typeof value === 'boolean' && NEGATION.test(before);
    parts.push(
      { start: at, text: inWords(isNegated ? before.replace(NEGATION, '') : before) },
      { start, text: nameInWords(text, nameOf), value: plain(value) },
      { start: end, text: isNegated ? ' is no' : '' },
    );
    at = end;
  }
  parts.push({ start: at, text: inWords(expression.slice(at)) });
  return parts.filter(({ text }) => text !== '');
}

/** `amount (75,000) > balance (1,50,000)`. */
export function filledCondition(test: Test): string {
  return conditionParts(test)
    .map(({ text, value }) => (value === undefined ? text : `${text} (${value})`))
    .join('');
}

/** For a run that ended `unknown`. */
export const settlementWord = ({ settlement }: RunSummary): string => (settlement ? 'Settled' : 'Not settled');
