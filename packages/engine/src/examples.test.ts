import { readFileSync } from 'node:fs';
import { runEventSchema } from '@interlock/shared';
import { describe, expect, test } from 'vitest';
import { compile, runScenario } from './index.ts';

const read = (file) => JSON.parse(readFileSync(new URL(`../../../fixtures/graphs/${file}`, import.meta.url), 'utf8'));

const inFolder = (folder) => Object.entries(read(`${folder}expected.json`)).map(([file, all]) => [folder + file, all]);

describe.each([...inFolder(''), ...inFolder('effects/')])('%s', (file, { errors }) => {
  const document = read(file);
  const { plan, diagnostics } = compile(document);

  test('gets exactly its errors', () => {
    expect(diagnostics.filter(({ severity }) => severity === 'error').map(({ code }) => code)).toEqual(errors);
    expect(plan === undefined).toBe(errors.length > 0);
  });

  for (const scenario of document.scenarios ?? []) {
    test(`passes "${scenario.name}"`, () => {
      const { failures, events } = runScenario(plan, scenario);
      expect(failures).toEqual([]);
      expect(events.map((event) => runEventSchema.parse(event))).toStrictEqual(events);
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    });
  }
});
