import {
  answerSchema,
  auditEntrySchema,
  callerSchema,
  checkReportSchema,
  configViewSchema,
  coverReportSchema,
  diffReportSchema,
  httpProblemSchema,
  jsonSchema,
  offeredToolSchema,
  probeSchema,
  revisionSummarySchema,
  runEventSchema,
  runModeSchema,
  runSummarySchema,
  runViewSchema,
  sandboxFaultsSchema,
  sandboxViewSchema,
  savedGraphSchema,
  scenarioSchema,
  trialSchema,
  valueSchemaSchema,
} from '@interlock/shared';
import { z } from 'zod';

/** Passed on as it is, not copied: the engine says what is wrong with it. */
const documentSchema = z
  .unknown()
  .refine((value) => value !== undefined, 'Give the graph under this key')
  .describe('A graph document.');

const pageOf = <Item extends z.ZodType>(item: Item): z.ZodType<{ items: z.output<Item>[]; next?: string }> =>
  z.object({ items: z.array(item), next: z.string().optional() });

/** Every body of a request or a response, by its name in the OpenAPI document. */
export const SCHEMAS = {
  Answer: answerSchema.extend({ value: z.unknown().optional() }),
  AuditPage: pageOf(auditEntrySchema),
  Caller: callerSchema,
  CheckReport: checkReportSchema,
  CheckRequest: z.object({
    document: documentSchema,
    allowUnknown: z.boolean().optional().describe('Lets `ok` admit rules whose verdict is `unknown`.'),
  }),
  CoverReport: coverReportSchema,
  DiffReport: diffReportSchema,
  DiffRequest: z.object({ old: documentSchema, new: documentSchema }),
  Config: configViewSchema,
  Graph: savedGraphSchema,
  GraphPage: pageOf(savedGraphSchema),
  Health: z.object({ status: z.literal('ok') }),
  Json: jsonSchema,
  NewRevision: z.object({ revision: z.int().describe('The latest revision.'), document: documentSchema }),
  NewRun: z.object({
    input: z.unknown().optional().describe("The graph's inputs by name."),
    mode: runModeSchema.optional().describe('Starts the run only if this is what it would be.'),
  }),
  OfferedTools: z.object({ items: z.array(offeredToolSchema) }),
  Probe: probeSchema,
  Problem: httpProblemSchema,
  RevisionPage: pageOf(revisionSummarySchema),
  Run: runViewSchema,
  RunEvent: runEventSchema,
  RunPage: pageOf(runSummarySchema),
  Sandbox: sandboxViewSchema,
  SandboxFaults: sandboxFaultsSchema,
  Trial: trialSchema,
  TrialRequest: z.object({ document: documentSchema, scenario: scenarioSchema }),
  ValueSchema: valueSchemaSchema,
  WithDocument: z.object({ document: documentSchema }),
};

export const idParameter = z.object({ id: z.string() });

export const pageParameters = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'Give the "next" of the page before')
    .optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
