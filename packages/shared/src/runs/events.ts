import { z } from 'zod';
import { actorSchema } from '../schemas/access.ts';
import { jsonObjectSchema, jsonSchema } from '../schemas/json.ts';
import { callPortSchema, finalStatusSchema } from '../schemas/status.ts';
import { toolEffectSchema } from '../schemas/tool.ts';
import { valueSchemaSchema } from '../schemas/value-schema.ts';

/** A run's latest exit by an optional port, or the reason why it was stopped. */
export const problemSchema = z.object({ node: z.string(), code: z.string(), message: z.string() });
export type Problem = z.infer<typeof problemSchema>;

export const usageSchema = z.object({ tokens: z.int(), modelCalls: z.int(), toolCalls: z.int() });
export type Usage = z.infer<typeof usageSchema>;

/** One value that a condition read. `start` and `end` locate its `text` in the condition's source. */
const factSchema = z.object({
  text: z.string(),
  start: z.int(),
  end: z.int(),
  value: jsonSchema.optional(),
  /** Why a `passed()` is false although the node has been left, or why an `approvers()` is no higher. */
  why: z.string().optional(),
});
export type Fact = z.infer<typeof factSchema>;

/** A condition as it was evaluated. If evaluating it failed, it has an `error` and does not hold. */
const testSchema = z.object({
  /** A router's port, or the part of a rule: `when`, `require`, `where` or `waiver`. */
  name: z.string(),
  expression: z.string(),
  holds: z.boolean(),
  error: z.string().optional(),
  facts: z.array(factSchema),
});
export type Test = z.infer<typeof testSchema>;

/** Those of the values beside it that hold money, with each amount written out, as in `{ amount: '$19.99' }`. */
export const amountsSchema = jsonObjectSchema.optional();

/** What a model would be sent for one turn, where a person plays the model. */
const playedTurnSchema = z.object({
  instructions: z.string(),
  /** All of the specialist's tools. One is locked until the tools in its `awaits` have been called. */
  tools: z.array(
    z.object({ name: z.string(), description: z.string(), input: valueSchemaSchema, awaits: z.array(z.string()) }),
  ),
  /** What came of the previous turn. `port` is `denied` for a call that was not made, or an answer that was not taken. */
  last: z
    .object({ tool: z.string(), port: z.string(), result: jsonSchema.optional(), message: z.string().optional() })
    .optional(),
});
export type PlayedTurn = z.infer<typeof playedTurnSchema>;

export const openInterruptSchema = z.object({
  id: z.string(),
  node: z.string(),
  question: z.string(),
  shows: jsonObjectSchema,
  amounts: amountsSchema,
  /** For each port, the schema of that answer's `value`. */
  answers: z.record(z.string(), valueSchemaSchema),
  /** The text of each port's button, for the choices that have a label. */
  labels: z.record(z.string(), z.string()).optional(),
  role: z.string().optional(),
  /** How many different people must approve, if that is more than one. */
  quorum: z.int().optional(),
  /** The approvals that a quorum has so far. */
  approvals: z.array(z.object({ by: actorSchema.optional(), at: z.number() })).optional(),
  /** Set where it matters who answers, so that a live run takes no answer without an identity. */
  needsIdentity: z.literal(true).optional(),
  /** Set where a specialist asks to make a call; `shows` then holds its exact arguments. */
  tool: z.string().optional(),
  /** Set where `approved` only hands in the values that are asked for: no call or rule takes it as an approval. */
  reply: z.literal(true).optional(),
  /** Set where a person stands in for a specialist's model; `shows` then holds the fields that it reads. */
  turn: playedTurnSchema.optional(),
  deadline: z.number().optional(),
});
export type OpenInterrupt = z.infer<typeof openInterruptSchema>;

