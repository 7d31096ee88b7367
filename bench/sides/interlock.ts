import type { RunView } from '../../apps/api/src/library.ts';
import { interlock } from '../support/built.ts';
import { chainGraph, fanOutGraph, transferGraph } from '../support/graphs.ts';
import type { Side, Workload } from './side.ts';
import { tools } from './tools.ts';

/** The library as a service uses it. Validation, rules and events cannot be switched off. */
async function load(document: object, resultOf: (run: RunView) => unknown, file?: string): Promise<Workload<object>> {
  const store = file === undefined ? undefined : await interlock.openSqliteStore(file);
  const runtime = interlock.createRuntime({ tools, store });
  const graph = await runtime.load(document);
  return {
    run: async (input) => resultOf(await graph.run(input)),
    async close() {
      await runtime.close();
      await store?.close();
    },
  };
}

export const side: Side = {
  transfer: (file) => load(transferGraph(), ({ reply }) => reply, file),
  chain: (size) => load(chainGraph(size), ({ state }) => state.count),
  fanOut: (size) => load(fanOutGraph(size), ({ state }) => state.results),
};
