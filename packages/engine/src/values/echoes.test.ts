import { describe, expect, test } from 'vitest';
import { drive, TEXT, tool } from '../../test/graphs.ts';
import { notify, pay, paying } from '../../test/payments.ts';
import { withoutEchoes } from './echoes.ts';
import { isSecretMember, secretsIn } from './secret-parts.ts';
import { schemaFault } from './validate.ts';

const CARD = { number: '4000123456789017', cvv: '737', month: 12 };
const PHRASE = 'open "sé/same" & \\go';
const asciiJson = (text) => JSON.stringify(text).replace('é', '\\u00e9').replace('/', '\\/');

describe('an echo is masked', () => {
  test.each([
    ['as it is', PHRASE],
    ['in JSON', JSON.stringify(PHRASE).slice(1, -1)],
    ['in JSON inside JSON', JSON.stringify(JSON.stringify(PHRASE).slice(1, -1)).slice(1, -1)],
    ['in JSON that escapes more', asciiJson(PHRASE).slice(1, -1)],
    ['in a URL', encodeURIComponent(PHRASE)],
    ['in a URL inside a URL', encodeURIComponent(encodeURIComponent(PHRASE))],
    ['in a form', new URLSearchParams({ a: PHRASE }).toString().slice(2)],
    ['in HTML', 'open &quot;s&#233;/same&#x22; &amp; \\go'],
    ['in capitals', PHRASE.toUpperCase()],
  ])('%s', (_, echo) => {
    expect(withoutEchoes(`Not ${echo}.`, [PHRASE])).toBe('Not ***.');
  });

  test('as a member, a number, a key, or in groups of digits', () => {
    const echo = { card: CARD, pan: 4000123456789017, [CARD.number]: 1, text: 'cvv%20737 on 4000 1234 5678 9017' };
    const card = { number: '***', cvv: '***', month: '***' };
    expect(withoutEchoes(echo, [CARD])).toEqual({ card, pan: '***', '***': 1, text: 'cvv%20*** on ***' });
    expect([withoutEchoes(12345, ['012345']), withoutEchoes('Not 12345.', [12345])]).toEqual(['***', 'Not ***.']);
  });

  test('however long the secret', () => {
    const key = Array.from({ length: 20_000 }, (_, index) => index.toString(36)).join('\n');
    expect(withoutEchoes(JSON.stringify(key), [key])).toMatch(/^"\*+"$/);
  });
});

test('what only resembles a short secret is left alone', () => {
  const result = { account: '1234567890', reference: 'T7370', date: '2027-12-01', count: 12, ok: true };
  expect(withoutEchoes(result, [CARD, '123456', { year: 2027, saved: true }])).toEqual(result);
});

test('a code of zeros does not hide every zero that follows it', () => {
  expect(withoutEchoes({ fee: 0, left: 1 }, ['000000', '000001'])).toEqual({ fee: 0, left: 1 });
});

test('thousands of secrets are each masked, and the rest of the reply is kept', () => {
  const cards = Array.from({ length: 5000 }, (_, index) => String(4000123400000000 + index * 7));
  const {
    batch,
    cards: shown,
    note,
  } = withoutEchoes({ batch: 'B-17', cards, note: `Not ${cards[9]}, nor 4000 1234 0000 0014.` }, cards);
  expect([batch, new Set(shown), note]).toEqual(['B-17', new Set(['***']), 'Not ***, nor ***.']);
});

test('with too many secrets of too many lengths to search for, every text is masked', () => {
  const secrets = Array.from({ length: 501 }, (_, index) => 'x'.repeat(index + 1));
  expect(withoutEchoes(['Hello', 5], secrets)).toEqual(['***', 5]);
});

test.each([
  [{ dependentSchemas: { pin: { properties: { pin: { writeOnly: true } } } } }, { pin: 'a', name: 'Priya' }],
  [
    { properties: { name: TEXT }, unevaluatedProperties: { writeOnly: true } },
    { pin: 'a', name: 'Priya' },
  ],
  [{ contains: { writeOnly: true } }, ['a']],
])('the secret in %j is found', (schema, value) => {
  expect(schemaFault(schema)).toBeUndefined();
  expect(secretsIn(schema, value)).toEqual(['a']);
});

