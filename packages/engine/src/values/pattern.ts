import { RE2JS } from 're2js';

const MOST_KEPT = 500;
const compiled = new Map<string, RE2JS>();

/** Whether `pattern` occurs in `text`, in linear time: a backtracking match could hang a run. Throws on a bad pattern. */
export function matchesPattern(text: string, pattern: string): boolean {
  let expression = compiled.get(pattern);
  if (!expression) {
    expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
    if (compiled.size >= MOST_KEPT) compiled.clear();
    compiled.set(pattern, expression);
  }
  return expression.test(text);
}
