import { compile, valueFault } from '@interlock/engine';
import type { GraphDocument, Json } from '@interlock/shared';
import { expect, test } from 'vitest';
import { importTools, offerOf } from './offers.ts';
import { readOpenApi } from './openapi.ts';
import { acceptedSchema } from './schema.ts';

const BLANK: GraphDocument = {
  interlock: 1,
  name: 'Blank',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'done' }],
};

const SHOP = `\uFEFF
openapi: 3.0.3
servers: [{ url: 'https://{region}.shop.example/v2', variables: { region: { default: eu } } }]
paths:
  /orders/{id}:
    parameters: [{ $ref: '#/components/parameters/Id' }]
    get:
      operationId: get-order
      summary: Looks an order up.
      responses:
        200: { content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } }
        404: { description: None }
    put:
      operationId: constructor
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } }
  /orders/{id}/refunds:
    post:
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: notify, in: query, schema: { type: boolean } }
        - { name: Idempotency-Key, in: header, required: true }
      requestBody:
        content:
          application/json:
            schema:
              required: [amount, at]
              properties:
                amount: { type: integer, minimum: 0, exclusiveMinimum: true }
                at: { type: string, readOnly: true }
                pin: { type: string, format: password, pattern: '^(?!0)' }
  /scans:
    post: { requestBody: { required: true, content: { image/png: {} } } }
components:
  securitySchemes: { key: { type: apiKey, in: header, name: X-Key } }
  parameters: { Id: { name: id, in: path, schema: { type: string } } }
  schemas:
    Thing: { type: object, required: [id], properties: { id: { type: string } } }
    Order:
      allOf:
        - $ref: '#/components/schemas/Thing'
        - properties:
            state: { type: string, enum: [paid], nullable: true }
            parent: { $ref: '#/components/schemas/Order' }
            buyer: { $ref: 'https://elsewhere.example/buyer.json' }
`;

const errorsOf = (graph: GraphDocument) => compile(graph).diagnostics.filter(({ severity }) => severity === 'error');

test('OpenAPI gives tools that compile, and keeps hosts and routes out of the graph', async () => {
  const { offers, settings } = await readOpenApi(SHOP);
  expect(offers.map(({ operation, effect, obstacle }) => [operation, effect, obstacle])).toEqual([
    ['get_order', 'read', undefined],
    ['constructor_2', 'irreversible', undefined],
    ['post_orders_id_refunds', 'irreversible', undefined],
    ['post_scans', 'irreversible', 'Its body is not JSON.'],
  ]);
  expect(settings).toEqual({
    type: 'http',
    baseUrl: 'https://eu.shop.example/v2',
    headers: { 'X-Key': `\${API_TOKEN}` },
  });

  const { graph, operations, notes } = importTools(BLANK, 'shop', offers.slice(0, 3));
  expect(errorsOf(graph)).toEqual([]);
  expect(JSON.stringify(graph)).not.toMatch(/\.example|\$ref|\/orders/);
  expect(operations).toEqual({
    get_order: { method: 'GET', path: '/orders/{id}', empty: [404] },
    constructor_2: { method: 'PUT', path: '/orders/{id}', body: 'body' },
    post_orders_id_refunds: { method: 'POST', path: '/orders/{id}/refunds', query: ['notify'] },
  });
  expect(graph.tools?.get_order?.output).toEqual({
    type: 'object',
    required: ['id'],
    properties: {
      id: { type: 'string' },
      state: { type: ['string', 'null'], enum: ['paid', null] },
      parent: {},
      buyer: {},
    },
  });
  expect(graph.tools?.post_orders_id_refunds).toMatchObject({
    idempotent: true,
    input: { required: ['id', 'amount'] },
  });
  expect(graph.tools?.post_orders_id_refunds?.input?.properties).toEqual({
    id: { type: 'string' },
    notify: { type: 'boolean' },
    amount: { type: 'integer', exclusiveMinimum: 0 },
    pin: { type: 'string', format: 'password', writeOnly: true },
  });
  expect(notes).toContain('post_orders_id_refunds: A pattern that is not RE2 syntax is left out.');
});

