import type { Chat } from './types.ts';

/** Matches about one token: up to four letters, two signs, or one other character. A space joins the piece after it. */
const PIECE = / ?(?:[A-Z]?[a-z]{1,4}|[!-/:-@[-`{-~]{1,2})|./gsu;

/**
 * Estimates tokens on the high side for any model. Tokenizers differ most on digits and non-Latin scripts, so each
 * digit counts as a token, and so does each byte of a non-ASCII character.
 */
export function estimateTokens(text: string): number {
  let pieces = 0;
  for (const _piece of text.matchAll(PIECE)) pieces++;
  return pieces + Buffer.byteLength(text) - [...text].length;
}

/**
 * Estimates a prompt's tokens. It contains the previous prompt and reply, so the server's count of those is a lower
 * bound.
 */
export function promptTokens({ system, messages, tools, earlierTokens = 0 }: Chat): number {
  const since = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return Math.max(
    estimateTokens(JSON.stringify([system, messages, tools])),
    earlierTokens + estimateTokens(JSON.stringify(since)),
  );
}
