import { z } from 'zod';
import { runSummarySchema } from './resources.ts';

/** The most runs that one request may move. */
export const MOST_MOVED = 200;

/** What came of moving a run to another version, or what would. */
export const runMoveSchema = z.object({
  run: runSummarySchema,
  moved: z.boolean(),
  obstacles: z.array(z.string()).describe('Why the run cannot move. It can if there are none.'),
  changes: z.array(z.string()).describe('What the move does to the run, such as an approval that lapses.'),
});
export type RunMove = z.infer<typeof runMoveSchema>;
