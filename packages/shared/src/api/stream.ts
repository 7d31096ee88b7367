import { z } from 'zod';
import { type ModelText, runEventSchema } from '../runs/events.ts';

/** A message of the stream that carries the events of several runs. */
export const streamMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('event'), runId: z.string(), event: runEventSchema }),
  z.object({ type: z.literal('refused'), runId: z.string(), detail: z.string() }),
  z.object({ type: z.literal('activity') }),
]);
export type StreamMessage = z.infer<typeof streamMessageSchema> | { type: 'event'; runId: string; event: ModelText };
