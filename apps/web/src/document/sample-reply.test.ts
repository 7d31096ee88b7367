import { valueFault } from '@interlock/engine';
import type { Json, ValueSchema } from '@interlock/shared';
import { expect, test } from 'vitest';
import { readSampleReply } from './sample-reply.ts';

function read(text: string, old?: ValueSchema): { output: ValueSchema; example: Json } {
  const reading = readSampleReply(text, old);
  if (typeof reading === 'string') throw new Error(reading);
  expect(valueFault(reading.output, reading.example, 'The example')).toBeUndefined();
  return reading;
}

test('a sample gives the schema of its records, lists and nulls', () => {
  const sample = {
    ok: true,
    note: null,
    tags: [],
    lines: [
      { sku: 'a', gift: 'x', to: null },
      { sku: 'b', to: 'P' },
    ],
  };
  expect(read(JSON.stringify(sample), { type: 'object' })).toEqual({
    example: sample,
    output: {
      type: 'object',
      required: ['ok', 'tags', 'lines'],
      properties: {
        ok: { type: 'boolean' },
        note: {},
        tags: { type: 'array' },
        lines: {
          type: 'array',
          items: {
            type: 'object',
            required: ['sku'],
            properties: { sku: { type: 'string' }, gift: { type: 'string' }, to: { type: ['string', 'null'] } },
          },
        },
      },
    },
  });
});

test('a later reply may have a fraction, and parts that the sample lacked', () => {
  expect(valueFault(read('{"paid": 1200}').output, { paid: 1200.5, more: 1 }, 'It')).toBeUndefined();
});

test('a large integer keeps its digits', () => {
  const { output, example } = read('{"id": 9007199254740993, "huge": 123456789012345678901234, "text": "12"}');
  expect(example).toEqual({ id: '9007199254740993', huge: '123456789012345678901234', text: '12' });
  expect(output.properties).toEqual({
    id: { type: 'string', format: 'int64' },
    huge: { type: 'string' },
    text: { type: 'string' },
  });
});

test.each(['\uFEFF[1]', '```json\r\n[1]\r\n```\n', '\uFEFF```\n[1]\n```', ' ~~~JSON\n[1]~~~', '```[1]```'])(
  'the wrapping of %j is ignored',
  (text) => expect(read(text)).toEqual({ output: { type: 'array', items: { type: 'number' } }, example: [1] }),
);

test('what the author said of a part stays while the sample fits it, and a secret stays one', () => {
  const paid: ValueSchema = { type: 'integer', minimum: 0, description: 'In paise' };
  const old: ValueSchema = {
    type: 'object',
    properties: { paid, code: { type: 'integer', writeOnly: true }, gone: {} },
    required: ['code', 'gone'],
  };
  expect(read('{"paid": 5, "code": "a"}', old).output).toEqual({
    type: 'object',
    properties: { paid, code: { type: 'string', writeOnly: true } },
    required: ['code'],
  });
});

test.each([
  ['{\n"a": 1,\n}', /line 3/],
  ['{"a": 1, "a": 2}', /line 1, column 10/],
  ['{"__proto__": 1}', /__proto__/],
  [`"${'a'.repeat(100_000)}"`, /100,000 characters/],
  [`${'['.repeat(20)}${']'.repeat(20)}`, /16 levels/],
  [JSON.stringify({ ...Array(501).fill(0) }), /500 parts/],
])('refusal %# names its cause', (text, cause) => expect(readSampleReply(text)).toMatch(cause));
