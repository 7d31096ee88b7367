import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseExactJson } from '../values/large-numbers.ts';
import { exportScenariosCsv, importScenariosCsv, mergeScenarios } from './index.ts';

const graphs = new URL('../../../../fixtures/graphs/', import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, graphs), 'utf8'));
const transfer = read('transfer.json');
const graph = {
  ...transfer,
  state: { ...transfer.state, rate: { type: 'number' }, tags: { type: 'array' }, anything: {} },
  inputs: ['message', 'amount', 'rate', 'payee_known', 'risk', 'tags', 'anything'],
};
const csv = (...lines) => importScenariosCsv(lines.join('\n'), graph);
const exported = (...scenarios) => exportScenariosCsv({ ...graph, scenarios });
const scenario = (parts) => ({ name: 'A', input: {}, replies: {}, expect: {}, ...parts });

test('the cause that a scenario expects has a column', () => {
  const { scenarios } = csv('name,expect.status,expect.cause', 'A,unknown,Cancelled');
  expect(scenarios).toEqual([scenario({ expect: { status: 'unknown', cause: 'cancelled' } })]);
  expect(exported(...scenarios)).toMatch(/expect\.status,expect\.cause\s+A,unknown,cancelled/);
});

describe('export, then import', () => {
  test.each(['Total', '```'])('keeps a scenario named %s', (name) => {
    expect(csv(exported(scenario({ name }))).scenarios).toEqual([scenario({ name })]);
  });

  const files = readdirSync(graphs, { recursive: true }).filter((file) =>
    /^(?!invalid|.*expected).*\.json$/.test(file),
  );
  test.each(files)('keeps the scenarios of %s', (file) => {
    const document = read(file);
    const scenarios = document.scenarios ?? [];
    expect(importScenariosCsv(exportScenariosCsv(document), document)).toEqual({
      scenarios,
      problems: [],
      leftOut: [],
    });
  });

  test('keeps any values, whether or not they fit the graph', () => {
    const awkward = [
      '',
      ' a',
      '=1',
      "'=1",
      '"a"',
      'a\r\nb',
      '75,000',
      '007',
      'TRUE',
      'null',
      '[1',
      'HIGH',
      '-5',
      'name',
      '\ufffd',
    ];
    const text = fc.oneof(fc.constantFrom(...awkward), fc.string());
    const value = fc.oneof(text, fc.integer(), fc.boolean(), fc.jsonValue({ maxDepth: 2 }));
    const some = (keys, values) => fc.dictionary(fc.constantFrom(...keys), values, { maxKeys: 3 });
    const fields = some([...graph.inputs, 'Amount', 'verify', 'a.b', 'constructor'], value);
    const optional = (shape) => fc.record(shape, { requiredKeys: [] });
    const reply = fc.record(
      { port: fc.constantFrom('ok', 'approved', 'OK', 'gone'), value: fc.oneof(fields, value), message: text },
      { requiredKeys: ['port'] },
    );
    const scenarios = fc.record({
      name: text,
      input: fields,
      replies: some(['parse', 'review', 'execute', 'execute.verify', 'gone'], fc.array(reply, { maxLength: 2 })),
      expect: optional({ end: text, reply: text, said: fc.array(text), visits: fc.array(text), state: fields }),
      'x-note': value,
    });
    fc.assert(
      fc.property(fc.array(scenarios, { maxLength: 3 }), (generated) => {
        const list = parseExactJson(JSON.stringify(generated));
        expect(csv(exported(...generated))).toEqual({ scenarios: list, problems: [], leftOut: [] });
      }),
      { seed: 1, numRuns: 300 },
    );
  }, 60_000);
});

describe('export', () => {
  test('gives plain values columns of their own, and JSON to the rest', () => {
    const replies = { parse: [{ port: 'ok', value: { amount: 500 } }], fraud: [{ port: 'error' }, { port: 'ok' }] };
    const first = { name: 'A', expect: { status: 'failed', visits: ['a.ok', 'b'] }, replies };
    const second = { name: 'B', input: { amount: -5 }, replies: { parse: [{ port: 'ok', afterMs: 9 }] } };
    expect(exported(first, second).split('\r\n')).toEqual([
      '\ufeffname,input.amount,replies.parse,replies.parse.amount,replies.fraud,expect.status,expect.visits',
      'A,,ok,500,"error, ok",failed,"a.ok, b"',
      'B,-5,"[{""port"":""ok"",""afterMs"":9}]",,,,',
      '',
    ]);
  });

  test.each(['=SUM(A1)', '+1+1', '-1+1', '@cmd'])('writes %s as text', (name) => {
    expect(exported({ name })).toBe(`\ufeffname\r\n'${name}\r\n`);
  });
});

