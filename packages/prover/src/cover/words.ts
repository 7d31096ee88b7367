import { nodesAt, type Plan } from '@interlock/engine';
import type { Fact, Json, RunResult, Status } from '@interlock/shared';

const LONGEST_VALUE = 48;

export const spaced = (name: string): string => name.replaceAll('_', ' ').trim();

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function titleAt(plan: Plan, path: string): string {
  return nodesAt(plan, path)[0]?.source.label?.trim() || capitalised(spaced(path.replaceAll('/', ' / ')));
}

export function clipped(text: string, most = LONGEST_VALUE): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/** These find how the graph formats a field, as in `₹{{ amount }}` and `{{ formatNumber(amount, 'en-IN') }}`. */
const SIGNED = /(\p{Sc})\{\{\s*(?:formatNumber\(\s*)?(\w+)/gu;
const GROUPED = /formatNumber\(\s*(\w+)\s*,\s*\\?['"]([a-z]{2}(?:-[A-Z]{2})?)\\?['"]/g;

export type ValueFormatter = (name: string, value: Json | undefined) => string;

/** Returns a function that formats a field's value the way the graph's own templates do. */
export function formatterFor({ graphs }: Plan): ValueFormatter {
  const texts = JSON.stringify([...graphs.values()].map(({ graph }) => graph.nodes));
  const signs = new Map([...texts.matchAll(SIGNED)].map(([, sign, field]) => [field, sign]));
  const locales = new Map([...texts.matchAll(GROUPED)].map(([, field, locale]) => [field, locale]));
  return (name, value) => {
    if (value === undefined) return 'nothing';
    if (typeof value === 'string') return /^\w{1,24}$/.test(value) ? value : `“${clipped(value)}”`;
    if (typeof value !== 'number') return clipped(JSON.stringify(value));
    const field = name.replace(/^args\./, '');
    return (
      (signs.get(field) ?? '') + value.toLocaleString(locales.get(field) ?? 'en-US', { maximumSignificantDigits: 17 })
    );
  };
}

/** Words a fact, as in `amount ₹50,000`, `payee known` or `payee known (no)`. */
export function factWords(format: ValueFormatter, { text, value }: Pick<Fact, 'text' | 'value'>): string {
  const name = /^[\w.]+$/.test(text) ? spaced(text.replace(/^args\./, '')) : text;
  if (typeof value === 'boolean') return value ? name : `${name} (no)`;
  return `${name} ${format(text, value)}`;
}

const ENDINGS: Record<Status, string> = {
  running: 'still running',
  waiting: 'left waiting',
  succeeded: 'succeeded',
  no_result: 'no result',
  refused: 'refused',
  exhausted: 'exhausted',
  unknown: 'outcome unknown',
  failed: 'failed',
  blocked: 'blocked',
  cancelled: 'cancelled',
};

/** Returns the label of the end that a run reached, or else its status, and says if a call made it `unknown`. */
export function endingOf(plan: Plan, { status, cause, end, brokenRules }: RunResult): string {
  const place = end === undefined ? ENDINGS[cause ?? status] : titleAt(plan, end);
  const ending = brokenRules.length > 0 ? `blocked by ${brokenRules.join(' and ')}` : place;
  return cause ? `${ending}, ${ENDINGS.unknown}` : ending;
}
