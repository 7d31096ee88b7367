import { LIMITS } from '@interlock/shared';
import { grouped } from '../limits.ts';

export const TOO_LARGE = `This is larger than the limit of ${LIMITS.bytes / 1024 / 1024} MB. Split it up.`;
export const TOO_DEEP = `This has more than ${LIMITS.depth} levels of nesting, which is the limit. Flatten it.`;
export const tooManyValues = (limit: number): string =>
  `This has more than the limit of ${grouped(limit)} values (numbers, texts, lists and objects). Split it up.`;
export const tooManyMembers = (limit: number): string =>
  `An object in this has more than the limit of ${grouped(limit)} members. Split it up, or make it a list.`;

export function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts are settled without being encoded.
  if (text.length > LIMITS.bytes) return true;
  return text.length * 3 > LIMITS.bytes && new TextEncoder().encode(text).length > LIMITS.bytes;
}
