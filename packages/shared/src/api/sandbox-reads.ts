import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { jsonObjectSchema } from '../schemas/json.ts';

/**
 * The sandbox's operations that also answer in a simulation. They change nothing, and no payment changes their answer.
 * The balance is not among them, since it would not show what the simulation has paid.
 */
export const SIMULATED_READS = [
  'parse_transfer',
  'fraud_score',
  'check_payee',
  'upcoming_bills',
  'search_help',
  'find_slots',
] as const;

export const MOST_SANDBOX_READS = 100;

const sandboxReadSchema = closed({ operation: z.enum(SIMULATED_READS), args: jsonObjectSchema });
export type SandboxRead = z.infer<typeof sandboxReadSchema>;

export const sandboxReadsSchema = closed({ reads: z.array(sandboxReadSchema).max(MOST_SANDBOX_READS) });
