import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';
import { actorSchema } from '../schemas/access.ts';
import { statusSchema } from '../schemas/status.ts';
import { obstacleSchema } from './http-problem.ts';
import { ruleVerdictSchema } from './proof.ts';
import { diffReportSchema } from './reports.ts';
import { revisionSummarySchema, savedGraphSchema } from './resources.ts';

export const LONGEST_REMARK = 2000;

/** An edit to what keeps a graph safe, or to the scenarios that show it. */
const safeguardChangeSchema = z.object({
  type: z.enum(['added', 'removed', 'changed']),
  part: z.enum(['rule', 'quota', 'tool', 'approval', 'node', 'scenario']),
  name: z.string(),
  /** The names that lead to the subgraph concerned; empty for the document itself. */
  subgraph: z.array(z.string()),
  message: z.string(),
  before: z.string().optional(),
  after: z.string().optional(),
});
export type SafeguardChange = z.infer<typeof safeguardChangeSchema>;

const evidenceSchema = z.object({
  diagnostics: z.array(diagnosticSchema),
  rules: z.array(ruleVerdictSchema),
  scenarios: z.array(
    z.object({ name: z.string(), passed: z.boolean(), status: statusSchema, failures: z.array(z.string()) }),
  ),
  /** The edges that the scenarios take. */
  coverage: z.object({ covered: z.int(), total: z.int() }),
});
export type Evidence = z.infer<typeof evidenceSchema>;

const overrideSchema = z.strictObject({
  rule: z.string(),
  reason: z.string().trim().min(1, 'Say why this rule may go unproved').max(LONGEST_REMARK),
});
export type Override = z.infer<typeof overrideSchema>;

const signOffSchema = z.object({
  id: z.int(),
  who: actorSchema,
  at: z.number(),
  /** The revision that the signer read. */
  revision: z.int(),
  fingerprint: z.string(),
  note: z.string(),
  /** Whether the signer made some of the edits, in which case the sign-off does not count as a review. */
  byAuthor: z.boolean(),
});
export type SignOff = z.infer<typeof signOffSchema>;

export const reviewSchema = z.object({
  /** Everyone who saved an edit that needs review, since the last version that differs from this revision. */
  authors: z.array(actorSchema),
  /** The sign-offs that hold for this revision: the latest of each signer, oldest first. */
  signOffs: z.array(signOffSchema),
  /** The sign-offs given since that version which no longer hold, because a later edit needs review. */
  lapsed: z.array(signOffSchema),
});
export type Review = z.infer<typeof reviewSchema>;

export const versionSummarySchema = z.object({
  graphId: z.string(),
  version: z.int(),
  revision: z.int(),
  name: z.string(),
  fingerprint: z.string(),
  publishedAt: z.number(),
  publishedBy: actorSchema,
  note: z.string(),
  /** Whether new runs start on this version. */
  live: z.boolean(),
});
export type VersionSummary = z.infer<typeof versionSummarySchema>;

const dossierSchema = evidenceSchema.extend({
  overrides: z.array(overrideSchema),
  /** The version that was live when this one was published, which `safeguards` compares it with. */
  replaced: z.int().optional(),
  safeguards: z.array(safeguardChangeSchema),
});
/** The evidence that the server recorded when it published a version. */
export type Dossier = z.infer<typeof dossierSchema>;

export const versionSchema = z.object({
  ...versionSummarySchema.shape,
  ...dossierSchema.shape,
  ...reviewSchema.omit({ lapsed: true }).shape,
  document: savedGraphSchema.shape.document,
});
export type Version = z.infer<typeof versionSchema>;

/** A graph's latest revision, and how it differs from an earlier one. */
const newerRevisionSchema = revisionSummarySchema.pick({ revision: true, updatedAt: true, savedBy: true }).extend({
  safeguards: z.array(safeguardChangeSchema),
  diff: diffReportSchema,
});
export type NewerRevision = z.infer<typeof newerRevisionSchema>;

/** What publishing a revision would mean. */
export const publishPreviewSchema = evidenceSchema.extend({
  revision: z.int(),
  /** The fingerprint is null if the revision has errors. */
  fingerprint: z.string().nullable(),
  obstacles: z.array(obstacleSchema),
  /** The live version, which `safeguards` and `diff` compare the revision with. */
  live: savedGraphSchema.shape.live,
  safeguards: z.array(safeguardChangeSchema),
  diff: diffReportSchema.optional(),
  /** Set if the graph has been saved again since this revision. */
  newer: newerRevisionSchema.optional(),
});
export type PublishPreview = z.infer<typeof publishPreviewSchema>;

const latestSchema = z.int().optional().describe('Goes ahead only if this is still the latest revision of the graph.');

export const signOffRequestSchema = z.strictObject({
  latest: latestSchema,
  note: z.string().trim().max(LONGEST_REMARK).default(''),
});
export type SignOffRequest = z.infer<typeof signOffRequestSchema>;

export const publishRequestSchema = z.strictObject({
  revision: z.int().describe('The revision to publish.'),
  latest: latestSchema,
  replaces: z.int().nullable().optional().describe('Publishes only if this version is live, or with null if none is.'),
  note: z.string().trim().max(LONGEST_REMARK).default(''),
  overrides: z.array(overrideSchema).default([]).describe('One for each rule whose verdict is `unknown`.'),
});
export type PublishRequest = z.infer<typeof publishRequestSchema>;
