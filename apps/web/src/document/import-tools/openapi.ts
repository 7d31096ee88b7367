import { parseExactJson } from '@interlock/engine';
import { isJsonObject, type Json, type JsonObject, type ValueSchema } from '@interlock/shared';
import { claimName, type Offer } from './offers.ts';
import { listOf, objectOf, resolved, textOf } from './references.ts';
import { acceptedSchema, forName } from './schema.ts';

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete'];
const WITH_BODY = ['post', 'put', 'patch'];

/**
 * Escapes `${NAME}`, so that imported text cannot read the operator's environment once it is pasted into the
 * configuration.
 */
const literal = (text: string): string => text.replace(/\$(?=\{\w+\})/g, () => '$$');

export interface Api {
  offers: Offer[];
  /** The first settings of the API's connection in the configuration: its URL and how it takes credentials. */
  settings: JsonObject;
}

interface Endpoint {
  root: JsonObject;
  path: string;
  method: string;
  operation: JsonObject;
  parameters: JsonObject[];
}

/** Parses YAML. A whole number beyond 2^53 is kept as a string of digits, as it is when JSON is parsed. */
async function parseYaml(text: string): Promise<unknown> {
  const exact = (_key: unknown, value: unknown): unknown => {
    if (typeof value !== 'bigint') return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  };
  return (await import('yaml')).parse(text, exact, { merge: true, intAsBigInt: true });
}

/** Reads an OpenAPI 3 document in JSON or YAML. Throws an error that says what is wrong with it. */
export async function readOpenApi(source: string): Promise<Api> {
  const text = source.trim();
  const root: unknown = text.startsWith('{') ? parseExactJson(text) : await parseYaml(text);
  if (!isJsonObject(root) || !String(root.openapi).startsWith('3')) {
    const isSwagger = isJsonObject(root) && 'swagger' in root;
    throw new Error(
      isSwagger ? 'This is Swagger 2. Convert it to OpenAPI 3 first.' : 'This is not an OpenAPI 3 document.',
    );
  }
  const taken = new Set<string>();
  const offers = endpointsOf(root).map((endpoint) => offerOf(endpoint, taken));
  if (offers.length === 0) throw new Error('This document has no operations under "paths".');
  return { offers, settings: settingsOf(root) };
}

function endpointsOf(root: JsonObject): Endpoint[] {
  return Object.entries(objectOf(root.paths)).flatMap(([path, given]) => {
    const item = resolved(root, given);
    return METHODS.filter((method) => path.startsWith('/') && isJsonObject(item[method])).map((method) => {
      const operation = objectOf(item[method]);
      const all = [...listOf(item.parameters), ...listOf(operation.parameters)].map((one) => resolved(root, one));
      // A parameter of the operation overrides a parameter of its path with the same name and location.
      const parameters = [...new Map(all.map((one) => [`${one.in} ${one.name}`, one])).values()];
      return { root, path, method, operation, parameters };
    });
  });
}

/** Finds the JSON content of a request body or a response, if it has any. */
function jsonOf({ content }: JsonObject): JsonObject | undefined {
  const [, media] = Object.entries(objectOf(content)).find(([type]) => /[/+]json\b|^\*\/\*/.test(type)) ?? [];
  return media === undefined ? undefined : objectOf(media);
}

function offerOf(endpoint: Endpoint, taken: Set<string>): Offer {
  const { root, path, method, operation, parameters } = endpoint;
  const isRead = method === 'get' || method === 'head';
  const body = resolved(root, operation.requestBody);
  const description = [textOf(operation.summary), textOf(operation.description)].filter(Boolean).join('\n');
  const takesKey = ({ name }: JsonObject): boolean => textOf(name).toLowerCase() === 'idempotency-key';
  const obstacles = [
    body.required === true && !jsonOf(body) && 'Its body is not JSON.',
    parameters.some(({ name }) => !name || textOf(name) in Object.prototype) && 'One of its parameters cannot be read.',
  ];
  return {
    operation: claimName(textOf(operation.operationId) || `${method}${path}`, taken),
    summary: [`${method.toUpperCase()} ${path}`, description].filter(Boolean).join(' · '),
    effect: isRead ? 'read' : 'irreversible',
    obstacle: obstacles.find((obstacle) => obstacle !== false),
    build(notes) {
      for (const one of parameters) {
        if (one.required !== true || one.in === 'path' || one.in === 'query' || takesKey(one)) continue;
        notes.add(`It needs the ${one.in} ${one.name}. Set it in the connection's "headers".`);
      }
      const { input, placing } = inputOf(endpoint, isRead ? undefined : body, notes);
      const empty = isRead && '404' in objectOf(operation.responses) && { empty: [404] };
      const idempotent = !isRead && parameters.some(takesKey) && { idempotent: true };
      return {
        tool: { description, input, output: outputOf(endpoint, isRead, notes), ...idempotent },
        route: { method: method.toUpperCase(), path: literal(path), ...placing, ...empty },
      };
    },
  };
}

