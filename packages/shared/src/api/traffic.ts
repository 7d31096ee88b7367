import { z } from 'zod';

/** Where some runs went, and where their time went. A node inside a subgraph is `outer/inner`. */
export const trafficSchema = z.object({
  /** How many runs were counted: the newest that match. */
  runs: z.int(),
  /** Whether older runs match too. */
  more: z.boolean(),
  /** The revisions that they ran, the latest first. */
  revisions: z.array(z.int()),
  /** `to` is absent for a port that has no edge. */
  exits: z.array(z.object({ node: z.string(), port: z.string(), to: z.string().optional(), count: z.int() })),
  /** Sums over all visits. `waitMs` passed while a question was open, and `workMs` otherwise. */
  nodes: z.array(z.object({ node: z.string(), visits: z.int(), workMs: z.number(), waitMs: z.number() })),
});
export type Traffic = z.infer<typeof trafficSchema>;
