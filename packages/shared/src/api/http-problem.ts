import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';

/** Something that keeps a revision from being published. */
export const obstacleSchema = z.object({
  /** Only an obstacle of the type `unknown` can be overridden. */
  type: z.enum(['error', 'scenario', 'broken', 'unknown', 'quota']),
  /** The diagnostic's code, the rule's id, or the name of the scenario or quota. */
  name: z.string(),
  message: z.string(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

/** The body of an error response, as in RFC 9457. */
export const httpProblemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  diagnostics: z.array(diagnosticSchema).optional(),
  /** The latest revision, in a 409 for a stale `revision`. */
  revision: z.int().optional(),
  /** The tools that cannot be reached, in a 422 for a run that needs them. */
  tools: z.array(z.string()).optional(),
  /** The reasons, in a 422 for a revision that cannot be published. */
  obstacles: z.array(obstacleSchema).optional(),
});
export type HttpProblem = z.infer<typeof httpProblemSchema>;
