import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { OUTCOMES, type Outcome } from '../schemas/status.ts';

export interface Port {
  name: string;
  /** Set only on an optional port. It is the status of a run that leaves by the port when the port has no edge. */
  unwired?: Outcome;
}

/** An edge from this port stands in for all of a node's unwired optional ports except `unknown`. */
export const ANY_PORT = '*';

export const required = (name: string): Port => ({ name });
export const optional = (name: string, unwired: Outcome): Port => ({ name, unwired });

/** The ports of a specialist or a subgraph. */
export const outcomePorts = (): Port[] =>
  OUTCOMES.map((outcome) => (outcome === 'succeeded' ? required(outcome) : optional(outcome, outcome)));

export function commonKeys<Kind extends string>(
  kind: Kind,
): { id: z.ZodString; kind: z.ZodLiteral<Kind>; label: z.ZodOptional<z.ZodString> } {
  return { id: nameSchema, kind: z.literal(kind), label: z.string().optional() };
}

/** Irreversible tools whose calls are no longer in doubt once the node is left by `ok` or `approved`. */
export const settlesSchema = z.array(nameSchema).default([]);

export const budgetSchema = closed({
  steps: positiveIntSchema,
  tokens: positiveIntSchema,
  ms: positiveIntSchema,
}).partial();
export type Budget = z.infer<typeof budgetSchema>;
