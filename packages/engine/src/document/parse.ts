import { type Diagnostic, diagnostic, LIMITS } from '@interlock/shared';
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { EXPANSION_LIMITS } from '../limits.ts';
import { quoteLargeNumbers } from '../values/large-numbers.ts';
import { isTooLarge, TOO_DEEP, TOO_LARGE, tooManyMembers, tooManyValues } from './size.ts';

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not a JSON value (text needs straight double quotes)',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a key in double quotes is expected (is there a comma too many?)',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'a closing quote is missing',
};

const position = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`;

/** Finds the first error in JSON text. `JSON.parse` reports no line, and lets a repeated key replace the first. */
function firstFault(text: string, wrappers: number): Diagnostic | undefined {
  /** This stack has an entry for each open object or list, with the keys that it has had so far. */
  const open: (Set<string> | undefined)[] = [];
  let values = 0;
  let fault: Diagnostic | undefined;
  const stop = (found: Diagnostic): never => {
    fault = found;
    throw found;
  };
  const count = (): void => {
    if (++values > EXPANSION_LIMITS.jsonValues)
      stop(diagnostic('invalid-document', tooManyValues(EXPANSION_LIMITS.jsonValues)));
  };
  const descend = (): void => {
    count();
    if (open.push(undefined) > LIMITS.depth + wrappers) stop(diagnostic('invalid-document', TOO_DEEP));
  };
  const ascend = (): void => void open.pop();
  try {
    visit(
      text,
      {
        onObjectBegin: descend,
        onArrayBegin: descend,
        onLiteralValue: count,
        onObjectEnd: ascend,
        onArrayEnd: ascend,
        onObjectProperty(key, _offset, _length, line, column): void {
          const keys = open.at(-1) ?? new Set();
          if (keys.has(key)) {
            stop(
              diagnostic('duplicate-id', `"${key}" is given again at ${position(line, column)}. Rename or remove one.`),
            );
          }
          open[open.length - 1] = keys.add(key);
          if (keys.size > EXPANSION_LIMITS.jsonMembers)
            stop(diagnostic('invalid-document', tooManyMembers(EXPANSION_LIMITS.jsonMembers)));
        },
        onError(code, _offset, _length, line, column): void {
          const cause = SYNTAX_ERRORS[printParseErrorCode(code)] ?? 'this character is not allowed here';
          stop(diagnostic('invalid-document', `Not valid JSON at ${position(line, column)}: ${cause}.`));
        },
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

const IN_A_SCHEMA = /^(?:(?:document|old|new)\/)?(?:subgraphs\/\w+\/)*(?:state\/\w+|tools\/\w+\/(?:input|output))\//;
const BOUND = /\/(?:minimum|maximum|exclusiveMinimum|exclusiveMaximum|multipleOf)$/;
const IN_A_VALUE = /(?<!\/properties|\bstate)\/(?:default|const|enum|examples)\//;

/** Whether a path leads to a schema's bound, such as the largest int64. A bound must stay a number, even if rounded. */
function isSchemaBound(path: JSONPath): boolean {
  const place = path.join('/');
  return IN_A_SCHEMA.test(place) && BOUND.test(place) && !IN_A_VALUE.test(place);
}

/**
 * Reads JSON text within the limits of a document. `value` is absent where there are diagnostics.
 * A number beyond ±(2^53 − 1) is given as the text of its digits.
 * `wrappers` is how many levels lie around the document, as in a request's `{ "document": … }`.
 */
export function parseJson(source: string, wrappers = 0): { value?: unknown; diagnostics: Diagnostic[] } {
  if (isTooLarge(source)) return { diagnostics: [diagnostic('invalid-document', TOO_LARGE)] };
  const text = source.replace(/^\uFEFF/, '');
  const fault = firstFault(text, wrappers);
  if (fault) return { diagnostics: [fault] };
  return { value: JSON.parse(quoteLargeNumbers(text, isSchemaBound)), diagnostics: [] };
}
