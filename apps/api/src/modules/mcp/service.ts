import { budgetSchema, type Caller, can, isStarter, onBehalfOfSchema, type RunView } from '@interlock/shared';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { DomainError, validated } from '../../platform/errors.ts';
import { idempotencyKeySchema } from '../../platform/http/schemas.ts';
import type { ApprovalService } from '../approvals/service.ts';
import { plainField } from '../chat/questions.ts';
import { explainToUser } from '../chat/unknown-run.ts';
import { type RunService, WAIT_MS } from '../runs/service.ts';
import { resultOf } from './result.ts';

/** The MCP host sets these options in `_meta`. They are not tool arguments, because a model writes those. */
const metaSchema = z.strictObject({
  'interlock/budget': budgetSchema.optional(),
  'interlock/idempotencyKey': idempotencyKeySchema.optional(),
  'interlock/onBehalfOf': onBehalfOfSchema.optional(),
  'interlock/waitMs': z.int().min(0).max(WAIT_MS.max).default(WAIT_MS.default),
});

const runArguments = z.strictObject({ runId: z.string().describe("The `runId` of a graph's result.") });
const replyArguments = runArguments.extend({
  questionId: z.string(),
  text: z.string().trim().min(1).describe('What the user says.'),
});

const inputOf = (schema: z.ZodObject): Tool['inputSchema'] => z.toJSONSchema(schema) as Tool['inputSchema'];

/** These names cannot clash with a graph's tool, whose name ends in twelve hexadecimal digits. */
export const RUN_TOOLS: Tool[] = [
  {
    name: 'get_run',
    description: 'Gets a run as it stands. Ask again after `handle.pollMs` while it is running or waiting.',
    inputSchema: inputOf(runArguments),
    annotations: { readOnlyHint: true },
  },
  {
    name: 'cancel_run',
    description:
      'Cancels a run, so that no further call starts. It undoes nothing: the result says what the run has done.',
    inputSchema: inputOf(runArguments),
    annotations: { idempotentHint: true },
  },
  {
    name: 'reply_to_run',
    description:
      "Gives the user's next message to a question with `takesReply`. It cannot approve or confirm anything, or give a code.",
    inputSchema: inputOf(replyArguments),
  },
];

/** `_meta` is shared with the protocol and with other extensions, so only the keys under our own prefix are checked. */
function readMeta(meta: ToolCall['meta'] = {}): z.output<typeof metaSchema> {
  const own = Object.entries(meta).filter(([key]) => key.startsWith('interlock/'));
  return validated(metaSchema, Object.fromEntries(own), '_meta');
}

export interface McpServices {
  runs: RunService;
  approvals: ApprovalService;
}

export interface ToolCall {
  caller: Caller;
  name: string;
  /** The graph to run, if the tool is a graph. */
  graphId?: string;
  args: unknown;
  meta?: Record<string, unknown>;
}

export async function callTool(services: McpServices, call: ToolCall): Promise<CallToolResult> {
  const { runs } = services;
  const meta = readMeta(call.meta);
  const run = await runs.untilIdle(await dispatch(services, call, meta), meta['interlock/waitMs']);
  return resultOf(await runs.withHandle(run), await runs.documentOf(run));
}

async function dispatch(services: McpServices, call: ToolCall, meta: z.output<typeof metaSchema>): Promise<RunView> {
  const { runs } = services;
  const { caller, name, graphId, args = {} } = call;
  if (graphId !== undefined) {
    const {
      'interlock/budget': budget,
      'interlock/idempotencyKey': idempotencyKey,
      'interlock/onBehalfOf': onBehalfOf,
    } = meta;
    return runs.start({ graphId, input: args, caller, budget, idempotencyKey, onBehalfOf });
  }
  if (name === 'reply_to_run') return reply(services, call);
  const { runId } = validated(runArguments, args, 'The arguments');
  return name === 'cancel_run' ? runs.cancel(runId, caller) : runs.get(runId, caller);
}

/** Answers a plain question. The caller may be a model, so approvals and forms are refused. */
async function reply({ runs, approvals }: McpServices, { args = {}, caller }: ToolCall): Promise<RunView> {
  const { runId, questionId, text } = validated(replyArguments, args, 'The arguments');
  const run = await runs.get(runId, caller);
  if (!isStarter(caller, run) && !can(caller, 'answer')) {
    throw new DomainError(
      'forbidden',
      `Someone else started this run, and ${caller.name} does not have the role "answer".`,
    );
  }
  const question = run.interrupts.find(({ id }) => id === questionId);
  const document = await runs.documentOf(run);
  if (!question) {
    const ending = run.status === 'unknown' ? ` It has ended unknown. ${explainToUser(run, document)}` : '';
    throw new DomainError('conflict', `The run has no open question ${JSON.stringify(questionId)}.${ending}`);
  }
  const field = plainField(document, question);
  if (field === undefined) {
    throw new DomainError(
      'forbidden',
      'This question is an approval or a form, which cannot be answered over MCP. It stays open.',
    );
  }
  return approvals.answer(run.id, question.id, { port: 'approved', value: { [field]: text } }, caller);
}
