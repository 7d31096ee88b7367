import type { GraphDocument } from '@interlock/shared';
import type * as Re2 from 're2js';

/**
 * The build gives the engine this module in place of `re2js`, its regular expression library. Few graphs use patterns,
 * so the library is kept out of the editor's first load, which docs/performance.md measures.
 *
 * @public
 */
export let RE2JS: typeof Re2.RE2JS;

export async function loadPatternMatcher(): Promise<void> {
  ({ RE2JS } = await import('re2js'));
}

/** Whether the graph may have a schema with a `pattern`, or an expression that calls `matches`. */
export function mayUsePatterns(document: GraphDocument): boolean {
  return /"pattern(Properties)?":|matches\W*\(/.test(JSON.stringify(document));
}
