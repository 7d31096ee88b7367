import type { ConnectionConfig } from '../config/schema.ts';
import type { Attempt } from './adapter.ts';

/** Normalizes a route, because many servers ignore case and a trailing slash. */
const routeOf = (name: string): string => name.replace(/^\/|\/?(\?.*)?$/g, '').toLowerCase();

/** Whether an operation is listed in `allow`, either by its own name or by another name for the same route. */
function isWrite(config: Exclude<ConnectionConfig, { type: 'search' }>, operation: string): boolean {
  if (config.allow.includes(operation)) return true;
  if (config.type !== 'http' || config.operations[operation]) return false;
  return config.allow.some((name) => {
    const { method = 'POST', path = name } = config.operations[name] ?? {};
    return method === 'POST' && routeOf(path) === routeOf(operation);
  });
}

/** Returns the reason if the configuration does not allow this attempt. */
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