test.each(['012345', '14:00', '2027-01-04', '2 pm', '4 March', 'TRUE', '1e5', '4111111111111111'])(
  'the text %s is exported in quotes, which a spreadsheet leaves as they are',
  (message) => {
    const text = exported({ name: 'A', input: { message } });
    expect(text).toContain(`A,"""${message}"""`);
    expect(csv(text).scenarios).toEqual([scenario({ input: { message } })]);
  },
);

test('a merge says what is added, what changes and how, and keeps the rest as it is', () => {
  const same = { name: 'Same', expect: { end: 'sent', status: 'succeeded' } };
  const scenarios = [
    same,
    { name: 'Edited', input: { amount: 5 }, expect: { end: 'sent' } },
    { name: 'Not in the file' },
  ];
  const imported = csv(
    'name,input.amount,expect.status,expect.end',
    'New,1',
    'Edited,6',
    'Same,,succeeded,sent',
  ).scenarios;
  const cells = [
    { header: 'expect.end', before: 'sent', after: undefined },
    { header: 'input.amount', before: '5', after: '6' },
  ];
  expect(mergeScenarios({ ...graph, scenarios }, imported)).toEqual({
    scenarios: [same, imported[1], scenarios[2], imported[0]],
    added: ['New'],
    changed: [{ name: 'Edited', cells }],
    unchanged: ['Same'],
  });
});

