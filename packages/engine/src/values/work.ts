// Work is counted and never timed, so that a browser and a server stop at the same point. The engine is synchronous,
// so one counter serves every caller.
import { grouped } from '../limits.ts';

/** Thrown by `spend`. Its message is a clause such as "it takes more than the limit of 1,000 units of work". */
export class WorkLimitError extends Error {}

const meter = { spent: 0, ceiling: Number.POSITIVE_INFINITY, limit: 0, depth: 0 };
const paidFor = new Set<unknown>();

export const overLimit = (limit: number): string => `takes more than the limit of ${grouped(limit)} units of work`;

/** Counts work that is about to be done. Returns false once the limit of any enclosing `metered` call is exceeded. */
export function canSpend(units: number): boolean {
  meter.spent += units;
  return meter.spent <= meter.ceiling;
}

/** Counts work like `canSpend`, but throws past the limit. */
export function spend(units: number): void {
  if (!canSpend(units)) throw new WorkLimitError(`it ${overLimit(meter.limit)}`);
}

/** Counts work whose result is cached. It is charged once in each outermost `metered` call, even on a cache hit. */
export function spendOnce(key: unknown, units: number): void {
  if (paidFor.has(key)) return;
  spend(units);
  if (meter.depth > 0) paidFor.add(key);
}

/** Counts the reading of a text, which goes faster than one unit for each character. */
export const spendOnText = ({ length }: { length: number }): void => spend(length >> 2);

/** Returns a running total, so only the difference between two readings is meaningful. */
export const workDone = (): number => meter.spent;

/** Runs `task`, which may spend `limit` units, or what is left of a limit around it if that is less. */
export function metered<Result>(limit: number, task: () => Result): Result {
  const { ceiling: outerCeiling, limit: outerLimit } = meter;
  if (meter.spent + limit < outerCeiling) {
    meter.ceiling = meter.spent + limit;
    meter.limit = limit;
  }
  meter.depth++;
  try {
    return task();
  } finally {
    meter.ceiling = outerCeiling;
    meter.limit = outerLimit;
    if (--meter.depth === 0 && paidFor.size > 0) paidFor.clear();
  }
}

/** Runs a task without counting its work. Use it only for a task whose cost is bounded in some other way. */
export function unmetered<Result>(task: () => Result): Result {
  const { spent, ceiling } = meter;
  meter.ceiling = Number.POSITIVE_INFINITY;
  try {
    return task();
  } finally {
    Object.assign(meter, { spent, ceiling });
  }
}
