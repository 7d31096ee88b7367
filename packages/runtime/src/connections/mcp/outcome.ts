import type { CallOutcome } from '@interlock/engine';
import { type CallToolResult, ProtocolError, ProtocolErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { messageOf } from '../../errors.ts';
import { outcomeOfFailure, outcomeOfStatus } from '../http/failure.ts';
import { type Attempt, tooLarge } from '../link.ts';

/** The server turned the request down before its tool ran. */
const NOT_RUN: number[] = [ProtocolErrorCode.MethodNotFound, ProtocolErrorCode.InvalidParams];
/** How the protocol's own SDKs word bad arguments and unknown tools, which they give as results. */
const SAYS_NOT_RUN = /^(MCP error -32602: )?(Input validation error|Unknown tool|Tool \S+ not found)/;

/** A tool that fails says nothing of how far it got, so for a write that is as good as no answer. */
function failed({ effect }: Attempt, message: string, notRun: boolean): CallOutcome {
  return { port: effect === 'read' || notRun ? 'error' : 'timeout', message };
}

export function outcomeOfResult(result: CallToolResult, attempt: Attempt, limit: number): CallOutcome {
  const { content = [], structuredContent, isError } = result;
  const text = content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
  if (isError) return failed(attempt, text || 'The tool failed, and gave no reason.', SAYS_NOT_RUN.test(text));
  if (attempt.effect === 'read' && content.length === 0 && structuredContent === undefined) return { port: 'empty' };
  const others = content.filter(({ type }) => type !== 'text');
  const value = structuredContent ?? (others.length > 0 ? { text, content: others } : { text });
  return Buffer.byteLength(JSON.stringify(value)) > limit ? tooLarge(limit) : { port: 'ok', value };
}

export function outcomeOfError(thrown: unknown, attempt: Attempt): CallOutcome {
  if (thrown instanceof ProtocolError) return failed(attempt, thrown.message, NOT_RUN.includes(thrown.code));
  if (thrown instanceof SdkHttpError) return outcomeOfStatus(thrown.status, String(thrown.data.text ?? ''), attempt);
  if (thrown instanceof TypeError) return outcomeOfFailure(thrown);
  return { port: 'timeout', message: `The MCP server gave no answer: ${messageOf(thrown)}.` };
}

/** Why a server could not be started or greeted. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof SdkHttpError) return `The MCP server answered ${thrown.status}.`;
  if (thrown instanceof TypeError) return outcomeOfFailure(thrown).message;
  if ((thrown as NodeJS.ErrnoException).code === 'ENOENT')
    return 'Its command was not found. Install it, or give its path.';
  return `The MCP server did not start: ${messageOf(thrown)}.`;
}
