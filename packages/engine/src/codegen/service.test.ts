import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../index.ts';
import { exportService } from './service.ts';

function serviceOf(template) {
  const file = new URL(`../../../../templates/${template}.json`, import.meta.url);
  return exportService(compile(JSON.parse(readFileSync(file, 'utf8'))).plan, { graph: 'graph.json' });
}

test('the advice on models says where its function comes from, and is given only to a graph that asks one', () => {
  expect(serviceOf('support-desk')).toMatch(
    /import `readConfig` from 'interlock'.*\n\s*\/\/ config: await readConfig\(/,
  );
  expect(serviceOf('balance')).not.toContain('readConfig');
});
