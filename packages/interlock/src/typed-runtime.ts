import {
  createRuntime as createUntypedRuntime,
  type LoadedGraph,
  type LoadOptions,
  type PortReply,
  type RunOptions,
  type Runtime,
  type RuntimeOptions,
  type SendOptions,
  type ToolContext,
  type ToolFunction,
} from '@interlock/runtime';
import type { EventReceipt, IncomingEvent, JsonObject, RunView } from '@interlock/shared';

/** Returning nothing stands for `{}`. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives void, which undefined would refuse
type Returned<Result> = Result | PortReply | (Record<string, never> extends Result ? void : never);

/** A tool's function, with the types of its arguments and its result. */
export type Tool<Args, Result> = (args: Args, context: ToolContext) => Returned<Result> | Promise<Returned<Result>>;

/** The shape of `Graph` in what `interlock export --format types` prints. */
export interface GraphTypes {
  input: unknown;
  output: unknown;
  tools: Record<string, (args: never, context: ToolContext) => unknown>;
  /** The type of each event's value, by the event's name. */
  events?: object;
}

interface AnyGraph {
  input: unknown;
  output: JsonObject;
  tools: Record<string, ToolFunction>;
}

export type TypedRun<Graph extends GraphTypes> = Omit<RunView, 'output'> & { output?: Graph['output'] };

export interface TypedGraph<Graph extends GraphTypes> extends Omit<LoadedGraph, 'run'> {
  run(input: Graph['input'], options?: RunOptions): Promise<TypedRun<Graph>>;
}

type TypedEvent<Events> = Omit<IncomingEvent, 'name' | 'value'> &
  { [Name in keyof Events]: { name: Name; value: Events[Name] } }[keyof Events];

type GivesRun = 'answer' | 'cancel' | 'skipDelay' | 'get' | 'getByKey';

/** A runtime that is typed for one graph. To run a second graph, give its types as `load<Other>(…)`. */
export interface TypedRuntime<Graph extends GraphTypes> extends Omit<Runtime, 'load' | 'send' | GivesRun> {
  /** To send an event of a second graph, give its types as `send<Other>(…)`. */
  send<Receiver extends GraphTypes = Graph>(
    event: NoInfer<TypedEvent<Receiver['events']>>,
    options?: SendOptions,
  ): Promise<EventReceipt>;
  load<Loaded extends GraphTypes = Graph>(document: unknown, options?: LoadOptions): Promise<TypedGraph<Loaded>>;
  answer(...args: Parameters<Runtime['answer']>): Promise<TypedRun<Graph>>;
  cancel(...args: Parameters<Runtime['cancel']>): Promise<TypedRun<Graph>>;
  skipDelay(...args: Parameters<Runtime['skipDelay']>): Promise<TypedRun<Graph>>;
  get(...args: Parameters<Runtime['get']>): Promise<TypedRun<Graph> | undefined>;
  getByKey(...args: Parameters<Runtime['getByKey']>): Promise<TypedRun<Graph> | undefined>;
}

type Given<Option extends keyof RuntimeOptions> = Required<Pick<RuntimeOptions, Option>>;

/** Every tool needs a function, unless the options have connections that could provide it. */
export type TypedRuntimeOptions<Graph extends GraphTypes> = Omit<RuntimeOptions, 'tools'> &
  (
    | ({ tools?: Partial<Graph['tools']> } & (Given<'config'> | Given<'connections'> | Given<'sandbox'>))
    | { tools: Graph['tools'] }
  );

type IfTyped<Graph extends GraphTypes, Typed, Untyped> = string extends keyof Graph['tools'] ? Untyped : Typed;

/**
 * Creates a runtime, which loads graphs and runs them. Given the types that `interlock export --format types` prints,
 * a wrong tool, input or use of the output is a type error.
 *
 * @example
 * import type { Graph } from './balance.types.ts';
 *
 * const runtime = createRuntime<Graph>({ tools: { check_balance: async () => ({ balance: 1200 }) } });
 * const graph = await runtime.load(document);
 * const run = await graph.run({ account: 'A-17' });
 * console.log(run.status, run.output);
 * await runtime.close();
 */
export const createRuntime = createUntypedRuntime as <Graph extends GraphTypes = AnyGraph>(
  options?: NoInfer<IfTyped<Graph, TypedRuntimeOptions<Graph>, RuntimeOptions>>,
) => IfTyped<Graph, TypedRuntime<Graph>, Runtime>;
