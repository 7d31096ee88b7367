import { FORMAT_VERSION, isJsonObject, LIMITS } from '@interlock/shared';
import { EXPANSION_LIMITS, grouped } from '../limits.ts';
import { isTooLarge, TOO_DEEP, TOO_LARGE, tooManyMembers, tooManyValues } from './size.ts';

/** Messages and `$ref`s repeat a value's whole path, so each stretch of this many path characters counts as a value. */
const PATH_LENGTH_OF_A_VALUE = 256;

function shapeFault(
  value: unknown,
  depth: number,
  pathLength: number,
  counted: { values: number },
): string | undefined {
  counted.values += 1 + Math.floor(pathLength / PATH_LENGTH_OF_A_VALUE);
  if (counted.values > EXPANSION_LIMITS.documentValues) return tooManyValues(EXPANSION_LIMITS.documentValues);
  if (typeof value === 'bigint') return 'A graph is plain JSON, and cannot hold a BigInt. Use a number.';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > LIMITS.depth) return TOO_DEEP;
  if (Object.hasOwn(value, '__proto__')) return '"__proto__" is a reserved word; choose another name.';
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  if (keys && keys.length > EXPANSION_LIMITS.documentMembers) return tooManyMembers(EXPANSION_LIMITS.documentMembers);
  for (const key of keys ?? (value as unknown[]).keys()) {
    const child = (value as Record<string | number, unknown>)[key];
    const fault = shapeFault(child, depth + 1, pathLength + (typeof key === 'string' ? key.length : 1), counted);
    if (fault) return fault;
  }
  return undefined;
}

function countNodes(graph: unknown): number {
  if (!isJsonObject(graph)) return 0;
  const own = Array.isArray(graph.nodes) ? graph.nodes.length : 0;
  const subgraphs = isJsonObject(graph.subgraphs) ? Object.values(graph.subgraphs) : [];
  return subgraphs.reduce<number>((sum, subgraph) => sum + countNodes(subgraph), own);
}

/** Says why a value cannot be a graph at all, because of its version, size or depth. This runs before any schema. */
export function envelopeFault(value: unknown): string | undefined {
  if (!isJsonObject(value) || value.interlock === undefined) {
    return `This is not an Interlock graph, which is a JSON object with "interlock": ${FORMAT_VERSION}. Was it made by another tool?`;
  }
  if (typeof value.interlock === 'number' && value.interlock > FORMAT_VERSION) {
    return `This graph has format version ${value.interlock}, which is newer than the version ${FORMAT_VERSION} that this Interlock reads. Upgrade Interlock.`;
  }
  const fault = shapeFault(value, 1, 0, { values: 0 });
  if (fault) return fault;
  const nodes = countNodes(value);
  if (nodes > LIMITS.nodes) {
    return `This graph has ${grouped(nodes)} nodes, and the limit is ${grouped(LIMITS.nodes)} nodes. Split it up.`;
  }
  return isTooLarge(JSON.stringify(value)) ? TOO_LARGE : undefined;
}
