import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { OUTCOMES, type Outcome } from '../schemas/status.ts';

type PortMeaning = 'failure' | 'answer' | 'timeout';

export interface Port {
  name: string;
  /** Set only on an optional port. It is the status of a run that leaves by the port when the port has no edge. */
  unwired?: Outcome;
  /**
   * Set only on an optional port, to tell retries from new work. A `failure` means that something went wrong, and an
   * `answer` is an ordinary result such as "nothing found". A `timeout` is a wait that has run out.
   */
  means?: PortMeaning;
}

/** An edge from this port stands in for all of a node's unwired optional ports except `unknown`. */
export const ANY_PORT = '*';

export const required = (name: string): Port => ({ name });
export const optional = (name: string, unwired: Outcome, means: PortMeaning): Port => ({ name, unwired, means });

/** The ports of a specialist or a subgraph. */
export const outcomePorts = (): Port[] =>
  OUTCOMES.map((outcome) =>
    outcome === 'succeeded'
      ? required(outcome)
      : optional(outcome, outcome, outcome === 'no_result' ? 'answer' : 'failure'),
  );

/** Irreversible tools whose calls are no longer in doubt once the node is left by `ok` or `approved`. */
export const settlesSchema = z.array(nameSchema).default([]);

export const budgetSchema = closed({
  steps: positiveIntSchema,
  tokens: positiveIntSchema,
  ms: positiveIntSchema,
}).partial();
export type Budget = z.infer<typeof budgetSchema>;
