import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

test('every test that docs/reference/guarantees.md cites exists', () => {
  const page = read('docs/reference/guarantees.md');
  const cited = [...page.matchAll(/\| `(\S+\.test\.ts)` \| (.+) \|$/gm)];
  expect(cited).toHaveLength(page.match(/\.test\.ts/g).length);
  expect(cited.filter(([, file, name]) => !read(file).includes(name)).map(([row]) => row)).toEqual([]);
});