describe('import', () => {
  test('leaves out columns of remarks, and names them', () => {
    const remarks = ['Remarks', 'Review', 'Status', 'No.', 'Expected by the bank', 'Remarks'];
    expect(csv(`name,expect.status,${remarks}`, 'A,failed,Seen,ok,Done,1,Yes,', ',,Only a remark')).toEqual({
      scenarios: [scenario({ expect: { status: 'failed' } })],
      problems: [],
      leftOut: remarks,
    });
  });

  const wanted = [scenario({ input: { amount: 75_000 }, replies: { review: [{ port: 'approved' }] } })];
  test.each([
    'name,input.amount,replies.review\r\nA,"75,000",approved\r\n',
    '\ufeffname;input.amount;replies.review\rA;75,000;approved',
    'NAME\t Input.Amount \tReplies.REVIEW\n A \t75000\tApproved',
    'sep=;\nTransfers, as signed off;;\n;;\n\n;name;input.amount;replies.review;;\n\n;A;75000;approved;;\n;;;\n',
    'replies.review,input.amount,name\nreplies.review,input.amount,name\napproved,75000,A',
    'Here it is:\n```csv\nname,input.amount,replies.review\nA,75000,approved\n```\n\n',
  ])('reads %j', (text) => {
    expect(csv(text)).toEqual({ scenarios: wanted, problems: [], leftOut: [] });
  });

  test.each([
    ['amount', '2,00,000', 200_000],
    ['amount', '₹ 1,234,567.00', 1_234_567],
    ['amount', '1.234.567', 1_234_567],
    ['amount', '75\u202f000', 75_000],
    ['amount', '500,00', 500],
    ['amount', '−₹5', -5],
    ['amount', '1.500E+03', 1500],
    ['rate', '6.02E+23', 6.02e23],
    ['anything', '9007199254740993', '9007199254740993'],
    ['tags', '[9007199254740993]', ['9007199254740993']],
    ['Payee Known', 'Y', true],
    ['rate', '1,5', 1.5],
    ['rate', '1.234,5', 1234.5],
    ['rate', '0.125', 0.125],
    ['payee_known', 'TRUE', true],
    ['payee_known', 'no', false],
    ['risk', 'High', 'high'],
    ['message', '007', '007'],
    ['anything', '7', 7],
    ['anything', 'seven', 'seven'],
  ])('input.%s of %s', (header, cell, value) => {
    const field = header === 'Payee Known' ? 'payee_known' : header;
    expect(csv(`name;input.${header}`, `A;${cell}`).scenarios).toEqual([scenario({ input: { [field]: value } })]);
  });

  test('a value needs no port beside it, and a row no name', () => {
    const { scenarios } = csv(
      'replies.parse.amount,replies.ask_code.otp,replies.execute.verify.reference',
      '5,012345,T',
    );
    const replies = {
      parse: [{ port: 'ok', value: { amount: 5 } }],
      ask_code: [{ port: 'approved', value: { otp: '012345' } }],
      'execute.verify': [{ port: 'ok', value: { reference: 'T' } }],
    };
    expect(scenarios).toEqual([scenario({ name: 'Row 2', replies })]);
  });

  test.each([
    ['input.amount', '75.000', 'could be 75 or 75000'],
    ['input.amount', '1,5', 'not a whole number'],
    ['input.amount', '1.23457E+11', 'rounded'],
    ['input.amount', '9007199254740993', 'too large'],
    ['input.rate', '9007199254740993', 'too large'],
    ['input.anything', '1.8462E+18', 'too large'],
    ['input.amount', '5k', 'not a number'],
    ['input.rate', '1,234', 'could be 1234 or 1.234'],
    ['input.rate', '1.234', 'could be 1.234 or 1234'],
    ['input.anything', '75,000', 'could be a number or text'],
    ['input.payee_known', 'maybe', 'neither true nor false'],
    ['input.tags', '[“a”]', 'straight double quotes'],
    ['input.tags', '['.repeat(5000) + ']'.repeat(5000), '64'],
    ['replies.review', 'aproved', 'Did you mean "approved"?'],
    ['replies.review', '{"port": "approved", "after": 1}', '"after" is not one of port'],
    ['expect.status', 'fine', 'succeeded'],
  ])('names the row and column of a doubtful %s: %#', (header, cell, cause) => {
    const { scenarios, problems } = csv('Title', `name;${header}`, '', `A;${cell}`);
    expect([scenarios, problems]).toEqual([[], [expect.stringContaining(cause)]]);
    expect(problems[0]).toContain(`Row 4, column B (${header}): `);
  });

  test.each([
    ['name,input.amuont\nA,', 'Row 1, column B (input.amuont): There is no such column. Did you mean "input.amount"?'],
    ['name,input.notes\nA,b', 'column B (input.notes): There is no such column'],
    ['nmae,input.amount\nA,1', 'Did you mean "name"?'],
    ['name,inputs.amount\nA,1', 'Did you mean "input.amount"?'],
    ['name,Amount\nA,1', 'Did you mean "input.amount"?'],
    ['name,input_amuont\nA,1', 'Did you mean "input.amount"?'],
    ['name,Expected status\nA,failed', 'Did you mean "expect.status"?'],
    ['name,expected.calls.notify\nA,1', 'Did you mean "expect.calls.notify"?'],
    ['name,reply.review\nA,approved', 'Did you mean "replies.review"?'],
    ['name,parse.amount\nA,1', 'Did you mean "replies.parse.amount"?'],
    ['name,input.amount,Remarks\nA,75,000', 'may be the end of the number 75,000'],
    ['name,input.amount,Remarks\nA,75,500,', 'may be the end of the number 75,500'],
    ['name,input.__proto__.polluted\nA,1', 'There is no such column'],
    ['name,input.amount,Input.Amount\nA,1,2', 'Column B has this header too'],
    ['name,input.amount\nA,75,000', 'Row 2, column C: This cell has no header'],
    ['input;input.amount\n{"amount": 1};2', 'Another cell'],
    ['replies.parse;replies.parse.amount\nerror, ok;5', 'which reply'],
    ['name\n"A\nB', 'Row 2: a quote is not closed'],
    ['name,input.amount\nA,1\nTotal,1', 'Row 3: this looks like a row of totals'],
    ['No.,name,input.amount\n1,A,1\nGrand total:,,"₹1,000"', 'Row 3: this looks like a row of totals'],
    ['```\nname\nA\n```\nAnything else?', 'Row 5: the table ends at the code fence'],
    ['a,b\n1,2', 'No row has headers'],
    ['name\nCaf\ufffd', 'CSV UTF-8'],
  ])('refuses %j', (text, cause) => {
    expect(csv(text)).toEqual({ scenarios: [], problems: [expect.stringContaining(cause)], leftOut: [] });
  });
});
