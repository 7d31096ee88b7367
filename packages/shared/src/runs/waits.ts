import { z } from 'zod';

/** Something that a run waits for, at the node `node`. Times are in milliseconds since 1970, on the host's clock. */
export const waitSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('question'),
    node: z.string(),
    question: z.string(),
    role: z.string().optional(),
    deadline: z.number().optional(),
  }),
  z.object({ type: z.literal('delay'), node: z.string(), until: z.number() }),
  z.object({ type: z.literal('event'), node: z.string(), event: z.string(), key: z.string(), deadline: z.number() }),
]);
export type Wait = z.infer<typeof waitSchema>;

/** Says what is waited for, as words that can follow "Waits for". */
export function describeWait(wait: Wait, timeOf: (at: number) => string): string {
  if (wait.type === 'delay') return `a delay to end, ${timeOf(wait.until)}`;
  const until = wait.deadline === undefined ? '' : `, until ${timeOf(wait.deadline)}`;
  if (wait.type === 'event') return `the event ${wait.event} with the key “${wait.key}”${until}`;
  return `an answer${wait.role === undefined ? '' : ` from the role ${wait.role}`} to “${wait.question}”${until}`;
}
