import { ok } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chain } from '../../packages/prover/src/testing/large-graphs.ts';
import type { RuleVerdict } from '../../packages/shared/src/index.ts';
import { inTurn, medianOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { withServer } from '../growth/server.ts';
import { interlock } from '../support/built.ts';
import { fromRoot, scratchDirectory } from '../support/paths.ts';
import { printRow } from '../support/report.ts';

const SIZES = [500, 5000];
const directory = scratchDirectory();

const perNode = (times: number, work: (document: object) => unknown): Promise<number[]> =>
  inTurn(SIZES, async (size) => {
    const document = chain(size);
    return (1000 * (await medianOf(times, () => timed(() => work(document))))) / size;
  });

const verdicts: string[] = [];

function check(document: object): void {
  const file = join(directory, 'graph.json');
  writeFileSync(file, JSON.stringify(document));
  const { stdout } = spawnSync(process.execPath, [fromRoot('dist/cli.js'), 'check', '--json', file], {
    encoding: 'utf8',
  });
  const { rules }: { rules: RuleVerdict[] } = JSON.parse(stdout);
  const open = rules.find(({ verdict }) => verdict !== 'proved');
  // The solver's time limit is by the clock, so a busy machine can reach it.
  ok(!open, `The rule ${open?.id} was not proved, so the sizes cannot be compared. ${open?.reason}`);
  verdicts.push(String(rules.length));
}

printGrowthHead('500 nodes', '5,000 nodes');
printGrowth('Diagnostics', 'µs a node', await perNode(5, (document) => ok(interlock.compile(document).plan)));
printGrowth(
  'Import, by `POST /api/graphs`',
  'µs a node',
  await withServer(join(directory, 'data'), (server) => perNode(5, (document) => server.json('/graphs', { document }))),
);
printGrowth('`interlock check`, with its proofs', 'µs a node', await perNode(1, check));
printRow(['Rules proved', ...verdicts, '', '']);
