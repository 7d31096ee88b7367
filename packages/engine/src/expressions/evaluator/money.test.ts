import { currencyNamed, describeEffects, fromMinor, readAmount, toMinor } from '@interlock/shared';
import { expect, test } from 'vitest';
import { fixture } from '../../../test/graphs.ts';
import { compile, describeCondition, simulate } from '../../index.ts';
import { exportScenariosCsv, importScenariosCsv } from '../../scenarios-csv/index.ts';

function outputOf(expression) {
  const { plan } = compile({
    interlock: 1,
    name: 'Money',
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded', output: { value: expression } },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
  });
  const { output, problem } = simulate(plan, { name: '' }).result;
  return output ? output.value : problem.message;
}

test.each([
  ["toMinor('19.99', 'USD')", 1999],
  ["toMinor(19.99, 'USD')", 1999],
  ["toMinor(1.005, 'KWD')", 1005],
  ["toMinor(20, 'usd')", 2000],
  ["toMinor('-0.05', 'USD')", -5],
  ["toMinor('-0', 'USD')", 0],
  ["toMinor(500.0, 'JPY')", 500],
  ["fromMinor(-5, 'USD')", '-0.05'],
  ["fromMinor(1999, 'JPY')", '1999'],
  ["fromMinor(1999, 'IQD')", '1.999'],
  ["formatMoney(1999, 'USD', 'en-US')", '$19.99'],
  ["formatMoney(15000000, 'INR', 'en-IN')", '₹1,50,000.00'],
  ["formatMoney(9007199254740991, 'USD', 'en-US')", '$90,071,992,547,409.91'],
  ["toMinor('0.005', 'USD')", expect.stringContaining('at most 2 decimals')],
  ["toMinor(0.1 + 0.2, 'USD')", expect.stringContaining('at most 2 decimals')],
  ["toMinor('5.5', 'JPY')", expect.stringContaining('no decimals')],
  ["toMinor('1,50', 'EUR')", expect.stringContaining('written in digits')],
  ["toMinor('', 'EUR')", expect.stringContaining('written in digits')],
  ["toMinor('90071992547409.92', 'USD')", expect.stringContaining('too large')],
  ["toMinor('1', 'UDS')", expect.stringContaining('unknown currency')],
  ["formatMoney(1, 'USD', 'zz-ZZ')", expect.stringContaining('unknown locale')],
])('%s', (expression, expected) => {
  expect(outputOf(expression)).toEqual(expected);
});

test('every amount comes back from its decimals, as text and as a number', () => {
  for (const currency of ['JPY', 'USD', 'KWD'].map(currencyNamed)) {
    for (let minor = -3000; minor < 3000; minor++) {
      const text = fromMinor(minor, currency);
      expect([toMinor(text, currency).number, toMinor(String(Number(text)), currency).number]).toEqual([minor, minor]);
    }
  }
});

test.each([
  ['1,019.9', { number: 101990 }],
  ['.5', { number: 50 }],
  ['', {}],
  ['19,99', { problem: 'Enter a number.' }],
  ['25.000', { problem: 'An amount in USD has at most 2 decimals.' }],
  ['0.01', { problem: 'Enter 0.10 or more.' }],
])('a person types %j', (text, reading) => {
  expect(readAmount(text, currencyNamed('USD'), { min: 10 })).toEqual(reading);
});

function inCents() {
  const document = fixture('time/one-person-twice.json');
  document.state.amount = { type: 'integer', currency: 'USD' };
  document.tools.pay.input.properties.amount.currency = 'USD';
  return { ...document, rules: [], scenarios: [] };
}

test('a question, a run and its effects give amounts in words', () => {
  const approved = [{ port: 'approved' }];
  const scenario = { name: '', input: { amount: 1999 }, replies: { maker: approved, checker: approved } };
  const { events, result } = simulate(compile(inCents()).plan, scenario);
  const amounts = { amount: '$19.99' };
  expect(events[0]).toMatchObject({ input: { amount: 1999 }, amounts });
  expect(events.find(({ interrupt }) => interrupt).interrupt).toMatchObject({ shows: { amount: 1999 }, amounts });
  expect(describeEffects(result)).toContain('(amount $19.99)');
});

test.each([
  ['amount > 1999', 'amount is more than $19.99'],
  ['5000000 >= args.amount', '$50,000.00 is at least the call’s amount'],
  ['amount in [100, 250]', 'amount is one of $1.00 or $2.50'],
])('%s is put into words', (condition, words) => {
  expect(describeCondition(condition, inCents())).toBe(words);
});

test('a CSV has amounts in decimals', () => {
  const scenarios = [{ name: 'One', input: { amount: 101990 } }];
  const csv = exportScenariosCsv({ ...inCents(), scenarios });
  expect(csv).toContain('One,1019.90');
  expect(importScenariosCsv(csv, inCents()).scenarios).toMatchObject(scenarios);
});

test.each([
  [',', '"$1,019.90"', 101990],
  [',', '"1,500"', 150000],
  [',', '20 usd', 2000],
  [';', '19,99', 1999],
  [';', '1.019,90', 101990],
  [';', '1.500', undefined],
  [',', '€19.99', undefined],
  [',', '19.999', undefined],
])('with %j between cells, a CSV reads %s as %s', (separator, cell, amount) => {
  const read = importScenariosCsv(`name${separator}input.amount\nOne${separator}${cell}\n`, inCents());
  expect(read.scenarios?.[0]?.input.amount).toBe(amount);
});
