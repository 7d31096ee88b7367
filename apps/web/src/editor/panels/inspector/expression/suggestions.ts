import { durationSource, type GraphDocument, period, type ValueSchema } from '@interlock/shared';
import { quote } from '../../../../document/expressions/rewrite.ts';
import { type ExtraVariables, stepsOf, variablesOf } from '../../../../document/expressions/vocabulary.ts';
import { own } from '../../../../document/path.ts';
import { typeName } from '../../../../ui/definitions.ts';

export interface Suggestion {
  label: string;
  type: 'variable' | 'function' | 'value';
  detail?: string;
  /** The text to insert, if it differs from the label. `#{}` marks where the caret goes. */
  snippet?: string;
}

interface Scope {
  graph: GraphDocument;
  given?: ExtraVariables;
  onlyGiven?: boolean;
  expected?: ValueSchema;
}

function callable(snippet: string, detail: string): Suggestion {
  return { label: snippet.slice(0, snippet.indexOf('(')), type: 'function', snippet, detail };
}

const FUNCTIONS = [
  callable("passed('#{}')", 'a check still holds'),
  callable("visited('#{}')", 'a node has run'),
  callable("calls('#{}')", 'calls of a tool so far'),
  callable("approvers('#{}')", 'people who approved this call'),
  callable("since('#{}')", 'time since a node left by a port'),
  callable('now()#{}', 'the run’s clock'),
  callable("duration('#{}')", 'a length of time, such as 5m or 24h'),
  callable('timestamp(#{})', 'a time, from an RFC 3339 text'),
  callable('size(#{})', 'length of a list or text'),
  callable('has(#{})', 'a record has this part'),
  callable("formatNumber(#{}, 'en-US')", 'grouped digits'),
  callable("formatMoney(#{}, 'USD', 'en-US')", '1999 as $19.99'),
  callable("toMinor(#{}, 'USD')", '19.99 as 1999'),
  callable("fromMinor(#{}, 'USD')", '1999 as 19.99'),
  callable('string(#{})', 'as text'),
  callable('int(#{})', 'as a whole number'),
  callable('double(#{})', 'as a decimal number'),
];

const METHODS = new Map<unknown, Suggestion[]>([
  ['string', ['contains', 'startsWith', 'endsWith', 'matches'].map((name) => callable(`${name}('#{}')`, 'Yes or no'))],
  [
    'array',
    [
      callable('all(item, #{})', 'true of every item'),
      callable('exists(item, #{})', 'true of some item'),
      callable('filter(item, #{})', 'some of the items'),
      callable('map(item, #{})', 'each item changed'),
    ],
  ],
]);

const ABOUT_THE_RUN = new Set(['passed', 'visited', 'calls', 'approvers', 'since', 'now']);

const PATH = String.raw`[A-Za-z_]\w*(?:\[\d+\]|\.\w+)*`;
const IN_HISTORY_CALL = /\b(visited|passed|since|calls|approvers|duration)\(\s*['"]([\w.]*)$/;
const AFTER_COMPARISON = new RegExp(String.raw`(${PATH})\s*(?:[=!]=|in\s*\[(?:[^\]]*,)?)\s*(?:(['"])([^'"]*))?$`);
const AFTER_DOT = new RegExp(String.raw`(${PATH})\.(\w*)$`);
const COMPREHENSION = new RegExp(String.raw`(${PATH})\.(?:all|exists|exists_one|filter|map)\(\s*(\w+)\s*,`, 'g');
const CLOSED_TEXT = /'(\\.|[^'\\])*'|"(\\.|[^"\\])*"/g;
/** Only this many characters before the caret are examined, which bounds the cost of the patterns above. */
const LOOK_BACK = 500;

