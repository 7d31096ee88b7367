import type { Snapshot, Timer, Timers } from './snapshot.ts';

export function compareOrder(a: number[], b: number[]): number {
  const differs = a.findIndex((place, depth) => place !== b[depth]);
  return differs < 0 ? a.length - b.length : (a[differs] ?? 0) - (b[differs] ?? -1);
}

export const isLimit = ({ type }: Timer): boolean => type === 'limit' || type === 'budget';

/** At one instant the limits come last, the inner before the outer, so that a tie is in time. */
function compare(a: Timer, b: Timer): number {
  const [aIsLimit, bIsLimit] = [isLimit(a), isLimit(b)];
  const depth = aIsLimit && bIsLimit ? b.order.length - a.order.length : 0;
  return (
    a.at - b.at || Number(aIsLimit) - Number(bIsLimit) || depth || compareOrder(a.order, b.order) || a.clock - b.clock
  );
}

const keyOf = ({ type, owner }: Pick<Timer, 'type' | 'owner'>): string => `${type} ${owner}`;
export const isLive = ({ live }: Timers, timer: Timer): boolean => live[keyOf(timer)] === timer.clock;

/** Swaps two entries of the heap if the lower one is due first. */
function promote(heap: Timer[], lower: number, upper: number): boolean {
  const [a, b] = [heap[lower], heap[upper]];
  if (!a || !b || compare(a, b) >= 0) return false;
  [heap[lower], heap[upper]] = [b, a];
  return true;
}

function removeFirst(heap: Timer[]): void {
  const last = heap.pop();
  if (!last || heap.length === 0) return;
  heap[0] = last;
  for (let index = 0; ; ) {
    const [left, right] = [heap[2 * index + 1], heap[2 * index + 2]];
    const child = 2 * index + (left && right && compare(right, left) < 0 ? 2 : 1);
    if (!promote(heap, child, index)) return;
    index = child;
  }
}

export function clearTimer({ timers }: Snapshot, type: Timer['type'], owner: string): void {
  const key = keyOf({ type, owner });
  if (timers.live[key] === undefined) return;
  delete timers.live[key];
  timers.liveCount--;
  // Cleared entries are swept once they outnumber the others. A sorted list is a heap.
  if (timers.heap.length > 2 * timers.liveCount)
    timers.heap = timers.heap.filter((timer) => isLive(timers, timer)).sort(compare);
}

/** Replaces any timer of that type and owner. */
export function setTimer(snapshot: Snapshot, timer: Omit<Timer, 'clock'>): void {
  clearTimer(snapshot, timer.type, timer.owner);
  const { timers } = snapshot;
  const clock = ++snapshot.clock;
  timers.live[keyOf(timer)] = clock;
  timers.liveCount++;
  let index = timers.heap.push({ ...timer, clock }) - 1;
  while (index > 0 && promote(timers.heap, index, (index - 1) >> 1)) index = (index - 1) >> 1;
}

export function nextTimer({ timers }: Snapshot): Timer | undefined {
  while (timers.heap[0] && !isLive(timers, timers.heap[0])) removeFirst(timers.heap);
  return timers.heap[0];
}