/**
 * Merges the parameters and the body's properties into one set of arguments. A body that cannot be merged becomes a
 * single argument.
 */
function inputOf(
  { root, method, parameters }: Endpoint,
  requestBody: JsonObject | undefined,
  notes: Set<string>,
): { input: ValueSchema; placing: JsonObject } {
  const accept = (schema: Json | undefined): ValueSchema => acceptedSchema(schema, { root, side: 'input', notes });
  const properties: Record<string, ValueSchema> = {};
  const required: string[] = [];
  for (const parameter of parameters.filter((one) => one.in === 'path' || one.in === 'query')) {
    const [name, description] = [textOf(parameter.name), textOf(parameter.description)];
    properties[name] = { ...forName(name, accept(parameter.schema)), ...(description && { description }) };
    if (parameter.in === 'path' || parameter.required === true) required.push(name);
    if (parameter.explode === false || parameter.style === 'deepObject') {
      notes.add(`"${name}" is sent as ${name}=a&${name}=b or as JSON, which is not the style that it asks for.`);
    }
  }

  const query = parameters.filter((one) => one.in === 'query').map(({ name }) => textOf(name));
  let placing: JsonObject = WITH_BODY.includes(method) && query.length > 0 ? { query } : {};
  const media = requestBody && jsonOf(requestBody);
  if (media) {
    const body = accept(media.schema);
    const members = Object.keys(body.properties ?? {});
    const isPlain = members.length > 0 && !body.anyOf && !body.additionalProperties && WITH_BODY.includes(method);
    if (isPlain && !members.some((name) => name in properties)) {
      Object.assign(properties, body.properties);
      required.push(...(body.required ?? []).filter((name) => members.includes(name)));
    } else {
      const name = claimName('body', new Set(Object.keys(properties)));
      properties[name] = body;
      if (requestBody.required === true) required.push(name);
      placing = { body: name };
    }
  }
  const input: ValueSchema = {
    type: 'object',
    properties,
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
  return { input, placing };
}

/** Builds the result's schema from the 2xx responses. If their schemas differ, none of them is used. */
function outputOf({ root, operation }: Endpoint, isRead: boolean, notes: Set<string>): ValueSchema {
  const schemas = Object.entries(objectOf(operation.responses))
    .filter(([status]) => status.startsWith('2') && !(isRead && status === '204'))
    .map(([, response]) => acceptedSchema(jsonOf(resolved(root, response))?.schema, { root, side: 'output', notes }));
  return new Set(schemas.map((schema) => JSON.stringify(schema))).size === 1 ? (schemas[0] ?? {}) : {};
}

function settingsOf(root: JsonObject): JsonObject {
  const server = objectOf(listOf(root.servers)[0]);
  const url = textOf(server.url).replace(/\{(\w+)\}/g, (_whole, name: string) =>
    textOf(objectOf(objectOf(server.variables)[name]).default),
  );
  const settings = { type: 'http', baseUrl: literal(url.startsWith('http') ? url : `https://api.example.com${url}`) };
  const [first] = Object.values(objectOf(objectOf(root.components).securitySchemes));
  if (!first) return settings;
  const { type, scheme, name, in: place } = resolved(root, first);
  const token = `\${API_TOKEN}`;
  if (type === 'apiKey' && place === 'query') return { ...settings, query: { [textOf(name)]: token } };
  if (type === 'apiKey' && place === 'header') return { ...settings, headers: { [textOf(name)]: token } };
  return { ...settings, headers: { Authorization: `${scheme === 'basic' ? 'Basic' : 'Bearer'} ${token}` } };
}