function schemaAt(variables: Record<string, ValueSchema>, path: string): ValueSchema | undefined {
  return path
    .split(/\.|(?=\[)/)
    .reduce<ValueSchema | undefined>(
      (schema, step) => (step.startsWith('[') ? schema?.items : own(schema?.properties, step)),
      { properties: variables },
    );
}

function named(schemas: Record<string, ValueSchema> = {}): Suggestion[] {
  return Object.entries(schemas).map(([label, schema]) => ({ label, type: 'variable', detail: typeName(schema) }));
}

function valuesOf(schema: ValueSchema | undefined, inQuotes: boolean): Suggestion[] {
  return (schema?.enum ?? []).map((value) => ({
    label: typeof value === 'string' ? (inQuotes ? value : quote(value)) : JSON.stringify(value),
    type: 'value',
  }));
}

const COMMON_DURATIONS = [30_000, 300_000, 3_600_000, 86_400_000, 604_800_000];

/** Lists the texts that a function can be given. */
function textsFor(name: string, graph: GraphDocument): Pick<Suggestion, 'label' | 'detail'>[] {
  if (name === 'duration')
    return COMMON_DURATIONS.map((ms) => ({ label: durationSource(ms).split("'")[1] ?? '', detail: period(ms) }));
  if (name === 'calls' || name === 'approvers') {
    const tools = Object.entries(graph.tools ?? {}).filter(
      ([, { effect }]) => name === 'calls' || effect === 'irreversible',
    );
    return tools.map(([label]) => ({ label }));
  }
  const steps = stepsOf(graph).filter(({ step }) => name !== 'since' || step.includes('.'));
  return steps.map(({ step, label }) => ({ label: step, detail: label }));
}

/**
 * Suggests what can be typed next, and says how many characters of it are typed already. It works on the text, because
 * an unfinished expression has no syntax tree.
 */
export function suggest(
  beforeCaret: string,
  { graph, given, onlyGiven, expected }: Scope,
): { typed: number; options: Suggestion[] } {
  const before = beforeCaret.slice(-LOOK_BACK);
  const variables = onlyGiven ? { ...given } : variablesOf(graph, given);
  for (const [, list = '', item = ''] of before.matchAll(COMPREHENSION))
    variables[item] = schemaAt(variables, list)?.items ?? {};

  const [, history, step = ''] = IN_HISTORY_CALL.exec(before) ?? [];
  if (history) {
    const texts = onlyGiven && ABOUT_THE_RUN.has(history) ? [] : textsFor(history, graph);
    return { typed: step.length, options: texts.map((name) => ({ ...name, type: 'value' })) };
  }

  const [, compared, opened, text = ''] = AFTER_COMPARISON.exec(before) ?? [];
  const values = compared ? valuesOf(schemaAt(variables, compared), Boolean(opened)) : [];
  if (values.length > 0) return { typed: text.length, options: values };
  if (/['"]/.test(before.replace(CLOSED_TEXT, ''))) {
    const [, whole] = /^\s*['"]([^'"]*)$/.exec(before) ?? [];
    return { typed: whole?.length ?? 0, options: whole === undefined ? [] : valuesOf(expected, true) };
  }

  const [, holder, member = ''] = AFTER_DOT.exec(before) ?? [];
  if (holder) {
    const schema = schemaAt(variables, holder);
    return { typed: member.length, options: [...named(schema?.properties), ...(METHODS.get(schema?.type) ?? [])] };
  }

  const [word = ''] = /[\w.]*$/.exec(before) ?? [];
  if (/^[\d.]/.test(word)) return { typed: 0, options: [] };
  const constants = ['true', 'false'].map((label): Suggestion => ({ label, type: 'value' }));
  return {
    typed: word.length,
    options: [
      ...(before.trim() === '' ? valuesOf(expected, false) : []),
      ...named(variables),
      ...FUNCTIONS.filter(({ label }) => !(onlyGiven && ABOUT_THE_RUN.has(label))),
      ...constants,
    ],
  };
}

/** Returns the unfinished expression before the caret, if the caret is inside a template's `{{ }}`. */
export function openPlaceholder(beforeCaret: string): string | undefined {
  const start = beforeCaret.lastIndexOf('{{');
  return start < 0 || beforeCaret.includes('}}', start) ? undefined : beforeCaret.slice(start + 2);
}
