import type { HttpConfig, HttpOperation } from '../../config/schema.ts';
import type { Attempt } from '../adapter.ts';
import { argumentsToSend, toJsonText } from '../arguments.ts';

export interface HttpRequest {
  url: URL;
  method: string;
  headers: Headers;
  body?: string;
}

const UNLISTED: HttpOperation = { method: 'POST', query: [], empty: [] };
const WITH_BODY = ['POST', 'PUT', 'PATCH'];

export const operationOf = ({ operations }: HttpConfig, name: string): HttpOperation => operations[name] ?? UNLISTED;

const escaped = (value: unknown): string => encodeURIComponent(typeof value === 'string' ? value : toJsonText(value));

/** Encodes query parameters. A list repeats the parameter's name for each item, and null is left out. */
function queryOf(parameters: [string, unknown][]): string[] {
  return parameters.flatMap(([name, value]) =>
    [value].flat().flatMap((item) => (item === null ? [] : [`${escaped(name)}=${escaped(item)}`])),
  );
}

/** Refuses the path segments '', `.` and `..`, which would lead to another route even if they were escaped. */
function segment(text: string, source: string): string {
  if (!/^\.{0,2}$/.test(text)) return text;
  throw new Error(`${source} is ${JSON.stringify(text)}, which cannot be a part of a path.`);
}

/** A request for `path` under the connection's base URL, with its credentials. */
export function requestTo(config: HttpConfig, method: string, path: string, query: string[] = []): HttpRequest {
  const url = new URL(config.baseUrl.replace(/\/+$/, '') + path);
  url.search = [url.search.slice(1), ...queryOf(Object.entries(config.query)), ...query].filter(Boolean).join('&');
  const headers = new Headers(config.headers);
  if (!headers.has('Accept')) headers.set('Accept', 'application/json, */*;q=0.5');
  return { url, method, headers };
}

function pathOf(template: string, args: Map<string, unknown>): { path: string; used: Set<string> } {
  const used = new Set<string>();
  const fill = (part: string): string =>
    part.replace(/\{([^{}]+)\}/g, (_whole, name: string) => {
      const value = args.get(name) ?? null;
      if (value === null) throw new Error(`The operation's path needs the argument "${name}".`);
      used.add(name);
      return escaped(value);
    });
  const [route = '', ...search] = template.split('?');
  const segments = route
    .split('/')
    .map((part) => (part.includes('{') ? segment(fill(part), `The argument ${part}`) : part));
  return { path: [segments.join('/'), ...search.map(fill)].join('?'), used };
}

/** Builds the request for an attempt. Throws if the arguments do not fit the operation. */
export function requestOf(config: HttpConfig, attempt: Attempt): HttpRequest {
  const { operation: name, effect, key } = attempt;
  const operation = operationOf(config, name);
  const given = new Map(Object.entries(argumentsToSend(attempt)));
  const { path, used } = pathOf(operation.path ?? `/${segment(escaped(name), 'The operation')}`, given);
  const rest = [...given].filter(([argument]) => !used.has(argument) && argument !== operation.body);
  const bodyTakesRest = operation.body === undefined && WITH_BODY.includes(operation.method);
  const inQuery = ([argument]: [string, unknown]): boolean => !bodyTakesRest || operation.query.includes(argument);

  const fixed = requestTo(config, operation.method, path).url.searchParams;
  const clash = rest.filter(inQuery).find(([argument]) => fixed.has(argument));
  if (clash) throw new Error(`The argument "${clash[0]}" would replace a parameter that the configuration sets.`);

  const request = requestTo(config, operation.method, path, queryOf(rest.filter(inQuery)));
  if (bodyTakesRest) request.body = toJsonText(Object.fromEntries(rest.filter((entry) => !inQuery(entry))));
  else if (operation.body !== undefined) request.body = toJsonText(given.get(operation.body));
  if (request.body !== undefined && !request.headers.has('Content-Type')) {
    request.headers.set('Content-Type', 'application/json');
  }
  if (effect !== 'read') request.headers.set('Idempotency-Key', key);
  return request;
}
