import { type GraphNode, isJsonObject, type Json, type JsonObject, quoted } from '@interlock/shared';
import { describeField, describeTool } from '../naming/names.ts';
import type { CompileContext } from '../plan/compile-context.ts';
import { readField } from '../run/state/fields.ts';
import { TALLY, tallyOf } from '../run/state/tallies.ts';
import { textsIn } from '../values/plain.ts';
import type { Reader } from '../values/validate.ts';
import { asserts, normalised, quotesIn } from './text-matching.ts';
import { type AtSpecialist, agentOf, type Offer } from './toolbox.ts';

type Specialist = GraphNode<'specialist'>;

export function compileChecks(
  { checks = {}, reads, writes }: Specialist,
  context: CompileContext,
  offers: Map<string, Offer>,
): void {
  const among = (names: Iterable<string>): Map<string, true> => new Map([...names].map((name) => [name, true]));
  const [written, sources] = [among(writes), among([...reads, ...offers.keys()])];
  for (const key of ['required', 'quotes'] as const) {
    for (const [index, name] of (checks[key] ?? []).entries())
      context.find('field that it fills in called', written, name, ['checks', key, index]);
  }
  for (const [index, name] of (checks.context ?? []).entries())
    context.find('field that it reads, or tool that it has, called', sources, name, ['checks', 'context', index]);
  const tools = among([...context.unit.plan.tools.keys(), ...offers.keys()]);
  for (const [index, { tool, phrases }] of (checks.claims ?? []).entries()) {
    const path = ['checks', 'claims', index];
    if (context.find('tool', tools, tool, [...path, 'tool']) && !phrases.some(normalised))
      context.report('invalid-document', `Give a phrase that says that ${describeTool(tool)} ran.`, [
        ...path,
        'phrases',
      ]);
  }
}

/** Describes the checks for the prompt, so that the model can pass them at its first try. */
export function describeChecks({ checks = {} }: Specialist): string[] {
  const { required = [], context = [], quotes = [], claims = [] } = checks;
  const said = (names: string[], sentence: (listed: string) => string): string[] =>
    names.length > 0 ? [sentence(names.join(', '))] : [];
  return [
    ...said(required, (listed) => `Do not leave these blank: ${listed}.`),
    ...said(context, (listed) => `Answer only from what these give: ${listed}.`),
    ...said(
      quotes,
      (listed) => `Every quote in ${listed} must be copied word for word from the text that you were given.`,
    ),
    ...said(
      claims.map(({ tool }) => tool),
      (listed) => `Do not say that the work of one of these is done unless its call ended ok: ${listed}.`,
    ),
  ];
}

function isBlank(value: Json | undefined): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === undefined || value === null || (typeof value === 'object' && Object.values(value).every(isBlank));
}

/** Lists what a tool or a subgraph has returned in this visit, with one value for each successful call. */
function resultsOf(at: AtSpecialist, name: string): Json[] {
  return agentOf(at).messages.flatMap((message) =>
    message.role === 'tool' && message.tool === name && ['ok', 'succeeded'].includes(message.port)
      ? [[message.result ?? null, message.message ?? null]]
      : [],
  );
}

/** Returns the retrieved text. By default that is the tools' results, or the `reads` if there are no tools. */
function retrieved(at: AtSpecialist): Json[] {
  const { source, spec } = at.node;
  const { context = [] } = source.checks ?? {};
  const names = context.length > 0 ? context : spec.offers.size > 0 ? [...spec.offers.keys()] : source.reads;
  return names.flatMap((name) => (spec.offers.has(name) ? resultsOf(at, name) : [readField(at, name) ?? null]));
}

/** Returns the specialist's reason to refuse, if the sources in `checks.context` have given no text. */
export function emptyContext(at: AtSpecialist): string | undefined {
  const { context = [] } = at.node.source.checks ?? {};
  if (context.length === 0 || !isBlank(retrieved(at))) return undefined;
  const sources = context.map((name) =>
    at.node.spec.offers.has(name) ? describeTool(name) : describeField(at.graph.graph, name),
  );
  return `There is nothing to answer from: ${sources.join(' and ')} gave no text.`;
}

const NAMES_A_QUOTE = /(^|_)quot(e|ation)$|[a-z]Quot(e|ation)$/;

/** Finds the quotes in a value. With `isItem`, a whole text is a quote: it is in a list, or is named as one. */
function quotesOf(value: Json | undefined, isItem = false): string[] {
  if (typeof value === 'string') return isItem ? [value] : quotesIn(value);
  if (Array.isArray(value)) return value.flatMap((item) => quotesOf(item, true));
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, member]) => quotesOf(member, NAMES_A_QUOTE.test(name)));
}

function quoteFaults(at: AtSpecialist, quotes: string[]): string[] {
  if (quotes.length === 0) return [];
  const passages = textsIn(retrieved(at)).map((text) => ` ${normalised(text)} `);
  return quotes
    .filter((quote) => normalised(quote) && !passages.some((passage) => passage.includes(` ${normalised(quote)} `)))
    .map((quote) => `the quote ${quoted(quote)} is not in the retrieved text`);
}

function hasRun(at: AtSpecialist, tool: string): boolean {
  if (at.node.spec.offers.get(tool)?.subgraph) return resultsOf(at, tool).length > 0;
  return tallyOf(at, TALLY.calls(tool)) > tallyOf(at, TALLY.doubtful(tool));
}

function claimFaults(at: AtSpecialist, texts: string[], reader: Reader = 'person'): string[] {
  return (at.node.source.checks?.claims ?? []).flatMap(({ tool, phrases }) => {
    const claim = hasRun(at, tool) ? undefined : phrases.find((phrase) => texts.some((text) => asserts(text, phrase)));
    const named = reader === 'person' ? describeTool(tool) : `"${tool}"`;
    return claim === undefined ? [] : [`it says ${quoted(claim)}, but no call of ${named} has ended ok`];
  });
}

/** Lists, as clauses, the ways in which an answer fails the checks `required`, `quotes` and `claims`. */
export function checkFaults(at: AtSpecialist, answer: JsonObject, reader: Reader = 'person'): string[] {
  const { required = [], quotes = [] } = at.node.source.checks ?? {};
  return [
    ...required
      .filter((name) => isBlank(answer[name]))
      .map((name) => `${reader === 'person' ? describeField(at.graph.graph, name) : name} is blank`),
    ...quoteFaults(
      at,
      quotes.flatMap((name) => quotesOf(answer[name], NAMES_A_QUOTE.test(name))),
    ),
    ...claimFaults(at, textsIn(answer), reader),
  ];
}

/** Whether a partial answer passes the checks. It reaches people too, so it must not be a way around them. */
export function mayShowPartial(at: AtSpecialist, text: string): boolean {
  const quotes = at.node.source.checks?.quotes?.length ? quotesIn(text) : [];
  return !emptyContext(at) && [...quoteFaults(at, quotes), ...claimFaults(at, [text])].length === 0;
}
