import { readdirSync, readFileSync } from 'node:fs';
import { compile, runScenario, toolsOf } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { OPERATIONS } from './operations.ts';

const templates = new URL('../../../templates/', import.meta.url);

describe.each(readdirSync(templates))('the template %s', (file) => {
  const document = JSON.parse(readFileSync(new URL(file, templates), 'utf8'));
  const { plan, diagnostics } = compile(document);

  test('has no diagnostics, and a label on every node', () => {
    expect(diagnostics).toEqual([]);
    const nodes = [document, ...Object.values(document.subgraphs ?? {})].flatMap((graph) => graph.nodes);
    expect(nodes.filter(({ label }) => !label)).toEqual([]);
  });

  test('asks the sandbox bank only for operations that it has', () => {
    for (const { name, tool } of toolsOf(plan)) {
      if (file === 'mcp-files.json') expect(tool.connection).toBe('files');
      else expect([tool.connection, (tool.operation ?? name) in OPERATIONS]).toEqual(['bank', true]);
    }
  });

  test.each(document.scenarios)('passes $name', (scenario) => {
    expect(runScenario(plan, scenario)).toMatchObject({ passed: true, failures: [] });
  });
});
