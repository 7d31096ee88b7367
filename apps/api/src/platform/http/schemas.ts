import {
  answerSchema,
  apiKeySchema,
  asPersonSchema,
  auditEntrySchema,
  budgetSchema,
  callerSchema,
  chatMessageSchema,
  chatReplySchema,
  checkReportSchema,
  configViewSchema,
  coverReportSchema,
  diffReportSchema,
  eventReceiptSchema,
  graphSummarySchema,
  httpProblemSchema,
  inboxItemSchema,
  incomingEventSchema,
  issuedKeySchema,
  jsonSchema,
  LONGEST_REMARK,
  MOST_MOVED,
  newKeySchema,
  newPersonSchema,
  occurrenceSchema,
  offeredToolSchema,
  onBehalfOfSchema,
  passwordChangeSchema,
  personChangeSchema,
  personSchema,
  probeSchema,
  publishPreviewSchema,
  publishRequestSchema,
  quotaUsageSchema,
  replySchema,
  reviewSchema,
  revisionSummarySchema,
  runEventSchema,
  runHandleSchema,
  runModeSchema,
  runMoveSchema,
  runNoticeSchema,
  runSummarySchema,
  runViewSchema,
  sandboxFaultsSchema,
  sandboxReadsSchema,
  sandboxViewSchema,
  savedGraphSchema,
  scenarioSchema,
  scheduleRequestSchema,
  scheduleSchema,
  settlementSchema,
  signInSchema,
  signOffRequestSchema,
  streamMessageSchema,
  trafficSchema,
  trialSchema,
  valueSchemaSchema,
  versionSchema,
  versionSummarySchema,
} from '@interlock/shared';
import { z } from 'zod';

/** A graph document is not validated or copied here, because the engine gives better diagnostics. */
const documentSchema = z
  .unknown()
  .refine((value) => value !== undefined, 'Give the graph under this key')
  .describe('A graph document.');

const remark = z.string().trim().max(LONGEST_REMARK).default('');

const pageOf = <Item extends z.ZodType>(item: Item): z.ZodType<{ items: z.output<Item>[]; next?: string }> =>
  z.object({ items: z.array(item), next: z.string().optional() });

export const LONGEST_KEY = 255;

/** An idempotency key as a caller gives it. */
export const idempotencyKeySchema = z.string().min(1).max(LONGEST_KEY);

/** Every body of a request or a response, by its name in the OpenAPI document. */
export const SCHEMAS = {
  Answer: answerSchema.extend({ value: z.unknown().optional(), asPerson: asPersonSchema.optional() }),
  AuditPage: pageOf(auditEntrySchema),
  ApiKeys: z.object({ items: z.array(apiKeySchema) }),
  Caller: callerSchema,
  ChatMessage: chatMessageSchema,
  ChatReply: chatReplySchema,
  CheckReport: checkReportSchema,
  CheckRequest: z.strictObject({
    document: documentSchema,
    allowUnknown: z.boolean().optional().describe('Lets `ok` admit rules whose verdict is `unknown`.'),
  }),
  Conversation: z.object({ graphId: z.string(), conversation: z.string() }),
  CoverReport: coverReportSchema,
  DiffReport: diffReportSchema,
  DiffRequest: z.strictObject({ old: documentSchema, new: documentSchema }),
  Config: configViewSchema,
  DelayToSkip: z.strictObject({
    delay: z.string().optional().describe('The `id` of its `delay.started` event. The default is the first to end.'),
  }),
  EventReceipt: eventReceiptSchema,
  IncomingEvent: incomingEventSchema,
  SandboxEvent: incomingEventSchema.omit({ mode: true }),
  WebhookBody: z.unknown().describe('Whatever JSON the provider sends.'),
  Finding: settlementSchema.pick({ outcome: true, note: true }).strict(),
  Graph: savedGraphSchema,
  GraphPage: pageOf(savedGraphSchema),
  GraphSummaryPage: pageOf(graphSummarySchema),
  Health: z.object({ status: z.literal('ok') }),
  InboxPage: pageOf(inboxItemSchema.extend({ graphName: z.string() })),
  IssuedKey: issuedKeySchema,
  Json: jsonSchema,
  LiveRequest: z.strictObject({ version: z.int(), reason: remark }),
  MoveRequest: z.strictObject({ runs: z.array(z.string()).min(1).max(MOST_MOVED), reason: remark }),
  NewGraph: z.strictObject({
    id: z.uuid().optional().describe('The id to give it, so that a repeated request makes no second graph.'),
    document: documentSchema,
  }),
  NewKey: newKeySchema,
  NewPerson: newPersonSchema,
  NewRevision: z.strictObject({ revision: z.int().describe('The latest revision.'), document: documentSchema }),
  NewRun: z.strictObject({
    input: z.unknown().optional().describe("The graph's inputs by name."),
    draft: z.boolean().optional().describe('Runs the latest revision although a version is live.'),
    standIns: z
      .boolean()
      .optional()
      .describe('With `draft`, runs in the sandbox, with stand-ins for the tools and models that it lacks.'),
    budget: budgetSchema.optional().describe('The most requests to models (`steps`), `tokens` and `ms` it may take.'),
    onBehalfOf: onBehalfOfSchema.optional(),
    mode: runModeSchema.optional().describe('Starts the run only if this is what it would be.'),
    revision: z.int().optional().describe('Starts the run only if this is the revision that it would run.'),
  }),
  OccurrencePage: pageOf(occurrenceSchema),
  OfferedTools: z.object({ items: z.array(offeredToolSchema) }),
  PasswordChange: passwordChangeSchema,
  People: z.object({ items: z.array(personSchema) }),
  Person: personSchema,
  PersonChange: personChangeSchema,
  Probe: probeSchema,
  Problem: httpProblemSchema,
  PublishPreview: publishPreviewSchema,
  PublishRequest: publishRequestSchema,
  RestoreRequest: z.strictObject({ latest: z.int().describe('The latest revision.') }),
  Review: reviewSchema,
  RevisionPage: pageOf(revisionSummarySchema),
  Run: runViewSchema.extend({ handle: runHandleSchema.optional() }),
  RunEvent: runEventSchema,
  RunMovePage: pageOf(runMoveSchema),
  RunNotice: runNoticeSchema,
  RunPage: pageOf(runSummarySchema),
  Sandbox: sandboxViewSchema,
  QuotaUsages: z.object({ items: z.array(quotaUsageSchema) }),
  SandboxFaults: sandboxFaultsSchema,
  SandboxReads: sandboxReadsSchema,
  SandboxReplies: z.object({ replies: z.array(replySchema) }),
  Schedule: scheduleSchema,
  SchedulePage: pageOf(scheduleSchema),
  SchedulePause: z.strictObject({ paused: z.boolean() }),
  ScheduleRequest: scheduleRequestSchema,
  ScheduleTimes: z.object({ next: z.array(z.number()) }),
  SignOffRequest: signOffRequestSchema,
  StreamMessage: streamMessageSchema,
  Traffic: trafficSchema,
  SignIn: signInSchema,
  Trial: trialSchema,
  TrialRequest: z.strictObject({ document: documentSchema, scenario: scenarioSchema }),
  ValueSchema: valueSchemaSchema,
  Version: versionSchema,
  VersionPage: pageOf(versionSummarySchema),
  WithDocument: z.strictObject({ document: documentSchema }),
};

export type SchemaName = keyof typeof SCHEMAS;

export const idParameter = z.object({ id: z.string() });

export const revisionParameters = idParameter.extend({ revision: z.coerce.number().int() });

export const pageParameters = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'Give the "next" of the page before')
    .optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
