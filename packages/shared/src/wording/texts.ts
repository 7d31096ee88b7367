import type { GraphDocument } from '../document/graph.ts';
import { currencyOf } from '../schemas/currencies.ts';
import type { JsonObject } from '../schemas/json.ts';
import type { ValueSchema } from '../schemas/value-schema.ts';
import { formatMoney, moneyIn } from './money.ts';

/** The start of the message with which a step fails when the server lacks its model. */
export const NO_MODEL = 'No model is configured';

/** Finds the locale of a call such as `formatNumber(amount, 'en-IN')` in a document's JSON text. */
const FORMATTED = /format(?:Number|Money)\([^{}]*?,\s*\\?['"]([a-z]{2,3}(?:-[A-Z]{2})?)\\?['"]/;

type Texts = Pick<GraphDocument, 'nodes' | 'subgraphs'>;

/** An edit keeps most nodes, so each is searched only once. */
const locales = new WeakMap<object, string | undefined>();

function remembered(part: object, find: () => string | undefined): string | undefined {
  if (!locales.has(part)) locales.set(part, find());
  return locales.get(part);
}

/** Finds the first locale in which a graph formats a number, so that text about it can group digits alike. */
export function numberLocaleOf({ nodes, subgraphs = {} }: Texts): string | undefined {
  const inNode = (node: object): string | undefined =>
    remembered(node, () => FORMATTED.exec(JSON.stringify(node))?.[1]);
  const own = remembered(nodes, () => nodes.map(inNode).find(Boolean));
  return own ?? Object.values(subgraphs).map(numberLocaleOf).find(Boolean);
}

const formats = new Map<string, Intl.NumberFormat>();

/** Writes a number, which is money if its schema has a `currency`. */
export type NumberWriter = (value: number, schema?: ValueSchema) => string;

/** Writes numbers as the graph's own texts do, or else in groups of three. It is the same on every machine. */
export function numberFormatOf(graph: Texts): NumberWriter {
  const locale = numberLocaleOf(graph) ?? 'en-US';
  const format = formats.get(locale) ?? new Intl.NumberFormat(locale, { maximumSignificantDigits: 17 });
  formats.set(locale, format);
  return (value, schema) => {
    const currency = currencyOf(schema);
    return currency && Number.isSafeInteger(value) ? formatMoney(value, currency, locale) : format.format(value);
  };
}

/**
 * Picks the values that hold money, and writes their amounts out as the graph's own texts would. Whoever shows the
 * values puts these over them, and so needs no schema.
 */
export function amountsIn(
  values: JsonObject,
  schemas: ValueSchema['properties'],
  graph: Texts,
): JsonObject | undefined {
  return moneyIn(values, schemas, () => numberLocaleOf(graph) ?? 'en-US');
}
