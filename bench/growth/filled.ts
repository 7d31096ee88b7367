import { join } from 'node:path';
import { tools } from '../sides/tools.ts';
import { interlock } from '../support/built.ts';
import { scratchDirectory } from '../support/paths.ts';
import { withServer } from './server.ts';

const IN_FLIGHT = 500;

/** A server's data directory with one graph and `count` real runs of it, made by the library since that is quicker. */
export async function filledDirectory(
  document: object,
  input: object,
  count: number,
): Promise<{ data: string; graphId: string }> {
  const data = scratchDirectory();
  const { id: graphId } = await withServer(data, (server) => server.json<{ id: string }>('/graphs', { document }));
  const store = await interlock.openSqliteStore(join(data, 'runs.db'));
  const runtime = interlock.createRuntime({ tools, store });
  const graph = await runtime.load(document, { graphId });
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await graph.run(input);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  await runtime.close();
  await store.close();
  return { data, graphId };
}
