import { equal } from 'node:assert/strict';
import { filledDirectory } from '../growth/filled.ts';
import { inTurn, mediansOf, printGrowth, printGrowthHead } from '../growth/rows.ts';
import { withServer } from '../growth/server.ts';
import { questionGraph } from '../support/graphs.ts';
import { median } from '../support/report.ts';

const sides = await inTurn([0, 100_000], async (count) => {
  const { data } = await filledDirectory(questionGraph(0), {}, count);
  return { count, data, megabytes: [] as number[] };
});
const starts = await mediansOf(5, sides, ({ count, data, megabytes }) =>
  withServer(data, async (server) => {
    const { items } = await server.json<{ items: unknown[] }>('/runs?status=waiting&limit=1');
    equal(items.length, Math.min(count, 1));
    megabytes.push(server.residentMegabytes());
    return server.startMs;
  }),
);

printGrowthHead('No runs', '100,000 waiting runs');
printGrowth("The server's start", 'ms', starts);
printGrowth(
  'Its memory',
  'MB',
  sides.map(({ megabytes }) => median(megabytes)),
);