test.each([
  ['{"swagger": "2.0"}', 'Swagger 2'],
  ['Dear reader', 'not an OpenAPI 3 document'],
  ['{"openapi": "3.1.0"}', 'no operations'],
  ['openapi: 3.1.0\npaths: [', 'line 2'],
])('%j is refused', (text, message) => expect(readOpenApi(text)).rejects.toThrow(message));

test("an MCP server's tool is irreversible unless it is known to be less, and replaces none", () => {
  const input = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    properties: { to: { anyOf: [{ $ref: '#/$defs/Name' }, { type: 'null' }] }, toString: {}, pair: { items: [{}] } },
    patternProperties: { '^x': {} },
    $defs: { Name: { type: 'string' } },
  };
  const before = { ...BLANK, tools: { send_mail: { effect: 'read', connection: 'old' } } } satisfies GraphDocument;
  const { graph } = importTools(before, 'mail', [offerOf({ name: 'send-mail', input })]);
  expect(errorsOf(graph)).toEqual([]);
  expect(graph.tools).toMatchObject({
    ...before.tools,
    send_mail_2: {
      effect: 'irreversible',
      operation: 'send-mail',
      input: { properties: { to: { type: ['string', 'null'] } } },
    },
  });
});

test('references that multiply give a schema of bounded size, which still takes good values', () => {
  const level = (index: number) => ({
    type: 'object',
    properties: Object.fromEntries([...'abcdefgh'].map((name) => [name, { $ref: `#/levels/${index + 1}` }])),
  });
  const root: Json = { levels: Array.from({ length: 40 }, (_, index) => level(index)) };
  const schema = acceptedSchema(level(0), { root, side: 'input', notes: new Set() });
  expect(JSON.stringify(schema).length).toBeLessThan(50_000);
  expect(valueFault(schema, { h: { a: { b: { c: {} } } } }, 'value')).toBeUndefined();
  expect(valueFault(schema, { h: 1 }, 'value')).toBe('“h” in value must be a group of named values');
});

test('a document cannot make the configuration read the environment', async () => {
  const path = `/\${HOME}`;
  const servers = [{ url: 'https://shop.example/{at}', variables: { at: { default: `\${HOME}` } } }];
  const { offers, settings } = await readOpenApi(
    JSON.stringify({ openapi: '3.1.0', servers, paths: { [path]: { get: {} } } }),
  );
  expect(settings.baseUrl).toBe(`https://shop.example/$\${HOME}`);
  expect(importTools(BLANK, 'shop', offers).operations).toEqual({ get_HOME: { method: 'GET', path: `/$\${HOME}` } });
});

test('a 64-bit id becomes text that is sent as a number, and other numbers and texts stay as they are', async () => {
  const { offers } = await readOpenApi(`
openapi: 3.0.3
paths:
  /accounts/{accountId}:
    post:
      parameters: [{ name: accountId, in: path, schema: { $ref: '#/components/schemas/Long' } }]
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Transfer' } } } }
      responses: { 200: { content: { application/json: { schema: { $ref: '#/components/schemas/Transfer' } } } } }
components:
  schemas:
    Long: { type: integer, format: int64, minimum: 1 }
    Transfer:
      properties:
        id: { type: integer, format: int64, nullable: true, default: 7290143856102938471 }
        payee_ids: { type: array, items: { $ref: '#/components/schemas/Long' } }
        toAccountNumber: { $ref: '#/components/schemas/Long' }
        paid: { $ref: '#/components/schemas/Long' }
        cursor_id: { type: string, format: int64 }
`);
  const [tool] = Object.values(importTools(BLANK, 'bank', offers).graph.tools ?? {});
  const members = {
    id: { type: ['string', 'null'], format: 'int64', default: '7290143856102938471' },
    payee_ids: { type: 'array', items: { type: 'string', format: 'int64' } },
    toAccountNumber: { type: 'string', format: 'int64' },
    paid: { type: 'integer', format: 'int64', minimum: 1 },
    cursor_id: { type: 'string' },
  };
  expect(tool?.input?.properties).toEqual({ accountId: { type: 'string', format: 'int64' }, ...members });
  expect(tool?.output?.properties).toEqual(members);
});
