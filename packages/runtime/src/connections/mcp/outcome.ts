import type { CallOutcome } from '@interlock/engine';
import {
  type CallToolResult,
  isJSONRPCErrorResponse,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../errors.ts';
import { type Attempt, inDoubt, tooLarge } from '../adapter.ts';
import { describeAnswer, outcomeOfFailure, outcomeOfStatus } from '../http/failure.ts';
import { StatusError } from './http-transport.ts';
import { outcomeOfInnerRun } from './inner-run.ts';

// No error code shows by itself that a tool did not run. The protocol's SDKs give -32602 for a bad result as well as
// for bad arguments, and pass on the code of any error that a tool throws, whatever it had done by then.

const UNKNOWN_TOOL_CODES: number[] = [ProtocolErrorCode.MethodNotFound, ProtocolErrorCode.InvalidParams];
const BAD_MESSAGE_CODES: number[] = [ProtocolErrorCode.ParseError, ProtocolErrorCode.InvalidRequest];
/** How servers word a 400 for a session that they have forgotten. */
const SAYS_SESSION_LOST = /^Bad Request: (?:No valid session ID|Server not initialized)/i;

/** What is known about the server when a call fails. */
interface Circumstances {
  /** Whether the tool is in the server's list. */
  isListed: boolean;
  hasSession: boolean;
}

/** Whether `message` is how an MCP SDK says that it refused a call of `tool` before running it. */
function saysNotRun(message: string, tool: string): boolean {
  const text = message.replace(/^(?:MCP error -\d+: )+/, '');
  const withName = text.replace(/^Input validation error: (?=Invalid arguments for tool )/, '');
  return (
    [`Tool ${tool} not found`, `Tool ${tool} disabled`, `Unknown tool: ${tool}`].includes(text) ||
    [`Invalid arguments for tool ${tool}:`, 'Invalid tools/call request:', 'Input validation error:'].some((start) =>
      withName.startsWith(start),
    )
  );
}

function failed(attempt: Attempt, message: string, isNotRun: boolean): CallOutcome {
  return isNotRun ? { port: 'error', message } : inDoubt(attempt, message);
}

export function outcomeOfResult(result: CallToolResult, attempt: Attempt, limit: number): CallOutcome {
  const { content = [], structuredContent, isError } = result;
  const ofInnerRun = outcomeOfInnerRun(structuredContent, attempt);
  if (ofInnerRun) return ofInnerRun;
  const text = content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
  if (isError)
    return failed(attempt, text || 'The tool failed, and gave no reason.', saysNotRun(text, attempt.operation));
  if (attempt.effect === 'read' && content.length === 0 && structuredContent === undefined) return { port: 'empty' };
  const others = content.filter(({ type }) => type !== 'text');
  const value = structuredContent ?? (others.length > 0 ? { text, content: others } : { text });
  return Buffer.byteLength(JSON.stringify(value)) > limit ? tooLarge(limit) : { port: 'ok', value };
}

function errorIn(body: string): { code: number; message: string } | undefined {
  try {
    // A server that could not read the request answers with the id null, which the SDK's schema does not allow.
    const message = { ...JSON.parse(body), id: 0 };
    return isJSONRPCErrorResponse(message) ? message.error : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The protocol says that a server which has forgotten a session answers 404 and runs nothing. Many servers answer 400.
 */
export function saysSessionLost(thrown: unknown): boolean {
  if (!(thrown instanceof StatusError)) return false;
  const { status, body } = thrown;
  return status === 404 || (status === 400 && SAYS_SESSION_LOST.test(errorIn(body)?.message ?? body));
}

/** Some servers give 400 to every JSON-RPC error, also to one from a tool that has run. */
function outcomeOfBadRequest(body: string, attempt: Attempt): CallOutcome {
  const message = describeAnswer(400, body);
  const error = errorIn(body);
  const isNotRun = error && (BAD_MESSAGE_CODES.includes(error.code) || saysNotRun(error.message, attempt.operation));
  return failed(attempt, message, isNotRun === true);
}

export function outcomeOfError(thrown: unknown, attempt: Attempt, circumstances: Circumstances): CallOutcome {
  if (thrown instanceof ProtocolError) {
    const isUnknownTool = !circumstances.isListed && UNKNOWN_TOOL_CODES.includes(thrown.code);
    return failed(attempt, thrown.message, isUnknownTool || saysNotRun(thrown.message, attempt.operation));
  }
  if (thrown instanceof StatusError) {
    const { status, body, headers } = thrown;
    if (circumstances.hasSession && saysSessionLost(thrown)) {
      return { port: 'error', transient: true, message: describeAnswer(status, body) };
    }
    return status === 400 ? outcomeOfBadRequest(body, attempt) : outcomeOfStatus(status, body, attempt, headers);
  }
  if (thrown instanceof TypeError) return outcomeOfFailure(thrown);
  // The parser's message quotes a part of the reply, which may be a part of a credential.
  const isMalformed = thrown instanceof SyntaxError || (thrown instanceof Error && thrown.name.endsWith('ZodError'));
  const why = isMalformed ? 'its reply is malformed' : messageOf(thrown);
  return { port: 'timeout', message: `The MCP server gave no answer: ${why}.` };
}

/** Explains why a server could not be started or connected to. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof SdkHttpError) return `The MCP server answered ${thrown.status}.`;
  if (thrown instanceof TypeError) return outcomeOfFailure(thrown).message;
  if ((thrown as NodeJS.ErrnoException).code === 'ENOENT')
    return 'Its command was not found. Install it, or give its path.';
  return `The MCP server did not start: ${messageOf(thrown)}.`;
}
