import type { EventOf, JsonObject, RunView, ToolDocument } from '@interlock/shared';
import { type ConfigOptions, parseConfig } from '../config/config.ts';
import type { Runtime } from '../types.ts';
import { callOf, line, toolOf } from './graphs.ts';
import { collect, testRuntime } from './runtimes.ts';

/** A runtime whose one connection is `core`. */
export const withCore = (core: object, options?: ConfigOptions): Runtime =>
  testRuntime({ config: parseConfig({ connections: { core } }, options) });

export async function endsOf(runtime: Runtime, run: RunView): Promise<EventOf<'call.ended'>[]> {
  return (await collect(runtime.events(run.id))).filter((event) => event.type === 'call.ended');
}

/** Runs a graph that calls the tool `act` once, and returns how the call ended. The tool is a read by default. */
export async function callOnce(
  runtime: Runtime,
  tool: Partial<ToolDocument> = {},
  given: JsonObject = {},
): Promise<EventOf<'call.ended'>> {
  const args = Object.fromEntries(Object.keys(given).map((name) => [name, `given.${name}`]));
  const document = line([callOf('act', { args })], {
    state: { given: { type: 'object' } },
    inputs: ['given'],
    tools: { act: toolOf('read', { timeoutMs: 120_000, ...tool }) },
  });
  const run = await (await runtime.load(document)).run({ given });
  const [ended] = await endsOf(runtime, run);
  if (!ended) throw new Error(`No call was made: ${run.problem?.message}`);
  return ended;
}
