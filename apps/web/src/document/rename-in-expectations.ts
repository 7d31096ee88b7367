import { type GraphDocument, type JsonObject, type Scenario, speechOf } from '@interlock/shared';
import { replaceRanges } from './expressions/rewrite.ts';
import { placeholdersOf } from './expressions/syntax.ts';
import { own } from './path.ts';
import { mapValues, patch } from './records.ts';

const readsProblemNode = (source: string | undefined): boolean => source?.trim() === 'problem.node';

/** If `text` was rendered from `template`, changes the parts of it that came from `{{ problem.node }}`. */
function inRendering(text: string, template: string, change: (id: string) => string): string {
  const placeholders = placeholdersOf(template);
  const opening = template.slice(0, (placeholders[0]?.start ?? 2) - 2);
  if (!text.startsWith(opening)) return text;
  const replacements = [];
  let start = opening.length;
  for (const [index, placeholder] of placeholders.entries()) {
    const next = placeholders[index + 1];
    const after = template.slice(placeholder.end + 2, next && next.start - 2);
    const end = next ? text.indexOf(after, start) : text.length - after.length;
    if (end < start || !text.startsWith(after, end)) return text;
    if (readsProblemNode(template.slice(placeholder.start, placeholder.end)))
      replacements.push({ start, end, text: change(text.slice(start, end)) });
    start = end + after.length;
  }
  return replaceRanges(text, replacements);
}

/**
 * Renames a node in the replies, outputs and fields that a scenario expects, which can hold its id through
 * `problem.node`.
 */
export function renameNodeInExpectations(
  scenario: Scenario,
  { nodes }: GraphDocument,
  change: (id: string) => string,
): Scenario {
  const ends = nodes.filter((node) => node.kind === 'end');
  const inText =
    (templates: string[]) =>
    (text: string): string =>
      templates.reduce((result, template) => inRendering(result, template, change), text);
  const inValues =
    (sources: Record<string, string>[]) =>
    (values: JsonObject): JsonObject =>
      mapValues(values, (value, name) =>
        typeof value === 'string' && sources.some((all) => readsProblemNode(own(all, name))) ? change(value) : value,
      );
  return patch(scenario, {
    expect: (expect) =>
      patch(expect, {
        reply: inText(ends.flatMap(({ reply }) => reply ?? [])),
        said: (texts) => texts.map(inText(nodes.flatMap((node) => speechOf(node) ?? []))),
        output: inValues(ends.map(({ output = {} }) => output)),
        state: inValues(nodes.map((node) => (node.kind === 'set' && node.assign) || {})),
      }),
  });
}
