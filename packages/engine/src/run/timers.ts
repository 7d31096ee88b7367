import type { Snapshot, Timer, Timers } from './snapshot.ts';

export function compareOrder(a: number[], b: number[]): number {
  for (let depth = 0; depth < a.length; depth++) if (a[depth] !== b[depth]) return (a[depth] ?? 0) - (b[depth] ?? -1);
  return a.length - b.length;
}

export const isLimit = ({ type }: Timer): boolean => type === 'limit' || type === 'budget';

/** At one instant the limits come last, the inner before the outer, so that a tie is in time. */
function compare(a: Timer, b: Timer): number {
  if (a.at !== b.at) return a.at - b.at;
  const aIsLimit = isLimit(a);
  const bIsLimit = isLimit(b);
  const depth = aIsLimit && bIsLimit ? b.order.length - a.order.length : 0;
  return Number(aIsLimit) - Number(bIsLimit) || depth || compareOrder(a.order, b.order) || a.clock - b.clock;
}

const keyOf = (type: Timer['type'], owner: string): string => `${type} ${owner}`;
export const isLive = ({ heap, live, liveCount }: Timers, timer: Timer): boolean =>
  heap.length === liveCount || live[keyOf(timer.type, timer.owner)] === timer.clock;

/** Swaps two entries of the heap if the lower one is due first. */
function promote(heap: Timer[], lower: number, upper: number): boolean {
  const a = heap[lower];
  const b = heap[upper];
  if (!a || !b || compare(a, b) >= 0) return false;
  heap[lower] = b;
  heap[upper] = a;
  return true;
}

function removeFirst(heap: Timer[]): void {
  const last = heap.pop();
  if (!last || heap.length === 0) return;
  heap[0] = last;
  for (let index = 0; ; ) {
    const left = heap[2 * index + 1];
    const right = heap[2 * index + 2];
    const child = 2 * index + (left && right && compare(right, left) < 0 ? 2 : 1);
    if (!promote(heap, child, index)) return;
    index = child;
  }
}

export function clearTimer({ timers }: Snapshot, type: Timer['type'], owner: string): void {
  if (timers.liveCount === 0) return;
  const key = keyOf(type, owner);
  const clock = timers.live[key];
  if (clock === undefined) return;
  delete timers.live[key];
  timers.liveCount--;
  // Most timers are cleared in their order. The others are swept once they are the greater part; a sorted list is a heap.
  if (timers.heap[0]?.clock === clock) removeFirst(timers.heap);
  if (timers.heap.length > 2 * timers.liveCount)
    timers.heap = timers.heap.filter((timer) => isLive(timers, timer)).sort(compare);
}

/** Replaces any timer of that type and owner. */
export function setTimer(snapshot: Snapshot, { type, owner, order, at }: Omit<Timer, 'clock'>): void {
  clearTimer(snapshot, type, owner);
  const { timers } = snapshot;
  const clock = ++snapshot.clock;
  timers.live[keyOf(type, owner)] = clock;
  timers.liveCount++;
  let index = timers.heap.push({ type, owner, order, at, clock }) - 1;
  while (index > 0 && promote(timers.heap, index, (index - 1) >> 1)) index = (index - 1) >> 1;
}

export function nextTimer({ timers }: Snapshot): Timer | undefined {
  while (timers.heap[0] && !isLive(timers, timers.heap[0])) removeFirst(timers.heap);
  return timers.heap[0];
}
