import type { UntimedInput } from '@interlock/engine';
import type { Attributes, SpanKind, SpanStatus } from '@opentelemetry/api';
import type { Task } from './perform.ts';

// These are values of OpenTelemetry's enums, which cannot be imported without loading the module.
export const CLIENT: SpanKind.CLIENT = 2;
export const FAILED: SpanStatus = { code: 2 };

/**
 * Describes a task by the GenAI conventions. It gives names only, never an argument or a prompt. A classifier without a
 * model gets no span.
 */
export function describeTask(task: Task): { name: string; attributes: Attributes } | undefined {
  if (task.type === 'call') {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': task.tool,
      'interlock.connection': task.connection,
      'interlock.effect': task.effect,
      'interlock.verify': task.verify,
    };
    return { name: `execute_tool ${task.tool}`, attributes };
  }
  const model = task.type === 'model' ? (task.model ?? 'default') : task.model;
  if (model === undefined) return undefined;
  return { name: `chat ${model}`, attributes: { 'gen_ai.operation.name': 'chat', 'interlock.model': model } };
}

/** Describes a reply. It leaves out the result, and also the message, which may quote the result. */
export function describeReply(input: UntimedInput): { attributes: Attributes; failed: boolean } {
  if (input.type === 'called') {
    const { port } = input.outcome;
    return { attributes: { 'interlock.port': port }, failed: port === 'error' || port === 'timeout' };
  }
  if (input.type === 'modelled') {
    const { reply } = input;
    return { attributes: { 'interlock.tokens': reply.tokens }, failed: 'port' in reply && reply.port === 'failed' };
  }
  if (input.type !== 'classified') return { attributes: {}, failed: false };
  return { attributes: { 'interlock.tokens': input.usage?.tokens }, failed: input.message !== undefined };
}
