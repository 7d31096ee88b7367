import { type Plan, toolsOf } from '@interlock/engine';
import { RuntimeError } from './errors.ts';
import type { ToolFunction } from './ports.ts';
import type { RuntimeOptions } from './types.ts';

export type Toolbox = Pick<RuntimeOptions, 'tools' | 'connections'>;

interface Address {
  tool: string;
  connection: string;
  operation: string;
}

/** A graph cannot name what every object inherits, such as `constructor`, so a class's methods can count too. */
function method(owner: Record<string, ToolFunction> | undefined, name: string): ToolFunction | undefined {
  const found = owner?.[name];
  return typeof found === 'function' ? found.bind(owner) : undefined;
}

export function findFunction({ tools, connections }: Toolbox, address: Address): ToolFunction | undefined {
  return method(tools, address.tool) ?? method(connections?.[address.connection], address.operation);
}

export function assertReachable(toolbox: Toolbox, plan: Plan): void {
  const missing = toolsOf(plan)
    .map(({ name, tool }) => ({ tool: name, connection: tool.connection, operation: tool.operation ?? name }))
    .filter((address) => !findFunction(toolbox, address));
  if (missing.length === 0) return;

  const reasons = missing.map(({ tool, connection, operation }) =>
    toolbox.connections?.[connection]
      ? `${tool} (the connection "${connection}" has no operation "${operation}")`
      : `${tool} (there is no connection "${connection}")`,
  );
  throw new RuntimeError('unreachable-tools', `These tools cannot be reached: ${[...new Set(reasons)].join(', ')}.`, {
    tools: [...new Set(missing.map(({ tool }) => tool))],
  });
}
