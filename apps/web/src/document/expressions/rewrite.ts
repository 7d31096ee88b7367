import { freeName } from '../free-name.ts';
import { type Reference, referencesIn } from './references.ts';

interface Replacement {
  start: number;
  end: number;
  text: string;
}

export function replaceRanges(source: string, replacements: Replacement[]): string {
  return replacements
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), source);
}

/** Writes a text as a CEL string literal. */
export function quote(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return `'${escaped.replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))}'`;
}

/** Writes a member access: `.name`, or `['name']` if the name is not an identifier. */
export function selector(name: string): string {
  return /^(?!(in|true|false|null)$)[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${quote(name)}]`;
}

/** Replaces a string literal's text, keeping the style of quotes that the author chose. */
function requote(source: string, { start, end }: Reference, text: string): Replacement {
  return { start, end, text: source[start] === '"' ? JSON.stringify(text) : quote(text) };
}

export function renameVariable(source: string, from: string, to: string): string {
  const references = referencesIn(source);
  const uses = references.filter((reference) => reference.type === 'variable').filter(({ name }) => name === from);
  // A local variable that already has the new name would shadow the field, so the local is renamed too.
  const capturing = new Set(uses.flatMap(({ locals }) => locals.filter(({ args }) => args === to)));
  const spare = freeName(to, new Set([to, ...references.map(({ name }) => name)]));
  const captors = references.filter((reference) => reference.type === 'local' && capturing.has(reference.declaration));
  return replaceRanges(source, [
    ...uses.map(({ start, end }) => ({ start, end, text: to })),
    ...captors.map(({ start, end }) => ({ start, end, text: spare })),
  ]);
}

/** Renames a member of `args`, `result`, `earlier.args` or `earlier.result`. */
export function renameMember(source: string, of: string, from: string, to: string): string {
  const members = referencesIn(source).filter((reference) => reference.type === 'member');
  return replaceRanges(
    source,
    members
      .filter((member) => member.of === of && member.name === from)
      .map((member) =>
        member.quoted
          ? requote(source, member, to)
          : { start: source.lastIndexOf('.', member.start), end: member.end, text: selector(to) },
      ),
  );
}

/** Renames the names that an expression holds in string literals, such as the tool in `calls('pay')`. */
export function renameLiterals(source: string, types: Reference['type'][], change: (name: string) => string): string {
  const changed = referencesIn(source).filter(({ type, name }) => types.includes(type) && change(name) !== name);
  return replaceRanges(
    source,
    changed.map((reference) => requote(source, reference, change(reference.name))),
  );
}
