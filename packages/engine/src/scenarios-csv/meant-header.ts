import { type GraphDocument, nearest } from '@interlock/shared';
import { replyTargets, scenarioShape } from './shape.ts';

/**
 * Returns a function that finds the real header which another was meant to be: one whose prefix is missing or is
 * written another way, as in `amount` or `Expected status`. Left out as a remark, such a column would test nothing.
 */
export function meantHeaders(document: GraphDocument): (header: string) => string | undefined {
  const { input, used, expect } = scenarioShape(document);
  const names = {
    input: Object.keys(input.properties ?? {}),
    expect: Object.keys(expect.properties ?? {}),
    used: Object.keys(used.properties ?? {}),
    replies: replyTargets(document).map(({ key }) => key),
  };
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

  return (header) => {
    const [first = '', ...rest] = header.split('.').map((part) => part.trim());
    const [, word = '', tail = ''] = /^(\p{L}+)[^\p{L}\d]+(.*)$/su.exec(header) ?? [];
    const [second = '', ...deeper] = tail.split('.');
    for (const [prefix, known] of Object.entries(names)) {
      const isPrefix = word.toLowerCase().startsWith(prefix.slice(0, 4)) || nearest(word, [prefix]) !== undefined;
      const named = isPrefix && (known.includes(second) ? second : nearest(second, known));
      if (named) return [prefix, named, ...deeper].join('.');
    }
    for (const [prefix, known] of Object.entries(names)) {
      // A node's id alone, such as `review`, is as likely to head a column of remarks.
      const bare = known.find((name) => letters(name) === letters(first));
      if (bare && (prefix !== 'replies' || rest.length > 0)) return [prefix, bare, ...rest].join('.');
    }
    return undefined;
  };
}
