import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { compile, simulate } from '../packages/engine/src/index.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(resolve(root, path), 'utf8');
const list = (folder, options) => readdirSync(join(root, folder), options).map((name) => join(folder, name));

const manual = list('docs', { recursive: true }).filter((path) => path.endsWith('.md'));
const examplePages = list('examples').map((folder) => join(folder, 'README.md'));
const pages = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...examplePages, ...manual];

const withoutCodeBlocks = (page) => read(page).replace(/^```.*?^```/gms, '');

/** Gives the anchors that GitHub makes from a page's headings. */
function anchorsOf(page) {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Gives a page's relative links and images, each with the file that it names. */
function linksOf(page) {
  const prose = withoutCodeBlocks(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, link]) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: relative(root, resolve(root, path ? join(dirname(page), path) : page)) };
  });
}

test.each(pages)('every link, anchor and image in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the contents list every page of the manual', () => {
  const contents = join('docs', 'README.md');
  const listed = [contents, ...linksOf(contents).map(({ file }) => file)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every example in the list of expression functions gives its result', () => {
  const rows = [...read('docs/reference/expressions.md').matchAll(/^\|.+ \| .+ \| `([^`]+)` \| `([^`]+)` \|$/gm)];
  const byRow = (values) => Object.fromEntries(values.map((value, row) => [`row_${row}`, value]));
  const examples = rows.map(([, example]) => example.replaceAll('\\|', '|'));
  const { plan, diagnostics } = compile({
    interlock: 1,
    name: 'Examples',
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'end', kind: 'end', outcome: 'succeeded', output: byRow(examples) },
    ],
    edges: [{ from: 'start', port: 'next', to: 'end' }],
  });
  expect(diagnostics).toEqual([]);
  expect(rows.length).toBeGreaterThan(60);
  expect(simulate(plan, {}).result.output).toEqual(byRow(rows.map(([, , result]) => JSON.parse(result))));
});
