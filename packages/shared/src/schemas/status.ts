import { z } from 'zod';

export const OUTCOMES = ['succeeded', 'no_result', 'refused', 'exhausted', 'unknown', 'failed'] as const;
export const outcomeSchema = z.enum(OUTCOMES);
export type Outcome = z.infer<typeof outcomeSchema>;

export const finalStatusSchema = z.enum([...OUTCOMES, 'blocked', 'cancelled']);
export type FinalStatus = z.infer<typeof finalStatusSchema>;

export const statusSchema = z.enum(['running', 'waiting', ...finalStatusSchema.options]);
export type Status = z.infer<typeof statusSchema>;

export function isFinal(status: Status): status is FinalStatus {
  return status !== 'running' && status !== 'waiting';
}

export const callPortSchema = z.enum(['ok', 'empty', 'refused', 'error', 'unknown']);
export type CallPort = z.infer<typeof callPortSchema>;
