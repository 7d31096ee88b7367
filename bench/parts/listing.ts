import { equal, ok } from 'node:assert/strict';
import { filledDirectory } from '../growth/filled.ts';
import { mediansOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { type Server, withServer } from '../growth/server.ts';
import { TRANSFERS } from '../sides/side.ts';
import { transferGraph } from '../support/graphs.ts';

const EVENTS_PER_RUN = 49;

/** Each listing has a title, a query, and the number of runs that its page must hold. */
const LISTS: [string, (graphId: string) => string, number][] = [
  ['The newest 50 runs', () => '', 50],
  ['Those of one graph and status', (graphId) => `graphId=${graphId}&status=succeeded`, 50],
  ['Those of one graph that wait, which none does', (graphId) => `graphId=${graphId}&status=waiting`, 0],
];

const filledWith = (events: number): ReturnType<typeof filledDirectory> =>
  filledDirectory(transferGraph(), { message: TRANSFERS[0] }, Math.ceil(events / EVENTS_PER_RUN));
const list = async (server: Server, query: string): Promise<{ id: string }[]> =>
  (await server.json<{ items: { id: string }[] }>(`/runs?${query}`)).items;

const [small, large] = [await filledWith(5000), await filledWith(1_000_000)];
await withServer(small.data, (smallServer) =>
  withServer(large.data, async (largeServer) => {
    const stream = await largeServer.request(`/runs/${(await list(largeServer, ''))[0]?.id}/events`);
    ok((await stream.text()).includes(`id: ${EVENTS_PER_RUN}\n`), 'A run has fewer events than this part counts on.');
    const sides = [
      { ...small, server: smallServer },
      { ...large, server: largeServer },
    ];
    printGrowthHead('5,000 events', '1,000,000 events');
    for (const [what, query, found] of LISTS) {
      const costs = await mediansOf(200, sides, ({ server, graphId }) =>
        timed(async () => equal((await list(server, query(graphId))).length, found)),
      );
      printGrowth(what, 'ms', costs);
    }
  }),
);
