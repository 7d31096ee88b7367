import { z } from 'zod';

/** Counts the exits that some runs took, and their time at each node. A node in a subgraph is `outer/inner`. */
export const trafficSchema = z.object({
  /** How many runs were counted. They are the newest that match. */
  runs: z.int(),
  /** Whether older runs match too. */
  more: z.boolean(),
  /** The revisions that the counted runs used, the latest first. */
  revisions: z.array(z.int()),
  /** `to` is absent for a port that has no edge. */
  exits: z.array(z.object({ node: z.string(), port: z.string(), to: z.string().optional(), count: z.int() })),
  /** Totals over all visits to each node. `waitMs` is the time with a question open, and `workMs` is the rest. */
  nodes: z.array(z.object({ node: z.string(), visits: z.int(), workMs: z.number(), waitMs: z.number() })),
});
export type Traffic = z.infer<typeof trafficSchema>;
