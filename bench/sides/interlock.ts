import type { RunView } from '../../packages/interlock/src/index.ts';
import { interlock } from '../support/built.ts';
import { chainGraph, fanOutGraph, transferGraph } from '../support/graphs.ts';
import type { Keeping, Side, Workload } from './side.ts';
import { tools } from './tools.ts';

/** The library as a service uses it. Validation, rules and events cannot be switched off. */
async function load(
  document: object,
  resultOf: (run: RunView) => unknown,
  { file, keepEnded }: Keeping,
): Promise<Workload<object>> {
  const store = file === undefined ? interlock.createMemoryStore({ keepEnded }) : await interlock.openSqliteStore(file);
  const runtime = interlock.createRuntime({ tools, store });
  const graph = await runtime.load(document);
  return {
    run: async (input) => resultOf(await graph.run(input)),
    async close() {
      await runtime.close();
      await store.close();
    },
  };
}

export const side: Side = {
  transfer: (keeping) => load(transferGraph(), ({ reply }) => reply, keeping),
  chain: (size, keeping) => load(chainGraph(size), ({ state }) => state.count, keeping),
  fanOut: (size, keeping) => load(fanOutGraph(size), ({ state }) => state.results, keeping),
};
