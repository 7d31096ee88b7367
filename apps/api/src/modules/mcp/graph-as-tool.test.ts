import { createRuntime, parseConfig } from '@interlock/runtime';
import { template } from '@interlock/test-support/files';
import { loopbackBank, onePayment, payingGraph, paysThenFails, SEND } from '@interlock/test-support/payments';
import { expect, onTestFinished, test } from 'vitest';
import { testServer } from '../../testing/server.ts';

const waitsForApproval = payingGraph(
  [{ id: 'review', kind: 'interrupt', question: 'Pay?', shows: ['amount'] }, SEND],
  ['start.next review', 'review.approved send', 'send.ok paid', 'send.unknown unsure'],
);
const failsAfterEffects = paysThenFails();
failsAfterEffects.nodes.find(({ id }) => id === 'sorry').afterEffects = true;

test.each([
  ['succeeds', onePayment(), {}, 'ok', 1],
  ['is refused', onePayment(), { debit: false, status: 422 }, 'refused', 0],
  ['fails', onePayment(), { debit: false, status: 400 }, 'error', 0],
  ['is in doubt', onePayment(), { debit: false, status: 502 }, 'unknown', 0],
  ['waits for an approval', waitsForApproval, {}, 'unknown', 0],
  ['pays and then fails', failsAfterEffects, {}, 'unknown', 1],
])("a payment through another graph's MCP tool, whose run %s", async (_, inner, handling, outcome, debits) => {
  const bank = await loopbackBank(() => handling);
  const { api } = await testServer({ config: parseConfig(bank.config) });
  const operation = `payment_${(await api.save(inner)).replaceAll('-', '').slice(0, 12)}`;
  const core = { type: 'mcp', url: `${api.url}/api/mcp`, allow: [operation] };
  const runtime = createRuntime({ config: parseConfig({ connections: { core } }) });
  onTestFinished(() => runtime.close());
  const run = await (await runtime.load(onePayment({ operation, timeoutMs: 60_000 }))).run({});
  expect(run.effects).toMatchObject([{ outcome }]);
  expect([run.status === 'succeeded', bank.debits.length]).toEqual([outcome === 'ok', debits]);
});

test("a payment through another graph's MCP tool is not done if that graph only paid in the sandbox", async () => {
  const { api } = await testServer();
  const operation = `payment_${(await api.save(template('transfer'))).replaceAll('-', '').slice(0, 12)}`;
  const core = { type: 'mcp', url: `${api.url}/api/mcp`, allow: [operation] };
  const runtime = createRuntime({ config: parseConfig({ connections: { core } }) });
  onTestFinished(() => runtime.close());
  const outer = onePayment({ operation, timeoutMs: 60_000, input: {} });
  outer.nodes.find(({ kind }) => kind === 'tool').args = { message: "'Send 500 to Priya'" };
  const run = await (await runtime.load(outer)).run({});
  expect(run).toMatchObject({ status: 'failed', problem: { message: expect.stringContaining('in a sandbox') } });
});
