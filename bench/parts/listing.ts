import { equal, ok } from 'node:assert/strict';
import { filledDirectory } from '../growth/filled.ts';
import { inTurn, medianOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { withServer } from '../growth/server.ts';
import { TRANSFERS } from '../sides/side.ts';
import { transferGraph } from '../support/graphs.ts';

const EVENTS_PER_RUN = 49;

/** What is asked for, its query, and how many runs its page must hold. */
const LISTS: [string, (graphId: string) => string, number][] = [
  ['The newest 50 runs', () => '', 50],
  ['Those of one graph and status', (graphId) => `graphId=${graphId}&status=succeeded`, 50],
  ['Those of one graph that wait, which none does', (graphId) => `graphId=${graphId}&status=waiting`, 0],
];

const costs = await inTurn([5000, 1_000_000], async (events) => {
  const runs = Math.ceil(events / EVENTS_PER_RUN);
  const { data, graphId } = await filledDirectory(transferGraph(), { message: TRANSFERS[0] }, runs);
  return withServer(data, async (server) => {
    const list = (query: string): Promise<{ items: { id: string }[] }> => server.json(`/runs?${query}`);
    const stream = await server.request(`/runs/${(await list('')).items[0]?.id}/events`);
    ok((await stream.text()).includes(`id: ${EVENTS_PER_RUN}\n`), 'A run has fewer events than this part counts on.');
    return inTurn(LISTS, ([, query, found]) =>
      medianOf(200, () => timed(async () => equal((await list(query(graphId))).items.length, found))),
    );
  });
});

printGrowthHead('5,000 events', '1,000,000 events');
for (const [index, [what]] of LISTS.entries())
  printGrowth(
    what,
    'ms',
    costs.map((ms) => ms[index] ?? NaN),
  );
