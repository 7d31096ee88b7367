import type { Test } from '@interlock/shared';
import { plain } from '../../../common/words.ts';

const OPERATORS: Record<string, string> = {
  '&&': ' and ',
  '||': ' or ',
  '==': ' is ',
  '!=': ' is not ',
  '>=': '≥',
  '<=': '≤',
  '!': 'not ',
  true: 'yes',
  false: 'no',
};

/** String literals are matched first, so that nothing inside one is mistaken for an operator. */
const TOKEN =
  /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\s*(?:&&|\|\||==|!=)\s*|>=|<=|!|(?<![\w.])(?:true|false)\b|(?<![\w.])\d{5,15}(?![\w.])/g;

function inWords(source: string): string {
  return source.replace(
    TOKEN,
    (token) => OPERATORS[token.trim()] ?? (/^\d/.test(token) ? plain(Number(token)) : token),
  );
}

/** Gives the name shown on a node's card. */
type NameOf = (id: string) => string;

/**
 * Puts a name into words: `calls('pay')` → `calls of pay`, `args.amount` → `the call’s amount`, `passed('otp.ok')` →
 * `passed “Code” by ok`.
 */
function nameInWords(text: string, nameOf: NameOf): string {
  const [, verb, id, port] = /^(passed|visited)\(\s*['"](\w+)(?:\.(\w+))?['"]\s*\)$/.exec(text) ?? [];
  if (id !== undefined) return `${verb} “${nameOf(id)}”${port ? ` by ${port}` : ''}`;
  return text
    .replace(/^(\w+)\(\s*['"](.*)['"]\s*\)$/, '$1 $2')
    .replace(/^calls /, 'calls of ')
    .replace(/^args\./, 'the call’s ');
}

interface ConditionPart {
  start: number;
  text: string;
  /** The value that the condition read, if this part is a name. */
  value?: string;
}

const NEGATION = /!\s*$/;

/** Puts a condition into words, split at each value that it read. */
export function conditionParts({ expression, facts }: Test, nameOf: NameOf = (id) => id): ConditionPart[] {
  const parts: ConditionPart[] = [];
  let at = 0;
  for (const { start, end, text, value } of facts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at) continue;
    const before = expression.slice(at, start);
    // `!known` is worded like `known == false`, because "not known: no" would be a double negative.
    const isNegated = typeof value === 'boolean' && NEGATION.test(before);
    parts.push(
      { start: at, text: inWords(isNegated ? before.replace(NEGATION, '') : before) },
      { start, text: nameInWords(text, nameOf), value: plain(value) },
      { start: end, text: isNegated ? ' is no' : '' },
    );
    at = end;
  }
  parts.push({ start: at, text: inWords(expression.slice(at)) });
  return parts.filter(({ text }) => text !== '');
}

/** Writes a condition with its values filled in, such as `amount (75,000) > balance (1,50,000)`. */
export function filledCondition(test: Test): string {
  return conditionParts(test)
    .map(({ text, value }) => (value === undefined ? text : `${text} (${value})`))
    .join('');
}
