import type { GraphDocument } from '@interlock/shared';
import type * as Re2 from 're2js';

/**
 * The build puts this module in the place of `re2js`, the engine's pattern matcher. That is an eighth of the editor's
 * script and few graphs use it, so it is loaded apart.
 *
 * @public
 */
export let RE2JS: typeof Re2.RE2JS;

export async function loadPatternMatcher(): Promise<void> {
  ({ RE2JS } = await import('re2js'));
}

/** Whether a schema in the graph may have a `pattern`, or an expression call `matches`. */
export function mayUsePatterns(document: GraphDocument): boolean {
  return /"pattern(Properties)?":|matches\W*\(/.test(JSON.stringify(document));
}
