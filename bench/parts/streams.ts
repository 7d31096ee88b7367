import { ok } from 'node:assert/strict';
import type { RunView } from '../../apps/api/src/library.ts';
import { filledDirectory } from '../growth/filled.ts';
import { inTurn, medianOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { type Server, withServer } from '../growth/server.ts';
import { numbersBelow, questionGraph } from '../support/graphs.ts';

const { data, graphId } = await filledDirectory(questionGraph(0), {}, 0);

async function waitingRun(server: Server): Promise<RunView> {
  let run = await server.json<RunView>(`/graphs/${graphId}/runs`, { input: {} });
  while (run.status === 'running') run = await server.json(`/runs/${run.id}`);
  return run;
}

/** Opens a stream on each of `runs`, in which one run may stand many times, and answers each run once. */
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

const costs = await inTurn([50, 500], (count) =>
  withServer(data, async (server) => {
    const ownRuns = (): Promise<RunView[]> => inTurn(numbersBelow(count), () => waitingRun(server));
    const oneRun = async (): Promise<RunView[]> => Array(count).fill(await waitingRun(server));
    // As many streams in all at either size, so that both servers are as warm.
    const own = await medianOf(1500 / count, async () => msPerStream(server, await ownRuns()));
    const shared = await medianOf(1500 / count, async () => msPerStream(server, await oneRun()));
    return { own, shared, megabytes: server.residentMegabytes() };
  }),
);

printGrowthHead('50 open streams', '500 open streams');
printGrowth(
  'Each on its own run, which is answered',
  'ms a stream',
  costs.map(({ own }) => own),
);
printGrowth(
  'All on one run, which is answered',
  'ms a stream',
  costs.map(({ shared }) => shared),
);
printGrowth(
  "The server's memory afterwards",
  'MB',
  costs.map(({ megabytes }) => megabytes),
);