/** How one attempt of a call, or of its `verify`, went. A timeout is `unknown`. */
const attemptSchema = z.object({
  port: callPortSchema,
  ms: z.number(),
  verify: z.literal(true).optional(),
  transient: z.literal(true).optional(),
  /** A restart cut the attempt off. */
  cutOff: z.literal(true).optional(),
  message: z.string().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** `at` is in milliseconds: since 1970 in a real run, and since its start in a simulation. */
const stamp = { seq: z.int(), at: z.number() };
/**
 * A node inside a subgraph is `outer/inner`. `scope` is absent outside branches, items and subgraphs, and is
 * `fanout.port`, `foreach[index]` or `node#visit` inside them, joined by `/` where they nest.
 */
const atNode = { ...stamp, node: z.string(), scope: z.string().optional() };

const nodeEvent = <Type extends string, Keys extends z.ZodRawShape>(
  type: Type,
  keys: Keys,
): z.ZodObject<typeof atNode & { type: z.ZodLiteral<Type> } & Keys> =>
  z.object({ ...atNode, type: z.literal(type), ...keys });

/** What a call takes of a quota. `by` is absent if the quota has one count, or counts by a secret. */
const share = { call: z.string(), quota: z.string(), by: z.string().optional(), amount: z.number() };

/** Names a write. `calls` are the ids of all the calls that had its key, and the event's `node` is that of the first. */
const writeKeys = { tool: z.string(), key: z.string(), calls: z.array(z.string()) };

const revisionSchema = z.object({ revision: z.int(), version: z.int().optional() });

export const runEventSchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('run.started'),
    input: jsonObjectSchema,
    amounts: amountsSchema,
    state: jsonObjectSchema,
  }),
  z.object({
    ...stamp,
    type: z.literal('run.ended'),
    status: finalStatusSchema,
    /** The status that the run would have had, where an irreversible call turned it into `unknown`. */
    cause: finalStatusSchema.optional(),
    end: z.string().optional(),
    reply: z.string().optional(),
    output: jsonObjectSchema.optional(),
    brokenRules: z.array(z.string()),
    problem: problemSchema.optional(),
  }),
  /** The run goes on under another version. `state` is its fields afterwards, and `changes` say what the move did. */
  z.object({
    ...stamp,
    type: z.literal('run.moved'),
    from: revisionSchema,
    to: revisionSchema,
    by: actorSchema.optional(),
    reason: z.string().optional(),
    state: jsonObjectSchema,
    changes: z.array(z.string()),
  }),
  nodeEvent('node.entered', {}),
  nodeEvent('node.left', {
    port: z.string(),
    /** The node that the port leads to; absent where it is unwired. */
    to: z.string().optional(),
    /** The new value of each field that was written. */
    changed: jsonObjectSchema.optional(),
    /** The items that were added to each `append` field. */
    appended: z.record(z.string(), z.array(jsonSchema)).optional(),
    tested: z.array(testSchema).optional(),
    /** Why the node left by this port, if `tested` does not say: an error, a person's reason or a loop's count. */
    message: z.string().optional(),
  }),
  nodeEvent('scope.started', {
    kind: z.enum(['branch', 'item', 'subgraph']),
    parent: z.string().optional(),
    /** A subgraph's initial state. */
    state: jsonObjectSchema.optional(),
  }),
  nodeEvent('scope.ended', {
    /** A branch or an item has `arrived` or `lost`, and a subgraph its outcome. `node` is the scope's last node. */
    outcome: z.string(),
    message: z.string().optional(),
    /** What the subgraph cost, if a specialist called it as a tool. */
    usage: usageSchema.optional(),
  }),
  nodeEvent('call.started', {
    call: z.string(),
    tool: z.string(),
    effect: toolEffectSchema,
    args: jsonObjectSchema,
    amounts: amountsSchema,
    key: z.string(),
    /** The label of a tool node, on a call that is not a read. */
    label: z.string().optional(),
    /** The call tries an earlier one again, with the same key. It was not sent if its only attempts are look-ups. */
    repeat: z.literal(true).optional(),
    /** Set on an undo: the key of the write that it takes back. `node` and `scope` are then those of that write. */
    undoes: z.string().optional(),
  }),
  /** A further attempt, or one of `verify`, begins. `tool` is the tool that it calls. */
  nodeEvent('call.retried', {
    call: z.string(),
    tool: z.string(),
    attempt: z.int(),
    verify: z.literal(true).optional(),
    /** How the attempt before this one went. */
    after: attemptSchema.optional(),
  }),
  nodeEvent('call.ended', {
    call: z.string(),
    tool: z.string(),
    port: callPortSchema,
    result: jsonSchema.optional(),
    message: z.string().optional(),
    attempts: z.array(attemptSchema),
  }),
  /** A node that `settles` the tool has confirmed the call with this key, which is no longer in doubt. */
  nodeEvent('call.settled', { tool: z.string(), key: z.string() }),
  /** A write has been taken back, by its undo or by the graph's own call of the undo tool. */
  nodeEvent('call.undone', writeKeys),
  /** A write had to be undone, but it was in doubt, or its undo could not be made or did not end `ok`. */
  nodeEvent('undo.failed', { ...writeKeys, message: z.string() }),
  /** A call that a specialist asked for was not made, and its model is told why. */
  nodeEvent('call.denied', { tool: z.string(), args: jsonObjectSchema, message: z.string() }),
  nodeEvent('quota.reserved', share),
  /** The call had no effect, or has been undone, so what it took is free again. */
  nodeEvent('quota.released', share),
  /** A call was not made. `used` is what all runs had taken of the count, and is absent if the amount was at fault. */
  nodeEvent('quota.refused', { quota: z.string(), tool: z.string(), used: z.number().optional(), message: z.string() }),
  /** `tools` are those that the model is offered. */
  nodeEvent('model.requested', { turn: z.int(), tools: z.array(z.string()) }),
  nodeEvent('model.replied', {
    turn: z.int(),
    calls: z.array(z.object({ tool: z.string(), args: jsonObjectSchema, fault: z.string().optional() })),
    tokens: z.int(),
    /** The model's free text. */
    text: z.string().optional(),
    /** Why the request failed. */
    failure: z.string().optional(),
  }),
  /** A specialist's answer was not valid or failed a check, and its model is told why. */
  nodeEvent('answer.rejected', { answer: jsonObjectSchema, message: z.string() }),
  nodeEvent('budget.spent', { budget: z.enum(['steps', 'tokens', 'time']) }),
  nodeEvent('interrupt.opened', { interrupt: openInterruptSchema }),
  /** An approval that leaves the question open, as its quorum needs more. The last one is `interrupt.closed`. */
  nodeEvent('interrupt.approved', {
    id: z.string(),
    /** How many people have now approved, and how many must. */
    count: z.int(),
    quorum: z.int(),
    message: z.string().optional(),
    by: actorSchema.optional(),
  }),
  /** The question is still open, and its reminder number `count` is due. */
  nodeEvent('interrupt.reminded', { id: z.string(), count: z.int() }),
  nodeEvent('interrupt.closed', {
    /** The interrupt's id. */
    id: z.string(),
    /** The port is absent if the question was dropped together with its branch or its run. */
    port: z.string().optional(),
    value: jsonObjectSchema.optional(),
    message: z.string().optional(),
    /** Who answered, if that is known. */
    by: actorSchema.optional(),
  }),
  /** A `receive` begins to wait for the event with this name and key. `id` names the wait. */
  nodeEvent('receive.opened', { id: z.string(), event: z.string(), key: z.string(), deadline: z.number() }),
  /** An event's value did not fit its schema, and the node goes on waiting. `eventId` is the id that its sender gave. */
  nodeEvent('event.skipped', {
    id: z.string(),
    event: z.string(),
    eventId: z.string().optional(),
    message: z.string(),
  }),
  nodeEvent('receive.closed', {
    id: z.string(),
    event: z.string(),
    /** The port is absent if the wait was dropped together with its branch or its run. */
    port: z.enum(['ok', 'expired']).optional(),
    eventId: z.string().optional(),
    value: jsonSchema.optional(),
    /** Who sent the event, if that is known. */
    by: actorSchema.optional(),
  }),
  /** `until` is on the same clock as `at`. A delay whose time has passed already has no such event. */
  nodeEvent('delay.started', { id: z.string(), until: z.number() }),
  /** Someone has moved a sandbox run's clock `ms` forwards, to the end of a delay. */
  nodeEvent('delay.skipped', { id: z.string(), ms: z.number(), by: actorSchema.optional() }),
  nodeEvent('rule.checked', {
    rule: z.string(),
    /** False where `when` did not hold, or the approval was waived. */
    applies: z.boolean(),
    holds: z.boolean(),
    tested: z.array(testSchema),
    /** For a built-in rule, what satisfied it or what was missing. */
    message: z.string().optional(),
  }),
  nodeEvent('said', { text: z.string() }),
]);

export type RunEvent = z.infer<typeof runEventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** A piece of a model's reply, streamed as it arrives. It has no `seq`, and is never stored. */
export interface ModelText {
  type: 'model.text';
  node: string;
  scope?: string;
  /** The `seq` of the `model.requested` event that this answers. */
  request: number;
  /** The position of this piece in the reply. */
  offset: number;
  text: string;
}
