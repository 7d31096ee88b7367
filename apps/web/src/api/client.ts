import { type HttpProblem, httpProblemSchema } from '@interlock/shared';
import { noteReached, UNREACHABLE } from './outage.ts';

/** A failed request. `status` is 0 if the server could not be reached. */
export class ApiError extends Error {
  readonly status: number;
  readonly problem: HttpProblem;

  constructor(problem: HttpProblem) {
    super(problem.detail);
    this.status = problem.status;
    this.problem = problem;
  }
}

const failure = (status: number, title: string, detail: string): ApiError =>
  new ApiError({ type: 'about:blank', status, title, detail });

/** What a proxy answers while the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

function unreachable(): ApiError {
  noteReached(false);
  return failure(0, 'No connection', UNREACHABLE);
}

/** Builds a URL under `/api`, escaping every interpolated value: apiUrl`/runs/${id}`. */
export function apiUrl(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return `/api${String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(value)))}`;
}

export type Query = Record<string, string | undefined>;

/** Appends a query string, leaving out parameters that have no value. */
export function withQuery(url: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length === 0 ? url : `${url}?${new URLSearchParams(given)}`;
}

interface RefusalHandlers {
  /** Resolves once someone has signed in. */
  signedIn(): Promise<void>;
  forbidden(): unknown;
}

let refusalHandlers: RefusalHandlers | undefined;

export function onRefusal(handlers: RefusalHandlers): void {
  refusalHandlers = handlers;
}

/**
 * Sends a request. After a 401, which means that the server did nothing, it waits for the user to sign in and sends the
 * request again, so an expired session loses no edit.
 */
export async function request<Reply>(...args: Parameters<typeof requestOnce>): Promise<Reply> {
  try {
    return await requestOnce(...args);
  } catch (error) {
    const status = error instanceof ApiError && error.status;
    if (status === 403) refusalHandlers?.forbidden();
    if (status !== 401 || !refusalHandlers) throw error;
    await refusalHandlers.signedIn();
    return request(...args);
  }
}

export async function requestOnce<Reply>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  url: string,
  body?: unknown,
  headers: Record<string, string> = {},
  signal?: AbortSignal,
): Promise<Reply> {
  const brokeOff = (error: Error): never => {
    throw signal?.aborted ? error : unreachable();
  };
  const response = await fetch(url, {
    method,
    signal,
    headers: body === undefined ? headers : { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  }).catch(brokeOff);
  if (response.ok)
    return response.status === 204 ? (undefined as Reply) : JSON.parse(await response.text().catch(brokeOff));

  // An error from a proxy in front of the server does not follow the API's problem format.
  const problem = httpProblemSchema.safeParse(await response.json().catch(() => undefined));
  if (problem.success) throw new ApiError(problem.data);
  if (GATEWAY_ERRORS.includes(response.status)) throw unreachable();
  throw failure(response.status, response.statusText, `The server answered ${response.status}. Try again in a moment.`);
}

/** Whether a request failed because the run or the graph had moved on. */
export const isTooLate = (error: unknown): boolean => error instanceof ApiError && error.status === 409;
