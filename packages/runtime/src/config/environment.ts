import { isJsonObject } from '@interlock/shared';

export type Environment = Record<string, string | undefined>;

/** One use of `${NAME}`, and its path in the configuration. */
export interface Reading {
  path: string[];
  variable: string;
  value?: string;
}

/**
 * Returns a copy in which each `${NAME}` is replaced by that variable's value. `$${NAME}` gives the literal `${NAME}`.
 */
export function expand(root: unknown, env: Environment): { expanded: unknown; readings: Reading[] } {
  const readings: Reading[] = [];
  const visit = (part: unknown, path: string[]): unknown => {
    if (Array.isArray(part)) return part.map((item, index) => visit(item, [...path, String(index)]));
    if (isJsonObject(part)) {
      return Object.fromEntries(Object.entries(part).map(([key, member]) => [key, visit(member, [...path, key])]));
    }
    if (typeof part !== 'string') return part;
    return part.replace(/(\$?)\$\{(\w+)\}/g, (whole, escaped: string, variable: string) => {
      if (escaped) return whole.slice(1);
      const value = Object.hasOwn(env, variable) ? env[variable] : undefined;
      readings.push({ path, variable, value });
      return value ?? '';
    });
  };
  return { expanded: visit(root, []), readings };
}
