import {
  describeCondition,
  describeNode,
  describeTool,
  describeValue,
  nameOfRuleAt,
  nodesAt,
  type Plan,
} from '@interlock/engine';
import {
  capitalised,
  currencyOf,
  type Fact,
  type GraphDocument,
  type Json,
  numberFormatOf,
  period,
  type RunResult,
  type Status,
  titleOfField,
  titleOfNode,
} from '@interlock/shared';

const LONGEST_VALUE = 48;

export const spaced = (name: string): string => name.replaceAll('_', ' ').trim();

const SYMBOLS = new Map(Object.entries({ day: 'd', hour: 'h', minute: 'min', second: 's', millisecond: 'ms' }));

/** Writes a length of time exactly and briefly, as in `24 h` or `5 min 1 ms`. */
export const briefPeriod = (ms: number): string =>
  period(ms).replace(/([a-z]+?)s?\b/g, (word, unit) => SYMBOLS.get(unit) ?? word);

export function titleAt(plan: Plan, path: string): string {
  const [node] = nodesAt(plan, path);
  return node ? titleOfNode(node.source) : capitalised(spaced(path.replaceAll('/', ' / ')));
}

export function clipped(text: string, most = LONGEST_VALUE): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/** Finds the currency sign that the graph puts before a field, as in `₹{{ amount }}`. */
const SIGNED = /(\p{Sc})\{\{\s*(?:formatNumber\(\s*)?(\w+)/gu;

export type ValueFormatter = (name: string, value: Json | undefined) => string;

/** Returns a function that formats a field's value the way the graph's own templates do. */
export function formatterFor({ graph, graphs }: Plan): ValueFormatter {
  const texts = JSON.stringify([...graphs.values()].map(({ graph }) => graph.nodes));
  const signs = new Map([...texts.matchAll(SIGNED)].map(([, sign, field]) => [field, sign]));
  const number = numberFormatOf(graph);
  const fields = [...graphs.values()].flatMap(({ graph }) => Object.entries(graph.state));
  const amounts = new Map(fields.filter(([, schema]) => currencyOf(schema)));
  return (name, value) => {
    if (value === undefined) return 'nothing';
    if (typeof value === 'string') return /^\w{1,24}$/.test(value) ? value : `“${clipped(value)}”`;
    if (typeof value !== 'number') return clipped(describeValue(value, number));
    const field = name.replace(/^args\./, '');
    return amounts.has(field) ? number(value, amounts.get(field)) : (signs.get(field) ?? '') + number(value);
  };
}

/** Reads a fact that is a `since()`, whose value a trace holds in seconds, as in `1.5s`. */
export function ageIn({ text, value }: Pick<Fact, 'text' | 'value'>): { node: string; ms: number } | undefined {
  const [, node] = /^since\s*\(\W+(\w+)/.exec(text) ?? [];
  return node && typeof value === 'string' ? { node, ms: Math.round(Number.parseFloat(value) * 1000) } : undefined;
}

/** Words a fact, as in `amount ₹50,000` or `payee known is no`. Without a graph, it cannot use titles. */
export function factWords(
  format: ValueFormatter,
  { text, value }: Pick<Fact, 'text' | 'value'>,
  graph: Pick<GraphDocument, 'nodes' | 'state'> = { nodes: [] },
): string {
  if (typeof value === 'boolean') return describeCondition(text, graph, { holds: value });
  if (/^now\s*\(/.test(text)) return `the time ${value}`;
  const age = ageIn({ text, value });
  if (age) return `${briefPeriod(age.ms)} since ${describeNode(graph, age.node)}`;
  const [, tool] = /^calls\W+(\w+)/.exec(text) ?? [];
  const name = tool ? `calls of ${describeTool(tool)}` : titleOfField(text.replace(/^args\./, ''), graph.state?.[text]);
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
  const ending =
    brokenRules.length > 0 ? `blocked by ${brokenRules.map((id) => nameOfRuleAt(plan, id)).join(' and ')}` : place;
  return cause ? `${ending}, ${ENDINGS.unknown}` : ending;
}
