import { readdirSync, readFileSync } from 'node:fs';
import { compile, runScenario, toolsOf } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { OPERATIONS } from './operations.ts';

const templates = new URL('../../../../templates/', import.meta.url);

describe.each(readdirSync(templates))('the template %s', (file) => {
  const document = JSON.parse(readFileSync(new URL(file, templates), 'utf8'));
  const { plan, diagnostics } = compile(document);

  test('has no diagnostics, and a label on every node', () => {
    expect(diagnostics).toEqual([]);
    expect(document.nodes.filter(({ label }) => !label)).toEqual([]);
  });

  test('needs nothing but the sandbox bank', () => {
    for (const { name, tool } of toolsOf(plan)) {
      expect(tool.connection).toBe('bank');
      expect(Object.keys(OPERATIONS)).toContain(tool.operation ?? name);
    }
  });

  test.each(document.scenarios)('passes $name', (scenario) => {
    expect(runScenario(plan, scenario)).toMatchObject({ passed: true, failures: [] });
  });
});
