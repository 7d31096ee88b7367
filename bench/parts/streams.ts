import { ok } from 'node:assert/strict';
import type { RunView } from '../../packages/interlock/src/index.ts';
import { filledDirectory } from '../growth/filled.ts';
import { inTurn, medianOf, mediansOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { type Server, withServer } from '../growth/server.ts';
import { numbersBelow, questionGraph } from '../support/graphs.ts';

interface Side {
  server: Server;
  graphId: string;
  streams: number;
}

async function waitingRun({ server, graphId }: Side): Promise<RunView> {
  let run = await server.json<RunView>(`/graphs/${graphId}/runs`, { input: {} });
  while (run.status === 'running') run = await server.json(`/runs/${run.id}`);
  return run;
}

/** Opens a stream for each entry of `runs`, which may repeat a run, and answers each run once. */
async function msPerStream(server: Server, runs: RunView[]): Promise<number> {
  const streams = await inTurn(runs, ({ id }) => server.request(`/runs/${id}/events`));
  const ms = await timed(async () => {
    for (const { id, interrupts } of new Set(runs)) {
      await server.json(`/runs/${id}/interrupts/${interrupts[0]?.id}`, { port: 'approved' });
    }
    for (const stream of streams) ok((await stream.text()).includes('"run.ended"'));
  });
  return ms / runs.length;
}

async function withSide(streams: number, use: (side: Side) => Promise<void>): Promise<void> {
  const { data, graphId } = await filledDirectory(questionGraph(0), {}, 0);
  await withServer(data, (server) => use({ server, graphId, streams }));
}

const ROWS: Record<string, (side: Side) => Promise<RunView[]>> = {
  'Each on its own run, which is answered': (side) =>
    Promise.all(numbersBelow(side.streams).map(() => waitingRun(side))),
  'All on one run, which is answered': async (side) => Array(side.streams).fill(await waitingRun(side)),
};

await withSide(50, (few) =>
  withSide(500, async (many) => {
    printGrowthHead('50 open streams', '500 open streams');
    for (const [what, runsOn] of Object.entries(ROWS)) {
      const costs = await mediansOf(3, [few, many], async (side) => {
        // Both sizes open the same total number of streams, so that both servers are equally warm.
        const times = many.streams / side.streams;
        return medianOf(times, async () => msPerStream(side.server, await runsOn(side)));
      });
      printGrowth(what, 'ms a stream', costs);
    }
    printGrowth(
      "The server's memory afterwards",
      'MB',
      [few, many].map(({ server }) => server.residentMegabytes()),
    );
  }),
);
