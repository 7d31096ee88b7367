import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { Annotation, END, Send, START, StateGraph } from '@langchain/langgraph';
import type { Side } from '../side.ts';
import { tools } from '../tools.ts';
import { compileTransfer } from './transfer.ts';

const close = async (): Promise<void> => undefined;

export const side: Side = {
  async transfer({ file }) {
    if (file === undefined) {
      const graph = compileTransfer();
      return { run: async (input) => (await graph.invoke(input)).reply, close };
    }
    const { SqliteSaver } = await import('@langchain/langgraph-checkpoint-sqlite');
    const saver = SqliteSaver.fromConnString(file);
    // The peer's defaults are `normal` and `async`, under which a step that has taken effect can be lost.
    saver.db.pragma('synchronous = full');
    const graph = compileTransfer(saver);
    return {
      run: async (input) =>
        (await graph.invoke(input, { configurable: { thread_id: randomUUID() }, durability: 'sync' })).reply,
      close: async () => void saver.db.close(),
    };
  },

  async chain(size) {
    const State = Annotation.Root({ count: Annotation<number> });
    const next = async ({ count }: typeof State.State): Promise<typeof State.Update> => ({
      count: (await tools.increment({ value: count })).value,
    });
    const graph = new StateGraph(State)
      .addSequence(Array.from({ length: size }, (_, index): [string, typeof next] => [`n${index}`, next]))
      .addEdge(START, 'n0')
      .compile();
    return { run: async (input) => (await graph.invoke(input, { recursionLimit: size + 1 })).count, close };
  },

  async fanOut() {
    // Every item listens to one signal, and Node would print a warning for each run.
    setMaxListeners(0);
    const State = Annotation.Root({
      items: Annotation<number[]>,
      results: Annotation<number[]>({ reducer: (all, more) => all.concat(more), default: () => [] }),
    });
    const graph = new StateGraph(State)
      .addNode('work', async ({ item }: { item: number }) => ({
        results: [(await tools.increment({ value: item })).value],
      }))
      .addConditionalEdges(START, ({ items }) => items.map((item) => new Send('work', { item })))
      .addEdge('work', END)
      .compile();
    return { run: async (input) => (await graph.invoke(input)).results, close };
  },
};
