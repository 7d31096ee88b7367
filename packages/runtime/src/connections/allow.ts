import type { ConnectionConfig } from '../config/schema.ts';
import type { Attempt } from './link.ts';

/** Many servers route without regard to case or to a last slash. */
const routeOf = (name: string): string => name.replace(/^\/|\/?(\?.*)?$/g, '').toLowerCase();

/** Whether an operation is one in `allow`, by its own name or by another that leads to the same place. */
function isWrite(config: Exclude<ConnectionConfig, { type: 'search' }>, operation: string): boolean {
  if (config.allow.includes(operation)) return true;
  if (config.type !== 'http' || config.operations[operation]) return false;
  return config.allow.some((name) => {
    const { method = 'POST', path = name } = config.operations[name] ?? {};
    return method === 'POST' && routeOf(path) === routeOf(operation);
  });
}

/** Why the operator does not allow this attempt, if that is so. */
export function refusalOf(name: string, config: ConnectionConfig, { operation, effect }: Attempt): string | undefined {
  if (config.type === 'search') {
    return effect === 'read' ? undefined : `The connection "${name}" only searches, so its tools must be read tools.`;
  }
  if (effect === 'read') {
    if (!isWrite(config, operation)) return undefined;
    return `"${operation}" is among the writes in "allow" of the connection "${name}", so a read tool may not run it.`;
  }
  if (config.allow.includes(operation)) return undefined;
  return `The connection "${name}" does not allow "${operation}". Add it to "allow" in the configuration.`;
}
