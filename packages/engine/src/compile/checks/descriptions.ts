import type { Tool, ValueSchema } from '@interlock/shared';
import { quoted, spaced } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import { type CompilationUnit, reportAtTool } from '../../plan/compile-context.ts';
import { spend } from '../../values/work.ts';

const anyWordOf = (words: string): RegExp => new RegExp(`\\b(${words.split(' ').join('|')})s?\\b`, 'i');

const LIMITS_OF_USE = anyWordOf("not don't instead only avoid");
const EMPTY_CASE = anyWordOf('empty none nothing');
const QUANTITY = anyWordOf('amount balance price cost fee total duration timeout delay weight distance');
const UNIT = anyWordOf(
  'unit currency rupee paise dollar cent euro pound yen inr usd eur gbp ms millisecond second minute hour day week gram kg metre meter km mile percent point',
);
const TIME = anyWordOf('time timestamp datetime deadline');
const ZONE = anyWordOf('zone timezone utc gmt ist offset epoch');
/** A model cannot tell these verbs apart, so names that differ only in them count as alike. */
const FETCHING = new Set(['get', 'fetch', 'read', 'retrieve', 'lookup', 'load']);

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\W_]+/);

/** Every named member of a schema, however deep. */
function membersOf({ properties = {}, items }: ValueSchema): [string, ValueSchema][] {
  const own = Object.entries(properties);
  return [...own, ...own.flatMap(([, member]) => membersOf(member)), ...(items ? membersOf(items) : [])];
}

function lacks({ description, effect, input, output }: Tool): string[] {
  const members = [...membersOf(input), ...membersOf(output)].map(([name, schema]) => ({
    name,
    schema,
    words: wordsOf(name).join(' '),
  }));
  const unexplained = (
    explanation: RegExp,
    needsOne: (member: (typeof members)[number]) => boolean,
  ): string | undefined =>
    explanation.test(description)
      ? undefined
      : members.find(
          (member) => needsOne(member) && !explanation.test(`${member.words} ${member.schema.description ?? ''}`),
        )?.name;
  const quantity = unexplained(
    UNIT,
    ({ words, schema: { type } }) => (type === 'integer' || type === 'number') && QUANTITY.test(words),
  );
  const time = unexplained(
    ZONE,
    ({ words, schema }) => schema.format === 'date-time' || (schema.type === 'string' && TIME.test(words)),
  );
  return [
    description.trim() === '' && 'what it does',
    !LIMITS_OF_USE.test(description) && 'when not to use it',
    quantity !== undefined && `the unit of ${quoted(spaced(quantity))}`,
    time !== undefined && `the time zone of ${quoted(spaced(time))}`,
    effect === 'read' && !EMPTY_CASE.test(description) && 'when it is empty',
  ].filter((lack) => lack !== false);
}

/** Normalises a name by dropping case, word order, plurals, numbering and the verbs for fetching. */
function gistOf(name: string): string {
  const words = wordsOf(name).map((word) => (FETCHING.has(word) ? '' : word.replace(/^v?\d+$|\d+$|s$/, '')));
  return words.sort().join('');
}

/** Warns of vague tool names and descriptions, because a model chooses among tools by those alone. */
export function warnOfWeakDescriptions(unit: CompilationUnit): void {
  const byGist = new Map<string, string>();
  for (const { name, tool } of unit.plan.tools.values()) {
    spend(1000 + 5 * tool.description.length);
    const missing = lacks(tool);
    const lookalike = byGist.get(gistOf(name));
    byGist.set(gistOf(name), lookalike ?? name);
    const advice = [
      missing.length > 0 && `Its description does not say ${missing.join(', or ')}. Add that.`,
      lookalike !== undefined &&
        `Its name is too like ${describeTool(lookalike)}. Rename one, so that a model can tell them apart.`,
    ].filter((sentence) => sentence !== false);
    if (advice.length > 0)
      reportAtTool(unit, 'weak-description', advice.join(' '), { tool: name, path: ['description'] });
  }
}
