import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { compile, runScenario } from '@interlock/engine';
import { proofSchema } from '@interlock/shared';
import { afterAll, expect, test } from 'vitest';
import { createProver } from './index.ts';
import { readJson, sketch } from './testing/small-graphs.ts';

const prover = createProver({ timeoutMs: 240_000 });
afterAll(() => prover.close());

const flawed = readJson('templates/transfer-flawed.json');
const whole = { type: 'integer', minimum: 1, maximum: 100_000 };
const fermat = sketch({ x: whole, y: whole, z: whole }, [], 'start.next>done', {
  rules: [{ id: 'cubes', at: { end: true }, require: 'x * x * x + y * y * y != z * z * z' }],
});

test.each(Object.entries(readJson('fixtures/graphs/expected.json')))('%s has its verdicts', async (file, expected) => {
  const document = readJson(`fixtures/graphs/${file}`);
  const { rules, diagnostics } = proofSchema.parse(await prover.prove(document));
  expect(Object.fromEntries(rules.map(({ id, verdict }) => [id, verdict]))).toEqual(expected.verdicts);
  // Some of these graphs stop after a payment, in order to show the status that such a run gets, and some wait after a read.
  expect(diagnostics.filter(({ code }) => code !== 'stops-midway' && code !== 'stale-read')).toEqual([]);
  for (const { id, counterexample } of rules.filter(({ verdict }) => verdict === 'broken')) {
    expect(counterexample.expect.brokenRules).toContain(id);
    expect(runScenario(compile(document).plan, counterexample).failures).toEqual([]);
  }
});

test('an abort stops a solve that is under way and one that is queued, and the next request is served', async () => {
  await prover.prove(flawed);
  const [running, queued] = [new AbortController(), new AbortController()];
  const stopped = [running, queued].map(({ signal }) =>
    prover.prove(fermat, { signal }).catch(({ message }) => message),
  );
  const next = prover.prove(flawed);
  await new Promise(setImmediate);
  queued.abort(new Error('queued'));
  running.abort(new Error('running'));
  expect(await Promise.all(stopped)).toEqual(['running', 'queued']);
  expect((await next).rules.filter(({ verdict }) => verdict === 'broken')).toHaveLength(1);
});

test('a rule that outlasts the time limit is unknown, and a closed prover refuses', async () => {
  const hasty = createProver({ timeoutMs: 500 });
  const { rules } = await hasty.prove(fermat);
  expect(rules).toEqual([{ id: 'cubes', verdict: 'unknown', reason: expect.stringContaining('time limit') }]);
  await hasty.close();
  await expect(hasty.prove(fermat)).rejects.toThrow('closed');
});

test('a process ends by itself once its prover is idle', async () => {
  const script = `const { createProver } = await import(${JSON.stringify(new URL('./index.ts', import.meta.url))});
    console.log((await createProver({ timeoutMs: 240000 }).prove(${JSON.stringify(flawed)})).rules.length);`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(stdout).toBe('7\n');
});
