import type { Chat } from './types.ts';

/** Up to four letters of a word, two signs, or any one other character. A space goes with what follows it. */
const PIECE = / ?(?:[A-Z]?[a-z]{1,4}|[!-/:-@[-`{-~]{1,2})|./gsu;

/**
 * On the high side, whatever the model: tokenizers differ most on digits and on other scripts than Latin, so a digit
 * counts as a token, and so does each byte of such a letter.
 */
export function estimateTokens(text: string): number {
  let pieces = 0;
  for (const _piece of text.matchAll(PIECE)) pieces++;
  return pieces + Buffer.byteLength(text) - [...text].length;
}

/** A prompt holds the one before it and its reply, so the server's count of those corrects an estimate that was low. */
export function promptTokens({ system, messages, tools, earlierTokens = 0 }: Chat): number {
  const since = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return Math.max(
    estimateTokens(JSON.stringify([system, messages, tools])),
    earlierTokens + estimateTokens(JSON.stringify(since)),
  );
}
