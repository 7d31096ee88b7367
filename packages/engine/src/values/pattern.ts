import { RE2JS } from 're2js';
import { spend, spendOnce } from './work.ts';

const MOST_KEPT = 500;
/** A matcher caches up to 8 MB of states as it works, so all matchers are dropped after this much work. */
const MOST_WORK_KEPT = 50_000_000;

/** Matches one token of a pattern: a count such as `{2,5}`, an escape, a class or a single character. */
const TOKEN =
  /\{(\d+)(?:,(\d*))?\}|\\[pPx]\{[^{}]*\}|\\(?:x\w\w|u\w{4}|[pPc]\w|\d{1,3}|.)|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]?|./gs;
/** Matches a token that is a literal character. */
const PLAIN = /^[\w /;,@=-]$/;

/**
 * Estimates how many states a match can be in at once, which is its cost for each character of the text. That is at
 * most the number of characters and classes in the pattern, with its counts expanded. In a text of `reach` characters,
 * at most `reach` copies of a class are active. In a literal word, only repeats of its first letter add a state.
 */
function widthOf(pattern: string, reach = Number.POSITIVE_INFINITY): number {
  const outer: number[] = [];
  let [width, last, position] = [0, 0, 0];
  let startOfWord: string | undefined;
  for (const [token, least, most] of pattern.matchAll(TOKEN)) {
    const character = PLAIN.test(token) ? token.toLowerCase() : undefined;
    const isInWord = character !== undefined && startOfWord !== undefined && character !== startOfWord;
    startOfWord = character && (startOfWord ?? character);
    if (token === '(') {
      outer.push(width);
      [width, last] = [1, 0];
    } else if (token === ')') {
      last = width;
      width += outer.pop() ?? 0;
    } else if (least === undefined) {
      last = 1;
      if (!isInWord || reach === Infinity) width++;
    } else {
      // A repeated class straight after `^` can start at only one position.
      const isAnchored = position === 2 && pattern.startsWith('^') && Number.isFinite(reach);
      const count = Math.max(Number(most || least), 1);
      width += last * ((last > 1 ? count : Math.min(count, isAnchored ? 1 : reach)) - 1);
    }
    position++;
  }
  return outer.reduce((sum, part) => sum + part, width + 2);
}

function costOfCompiling(pattern: string): number {
  const unicodeClasses = pattern.match(/\\p/gi)?.length ?? 0;
  // To ignore case in a range beyond ASCII, the library goes through each character of the range.
  const wideRanges = /\(\?[a-zA-Z]*i/.test(pattern) ? (pattern.match(/-(\\[xu]|[^ -~])/g)?.length ?? 0) : 0;
  return 10_000 + 500 * (pattern.length + widthOf(pattern)) + 5000 * unicodeClasses + 400_000 * wideRanges;
}

interface Matcher {
  expression: RE2JS;
  cost: number;
  /** Caches `widthOf` for texts of up to 2^index characters. */
  widths: number[];
}

const matchers = new Map<string, Matcher>();
let workKept = 0;

function matcherFor(pattern: string): Matcher {
  const known = matchers.get(pattern);
  const cost = known?.cost ?? costOfCompiling(pattern);
  spendOnce(`pattern ${pattern}`, cost);
  if (known) return known;
  const matcher = { expression: RE2JS.compile(RE2JS.translateRegExp(pattern)), cost, widths: [] };
  matchers.set(pattern, matcher);
  workKept += cost;
  return matcher;
}

/** Whether `pattern` occurs in `text`, in linear time: a backtracking match could hang a run. Throws on a bad pattern. */
export function matchesPattern(text: string, pattern: string): boolean {
  if (matchers.size >= MOST_KEPT || workKept > MOST_WORK_KEPT) {
    matchers.clear();
    workKept = 0;
  }
  spend(20 + pattern.length);
  const { expression, widths } = matcherFor(pattern);
  const bits = 32 - Math.clz32(text.length);
  widths[bits] ??= widthOf(pattern, 2 ** bits);
  const cost = text.length * widths[bits];
  spend(cost);
  workKept += cost;
  return expression.test(text);
}
