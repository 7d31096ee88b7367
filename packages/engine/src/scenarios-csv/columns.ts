import { didYouMean, type GraphDocument, hintFor, kindOf, nearest, type ValueSchema } from '@interlock/shared';
import { type ReplyTarget, replyTargets, scenarioShape } from './shape.ts';

/** An error in one header or cell. The code that catches it adds the row and column. */
export class CellProblem extends Error {}

export interface Column {
  /** The names in its header, as the graph spells them. */
  path: string[];
  schema: ValueSchema;
  /** The node that the column scripts. It is set for `replies.node` and for the fields of that reply's value. */
  target?: ReplyTarget;
}

const LONGEST_HEADER = 500;

/** A header that is nearly one of these is a misspelling. One that is nearly `used`, such as `User`, is a remark. */
const MAIN_COLUMNS = ['name', 'input', 'replies', 'expect', 'startAt', 'cancelAfterMs'];

const loosely = (name: string): string => name.toLowerCase().replaceAll(' ', '_');

/** Finds `typed` among the `known` names, ignoring case and treating spaces as underscores. */
export function spelling(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  const [match, another] = known.filter((name) => loosely(name) === loosely(typed));
  if (another) throw new CellProblem(`"${typed}" could be "${match}" or "${another}". Match the case of one.`);
  return match;
}

/**
 * Returns a function that finds the column for a header, or throws a `CellProblem`. For a header that is not about
 * scenarios at all, such as `Remarks`, the function returns undefined.
 */
export function columnsOf(document: GraphDocument): (header: string) => Column | undefined {
  const targets = new Map(replyTargets(document).map((target) => [target.key, target]));
  const replies = Object.fromEntries([...targets].map(([key, target]) => [key, valueFields(target)]));
  const shape = scenarioShape(document);
  const row: ValueSchema = {
    properties: { name: { type: 'string' }, ...shape, replies: { type: 'object', properties: replies } },
  };

  return (header) => {
    if (header.length > LONGEST_HEADER) throw new CellProblem('This header is too long to be a column.');
    if (/^x-/i.test(header)) return { path: [`x-${header.slice(2)}`], schema: {} };
    const path: string[] = [];
    let schema = row;
    for (let rest = header.split('.').map((part) => part.trim()); rest.length > 0; ) {
      const child = childOf(schema, rest);
      if (!child && path.length === 0 && nearest(rest[0] ?? '', MAIN_COLUMNS) === undefined) return undefined;
      if (!child) throw new CellProblem(unknownColumn(path, rest, schema));
      path.push(child.name);
      [schema, rest] = [child.schema, child.rest];
    }
    return { path, schema, target: path[0] === 'replies' ? targets.get(path[1] ?? '') : undefined };
  };
}

/** The fields that any of a node's replies may carry. */
function valueFields({ node, tool, values }: ReplyTarget): ValueSchema {
  if (tool !== undefined || kindOf(node).awaits === 'result') return values.ok ?? {};
  return {
    properties: Object.fromEntries(Object.values(values).flatMap(({ properties = {} }) => Object.entries(properties))),
  };
}

/** Finds the member that the next parts of a header name. A name can hold a dot, so the longest match wins. */
function childOf(
  { type = 'object', properties }: ValueSchema,
  parts: string[],
): { name: string; schema: ValueSchema; rest: string[] } | undefined {
  for (let length = parts.length; length > 0; length--) {
    const typed = parts.slice(0, length).join('.');
    const rest = parts.slice(length);
    if (typed === '' || typed in Object.prototype) continue;
    if (!properties) return type === 'object' ? { name: typed, schema: {}, rest } : undefined;
    const name = Object.hasOwn(properties, typed) ? typed : spelling(typed, Object.keys(properties));
    if (name !== undefined) return { name, schema: properties[name] ?? {}, rest };
  }
  return undefined;
}

function unknownColumn(path: string[], [typed = '', ...rest]: string[], { properties = {} }: ValueSchema): string {
  const known = Object.keys(properties);
  const near = nearest(typed, known);
  const hint = near
    ? didYouMean([...path, near, ...rest].join('.'))
    : hintFor(typed, known, `names that can follow "${path.join('.')}."`);
  return `There is no such column. ${hint}`;
}