test('only the members that a schema marks are secrets', () => {
  const schema = { properties: { name: TEXT, codes: { items: { writeOnly: true } } } };
  expect(secretsIn(schema, { name: 'Priya', codes: ['a', 'b'] })).toEqual(['a', 'b']);
});

test('a secret is found behind a $ref, and only there', () => {
  const card = {
    properties: { name: TEXT, number: { allOf: [{ writeOnly: true }] }, spare: { $ref: '#/$defs/card' } },
  };
  const schema = { $defs: { card }, properties: { amount: {}, card: { $ref: '#/$defs/card' } } };
  expect(secretsIn(schema, { amount: 5, card: { name: 'Priya', number: '1', spare: { number: '2' } } })).toEqual([
    '1',
    '2',
  ]);
  expect(['amount', 'card', 'toString'].map((name) => isSecretMember(schema, name))).toEqual([false, true, false]);
});

describe('in a run', () => {
  const secret = { ...TEXT, writeOnly: true };
  const state = { code: { ...secret, default: 'marigold' }, note: { ...TEXT, default: '' } };
  const shown = (driver) => JSON.stringify([driver.run.snapshot, driver.events, driver.result()]);

  test('a later call cannot echo a secret either, nor can a long message keep half of one', () => {
    const nodes = {
      pay: pay('5', { args: { code: 'code' } }),
      look: { kind: 'tool', tool: 'find', save: { note: 'result.text' } },
      tell: notify,
    };
    const edges = 'start.next>pay pay.ok>look look.ok>tell tell.ok>done';
    const driver = drive(paying(nodes, edges, { state, pay: { input: { properties: { code: secret } } } }));
    driver.reply({ port: 'ok', value: {} });
    driver.reply({ port: 'ok', value: { text: 'Opened with marigold.' } });
    driver.reply({ port: 'error', message: `${'. '.repeat(398)}marigold` });
    expect(driver.result().state.note).toBe('Opened with ***.');
    expect(shown(driver)).not.toContain('mari');
  });

  test.each([{}, { card: '**** 4242' }])('what has been masked is not paid to, in a reply that also has %j', (rest) => {
    const look = { kind: 'tool', tool: 'find', args: { code: 'code' }, save: { note: 'result.reference' } };
    const tools = { find: tool('read', { input: { properties: { code: secret } } }) };
    const nodes = { look, pay: pay('5', { args: { reference: 'note' } }) };
    const driver = drive(paying(nodes, 'start.next>look look.ok>pay pay.ok>done', { state, tools }));
    driver.reply({ port: 'ok', value: { reference: 'Invoice marigold', ...rest } });
    expect(driver.result()).toMatchObject({ status: 'failed', effects: [], problem: { node: 'pay' } });
  });

  test('nor is what has been masked because the same result was saved as a secret', () => {
    const look = { kind: 'tool', tool: 'find', save: { code: 'result.code', note: 'result.reference' } };
    const nodes = { look, pay: pay('5', { args: { reference: 'note' } }) };
    const tools = { find: tool('read') };
    const driver = drive(paying(nodes, 'start.next>look look.ok>pay pay.ok>done', { state, tools }));
    driver.reply({ port: 'ok', value: { code: 'primrose', reference: 'Invoice primrose' } });
    expect(driver.result()).toMatchObject({ status: 'failed', effects: [], problem: { node: 'pay' } });
  });

  test('a result that is saved as a secret is masked in the other fields that are saved from it', () => {
    const look = { kind: 'tool', tool: 'find', save: { code: 'result.code', note: 'result.text' } };
    const driver = drive(paying({ look }, 'start.next>look look.ok>done', { state, tools: { find: tool('read') } }));
    driver.reply({ port: 'ok', value: { code: '4711', text: 'Your code is 4711.' } });
    expect(driver.result().state).toMatchObject({ code: '***', note: 'Your code is ***.' });
  });
});
