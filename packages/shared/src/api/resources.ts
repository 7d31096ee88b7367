import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';
import type { GraphDocument } from '../document/graph.ts';
import { amountsSchema, openInterruptSchema } from '../runs/events.ts';
import { runResultSchema } from '../runs/result.ts';
import { settlementSchema } from '../runs/settlement.ts';
import { waitSchema } from '../runs/waits.ts';
import { actorSchema } from '../schemas/access.ts';
import { jsonObjectSchema } from '../schemas/json.ts';
import { finalStatusSchema, statusSchema } from '../schemas/status.ts';

/** A document in a request or a reply. A draft may have errors, so the graph's schema is not applied here. */
const draftSchema = z.record(z.string(), z.unknown()) as unknown as z.ZodType<GraphDocument, GraphDocument>;

export interface Page<Item> {
  items: Item[];
  /** Pass this as `?cursor=` to get the next page. */
  next?: string;
}

export const savedGraphSchema = z.object({
  id: z.string(),
  revision: z.int(),
  updatedAt: z.number(),
  document: draftSchema,
  diagnostics: z.array(diagnosticSchema),
  /** The version that runs start on. It is given with the latest revision of a published graph. */
  live: z.object({ version: z.int(), revision: z.int() }).optional(),
});
export type SavedGraph = z.infer<typeof savedGraphSchema>;

/** A graph's latest revision without its document. The numbers count the parts of the root graph, and all errors. */
export const graphSummarySchema = savedGraphSchema.omit({ document: true, diagnostics: true }).extend({
  name: z.string(),
  nodes: z.int(),
  rules: z.int(),
  scenarios: z.int(),
  errors: z.int(),
  /** The length of the document as JSON. */
  size: z.int(),
});
export type GraphSummary = z.infer<typeof graphSummarySchema>;

export const revisionSummarySchema = savedGraphSchema.pick({ revision: true, updatedAt: true }).extend({
  savedBy: actorSchema,
  /** Whether the revision has the same fingerprint, and the same wording of its rules, as the one before it. */
  cosmetic: z.boolean(),
  restoredFrom: z.int().optional(),
  /** What the revision changed, in a few sentences. It is given only on request. */
  edits: z.array(z.string()).optional(),
});
export type RevisionSummary = z.infer<typeof revisionSummarySchema>;

/** A run is `sandbox` if none of its tools reaches a real connection, and `live` otherwise. */
export const runModeSchema = z.enum(['sandbox', 'live']);
export type RunMode = z.infer<typeof runModeSchema>;

/** The tools that answer with their examples in a sandbox run, and the models that a person plays. */
export const standInsSchema = z.object({ tools: z.array(z.string()), models: z.array(z.string()) });
export type StandIns = z.infer<typeof standInsSchema>;

/** A run that is set aside stays `running` or `waiting`, but does not move until it is retried or cancelled. */
const setAsideSchema = z.object({ at: z.number(), reason: z.string() });
export type SetAside = z.infer<typeof setAsideSchema>;

const runHeader = {
  id: z.string(),
  graphId: z.string(),
  revision: z.int(),
  /** The published version that the run uses. It is absent for a draft. */
  version: z.int().optional(),
  mode: runModeSchema,
  /** Set if the run is made of stand-ins, wholly or in part. */
  standIns: standInsSchema.optional(),
  startedAt: z.number(),
  /** Set if the server has accounts. */
  startedBy: actorSchema.optional(),
  /** The email, in lower case, of the person whom the run was started for. */
  onBehalfOf: z.string().optional(),
  input: jsonObjectSchema,
  amounts: amountsSchema,
  settlement: settlementSchema.optional(),
  setAside: setAsideSchema.optional(),
  /** The questions, delays and events that the run waits for, if any. A list of runs has only the first ten. */
  waitsFor: z.array(waitSchema).optional(),
};

export const runSummarySchema = z.object({ ...runHeader, status: statusSchema, cause: finalStatusSchema.optional() });
export type RunSummary = z.infer<typeof runSummarySchema>;

/** An answer, with its question and who gave it. */
const givenAnswerSchema = z.object({
  interrupt: openInterruptSchema.omit({ answers: true, labels: true, turn: true, needsIdentity: true }),
  by: actorSchema,
  at: z.number(),
  port: z.string(),
  /** For an approval of a question with a quorum, its number, counting from 1. */
  approval: z.int().optional(),
  value: jsonObjectSchema.optional(),
  message: z.string().optional(),
});
export type GivenAnswer = z.infer<typeof givenAnswerSchema>;

export const inboxItemSchema = z.object({ run: runSummarySchema, interrupt: openInterruptSchema });
export type InboxItem = z.infer<typeof inboxItemSchema>;

export const runViewSchema = runResultSchema.extend({
  ...runHeader,
  interrupts: z.array(openInterruptSchema),
  /** The answers whose giver is known, in order. It is absent if there are none. */
  answered: z.array(givenAnswerSchema).optional(),
  /** Set if only the status and ending are shown, because the memory store dropped the rest or it is too large. */
  partial: z.enum(['dropped', 'too-large']).optional(),
});
export type RunView = z.infer<typeof runViewSchema>;

export const sandboxFaultSchema = z.enum(['slow', 'error', 'timeout']);
export type SandboxFault = z.infer<typeof sandboxFaultSchema>;

/** A fault is set on an operation of the bank by its name, and on a stand-in by this name. */
export const standInName = ({ connection, operation }: { connection: string; operation: string }): string =>
  `${connection}.${operation}`;

/** The fault to inject into each operation. With `timeout`, the operation takes effect but its reply never comes. */
export const sandboxFaultsSchema = z.record(z.string(), sandboxFaultSchema);
export type SandboxFaults = z.infer<typeof sandboxFaultsSchema>;

/** The state of the built-in bank. Lists are oldest first, and amounts are whole rupees. */
export const sandboxViewSchema = z.object({
  balance: z.int(),
  transfers: z.array(
    z.object({ reference: z.string(), amount: z.int(), beneficiary: z.string(), key: z.string(), at: z.number() }),
  ),
  messages: z.array(
    z.object({ id: z.int(), text: z.string(), code: z.string().optional(), key: z.string(), at: z.number() }),
  ),
  /** The payout account, whose amounts are in paise. */
  payouts: z.object({
    available: z.int(),
    holds: z.array(
      z.object({
        hold: z.string(),
        amount: z.int(),
        state: z.enum(['held', 'released', 'settled', 'returned']),
        beneficiary: z.string().optional(),
        reference: z.string().optional(),
        at: z.number(),
      }),
    ),
  }),
  /** The writes that stand-ins have taken, with secrets masked. */
  writes: z.array(z.object({ tool: z.string(), args: jsonObjectSchema, key: z.string(), at: z.number() })),
  faults: sandboxFaultsSchema,
  /** The operations of the bank. */
  operations: z.array(z.string()),
});
export type SandboxView = z.infer<typeof sandboxViewSchema>;
