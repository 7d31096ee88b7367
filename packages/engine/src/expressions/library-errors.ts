// Words the errors of the CEL library, which speak of tokens, overloads and its own names for types.

import { listed } from '@interlock/shared';
import { FUNCTION_NAMES } from './evaluator/functions.ts';
import { describeType } from './evaluator/value.ts';
import { hint, type Range } from './references.ts';

export interface LibraryError {
  code?: string;
  summary: string;
  range?: Range;
}

const MACROS = [
  'passed',
  'visited',
  'calls',
  'approvers',
  'since',
  'now',
  'has',
  'all',
  'exists',
  'exists_one',
  'map',
  'filter',
  'dyn',
  'type',
];
const CLOSERS: Record<string, string> = { RPAREN: ')', RBRACKET: ']', RBRACE: '}', COLON: ':' };
const LOOKALIKES: Record<string, string> = {
  '=': 'Write == to compare.',
  '&': 'Write && for "and".',
  '|': 'Write || for "or".',
  and: 'Write && for "and".',
  or: 'Write || for "or".',
  '≥': 'Write >= for "at least".',
  '≤': 'Write <= for "at most".',
  ',': 'Write a number without commas.',
  '“': 'Put text in straight quotes.',
  '‘': 'Put text in straight quotes.',
};

/** Words a list of types such as `int, map<string, int>`. */
function describeTypes(types: string): string {
  const outer = types
    .replace(/<.*?>+/g, '')
    .split(/,\s*/)
    .filter(Boolean);
  return listed(outer.map(describeType)) || 'nothing';
}

function describeSyntax(source: string, { summary, range }: LibraryError): string {
  const closer = CLOSERS[/^Expected (\w+)/.exec(summary)?.[1] ?? ''];
  const [found] = /[\p{L}\d_]+|\S/u.exec(source.slice(range?.start ?? 0)) ?? [];
  if (found === undefined) return closer ? `A "${closer}" is missing. Add it.` : 'It stops too early. Finish it.';
  const advice = Object.hasOwn(LOOKALIKES, found) ? LOOKALIKES[found] : 'Remove it, or add what is missing before it.';
  return `"${found}" cannot stand here. ${advice}`;
}

function describeCall(summary: string): string {
  const [, holder = '', name = '', given = ''] = /'(?:(.*)\.)?(\w+)\((.*)\)'/.exec(summary) ?? [];
  const known = [...MACROS, ...FUNCTION_NAMES];
  if (!known.includes(name))
    return `There is no function "${name}". ${hint(name, known, `Choose ${listed(known, 'or', known.length)}.`)}`;
  return `"${name}" cannot be used like this with ${describeTypes(`${holder}, ${given}`)}. Correct what it is given.`;
}

/** Says what is wrong with an expression that the library has refused, and what to do. */
export function describeLibraryError(source: string, error: LibraryError): string {
  const { code, summary } = error;
  const [first = '', second = ''] = [...summary.matchAll(/'([^']*)'/g)].map(([, type = '']) => describeTypes(type));
  switch (code) {
    case 'unexpected_token':
    case 'expected_token':
    case 'unexpected_character':
      return describeSyntax(source, error);
    case 'unterminated_string':
    case 'unterminated_triple_quoted_string':
    case 'newline_in_string':
      return 'A text has no closing quote. Add it.';
    case 'no_matching_overload':
      return describeCall(summary);
    case 'no_such_overload': {
      const [, left = '', sign, right = ''] = /: (?:(.+?) )?(in|[-+*/%!=<>]+) ?(.+)/.exec(summary) ?? [];
      return `"${sign}" cannot be used with ${describeTypes(`${left}, ${right}`)}. Correct the values, or the sign.`;
    }
    case 'invalid_logical_operand':
    case 'invalid_condition_type':
      return `A condition must give yes or no, but this gives ${first}. Compare it with something.`;
    case 'incompatible_ternary_branches':
      return `One choice gives ${first}, and the other ${second}. Make them alike.`;
    case 'invalid_comprehension_range':
      return `Only a list can be gone through, but this is ${first}. Choose a list.`;
    case 'cannot_index_type':
      return `This is ${first}, which has no parts. Remove the part that is asked for.`;
    case 'invalid_index_type':
      return 'An item is picked by a whole number, and a part by its name. Correct what is in the brackets.';
    case 'limit_exceeded':
      return 'The expression has more parts than the limit allows. Do part of this in a Set node.';
    default:
      return `${summary.charAt(0).toUpperCase()}${summary.slice(1)}. Correct the expression.`;
  }
}
