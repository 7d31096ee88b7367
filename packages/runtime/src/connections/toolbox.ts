import { type CallEffect, type Plan, type StandInCall, toolsOf } from '@interlock/engine';
import { modelOf, type RunMode, type StandIns } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import type { ConfiguredConnection } from './connection.ts';
import type { Connection, ToolFunction } from './tool-function.ts';

/** Makes the function that answers a call in place of its tool. */
export type StandIn = (call: CallEffect, prepared: StandInCall) => ToolFunction;

/** Everything that a tool call can reach. `RuntimeOptions` describes the first three members. */
export interface Toolbox {
  tools?: Record<string, ToolFunction>;
  connections?: Record<string, Connection>;
  sandbox?: Record<string, Connection>;
  configured: ReadonlyMap<string, ConfiguredConnection>;
  /** Only the server and the commands have this. */
  standIn?: StandIn;
}

/** Where the calls of a run go. It is fixed when the run starts, whatever is configured later. */
export interface Routing {
  mode: RunMode;
  /** The connections that the sandbox answers. */
  sandboxed: string[];
  standIns?: StandIns;
}

interface Address {
  tool: string;
  connection: string;
  operation: string;
  /** True if the sandbox, and nothing else, answers this connection for the run. */
  sandboxed?: boolean;
}

/** Inherited methods count, so a class instance can be given. A graph cannot use a name such as `constructor`. */
function method(owner: Record<string, ToolFunction> | undefined, name: string): ToolFunction | undefined {
  const found = owner?.[name];
  return typeof found === 'function' ? (args, context) => found.call(owner, args, context) : undefined;
}

export function findFunction({ tools, connections, sandbox }: Toolbox, address: Address): ToolFunction | undefined {
  if (address.sandboxed) return method(sandbox?.[address.connection], address.operation);
  return method(tools, address.tool) ?? method(connections?.[address.connection], address.operation);
}

export function findConnection({ configured }: Toolbox, address: Address): ConfiguredConnection | undefined {
  return address.sandboxed ? undefined : configured.get(address.connection);
}

/** Returns the connection in whose queue a call has to wait. A call of a function waits in no queue. */
export function queueOf(toolbox: Toolbox, call: CallEffect, sandboxed: string[]): ConfiguredConnection | undefined {
  if (!toolbox.configured.has(call.connection)) return undefined;
  const address = { ...call, sandboxed: sandboxed.includes(call.connection) };
  return findFunction(toolbox, address) ? undefined : findConnection(toolbox, address);
}

const reaches = (toolbox: Toolbox, address: Address): boolean =>
  Boolean(findFunction(toolbox, address) ?? findConnection(toolbox, address));

function addressesOf(plan: Plan, sandboxed: string[] = []): Address[] {
  return toolsOf(plan).map(({ name, tool: { connection, operation = name } }) => ({
    tool: name,
    connection,
    operation,
    sandboxed: sandboxed.includes(connection),
  }));
}

/** Routes a new run. The sandbox answers a connection only if none of that connection's tools reaches a real one. */
export function routingOf(toolbox: Toolbox, plan: Plan): Routing {
  const real = addressesOf(plan).filter((address) => reaches(toolbox, address));
  const sandboxed = Object.keys(toolbox.sandbox ?? {}).filter(
    (name) => !real.some(({ connection }) => connection === name),
  );
  return { mode: toolbox.sandbox && real.length === 0 ? 'sandbox' : 'live', sandboxed };
}

/** Routes a run that may reach nothing real. Throws unless every connection of its graph has a stand-in. */
export function sandboxRoutingOf({ sandbox = {} }: Toolbox, plan: Plan): Routing {
  const sandboxed = Object.keys(sandbox);
  const outside = addressesOf(plan).filter(({ connection }) => !sandboxed.includes(connection));
  if (outside.length === 0) return { mode: 'sandbox', sandboxed };
  const reasons = new Set(outside.map(({ tool, connection }) => `${tool} ("${connection}")`));
  const message = `A draft reaches only the sandbox, which has no stand-in for ${[...reasons].join(', ')}. Simulate it, or run a published version.`;
  throw new RuntimeError('unreachable-tools', message, { tools: [...new Set(outside.map(({ tool }) => tool))] });
}

/**
 * Routes a run in which stand-ins take the place of the tools that the sandbox lacks, and of the models that are not
 * among `models`. Every connection of the graph is sandboxed, so the run reaches nothing real in any process.
 */
export function standInRoutingOf(toolbox: Toolbox, plan: Plan, models: string[]): Routing {
  const sandboxed = [...new Set(addressesOf(plan).map(({ connection }) => connection))];
  const lacking = addressesOf(plan, sandboxed).filter((address) => !reaches(toolbox, address));
  const nodes = [...plan.graphs.values()].flatMap(({ graph }) => graph.nodes);
  const standIns = {
    tools: [...new Set(lacking.map(({ tool }) => tool))],
    models: [...new Set(nodes.flatMap((node) => modelOf(node)?.name ?? []))].filter((name) => !models.includes(name)),
  };
  return { mode: 'sandbox', sandboxed, standIns: lacking.length + standIns.models.length > 0 ? standIns : undefined };
}

function whyUnreachable({ connections, sandbox }: Toolbox, { connection, operation, sandboxed }: Address): string {
  if ((sandboxed ? sandbox : connections)?.[connection]) {
    return `the connection "${connection}" has no operation "${operation}"`;
  }
  if (sandboxed) return `the run began on a sandbox "${connection}", and there is none here`;
  if (sandbox?.[connection]) return `"${connection}" is not configured, and a live run never moves to the sandbox`;
  return `there is no connection "${connection}"`;
}

export function assertReachable(toolbox: Toolbox, plan: Plan, { sandboxed, standIns }: Routing): void {
  if (standIns && toolbox.standIn) return;
  if (standIns) throw new RuntimeError('unreachable-tools', 'It is made of stand-ins, which only the server has.');
  const missing = addressesOf(plan, sandboxed).filter((address) => !reaches(toolbox, address));
  if (missing.length === 0) return;

  const reasons = missing.map((address) => `${address.tool} (${whyUnreachable(toolbox, address)})`);
  throw new RuntimeError('unreachable-tools', `These tools cannot be reached: ${[...new Set(reasons)].join(', ')}.`, {
    tools: [...new Set(missing.map(({ tool }) => tool))],
  });
}
