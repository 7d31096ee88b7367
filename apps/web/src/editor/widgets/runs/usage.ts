import type { Usage } from '@interlock/shared';

const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const tokenWords = (tokens: number): string => count(tokens, 'token');

export function usageWords({ modelCalls, toolCalls, tokens }: Usage): string {
  return [count(modelCalls, 'model request'), count(toolCalls, 'tool call'), tokenWords(tokens)].join(', ');
}
