import { equal } from 'node:assert/strict';
import { filledDirectory } from '../growth/filled.ts';
import { inTurn, printGrowth, printGrowthHead } from '../growth/rows.ts';
import { withServer } from '../growth/server.ts';
import { numbersBelow, questionGraph } from '../support/graphs.ts';
import { median } from '../support/report.ts';

const costs = await inTurn([0, 100_000], async (count) => {
  const { data } = await filledDirectory(questionGraph(0), {}, count);
  return inTurn(numbersBelow(5), () =>
    withServer(data, async (server) => {
      const { items } = await server.json<{ items: unknown[] }>('/runs?status=waiting&limit=1');
      equal(items.length, Math.min(count, 1));
      return { ms: server.startMs, megabytes: server.residentMegabytes() };
    }),
  );
});

printGrowthHead('No runs', '100,000 waiting runs');
printGrowth(
  "The server's start",
  'ms',
  costs.map((starts) => median(starts.map(({ ms }) => ms))),
);
printGrowth(
  'Its memory',
  'MB',
  costs.map((starts) => median(starts.map(({ megabytes }) => megabytes))),
);
