import type { Pending, Scope, Snapshot, Timer } from './snapshot.ts';

export function compareOrder(a: number[], b: number[]): number {
  for (let depth = 0; depth < a.length; depth++) if (a[depth] !== b[depth]) return (a[depth] ?? 0) - (b[depth] ?? -1);
  return a.length - b.length;
}

export const isLimit = ({ type }: Timer): boolean => type === 'limit' || type === 'budget';

/** Orders timers. At one instant, limits fire last, inner before outer, so work that ends just then is in time. */
function compare(a: Timer, b: Timer): number {
  if (a.at !== b.at) return a.at - b.at;
  const isLate = isLimit(a);
  if (isLate !== isLimit(b)) return isLate ? 1 : -1;
  return (isLate && b.order.length - a.order.length) || compareOrder(a.order, b.order) || a.clock - b.clock;
}

/** A pending item owns one timer of the type `pending`. A scope owns one timer of each other type. */
type Owner = Pick<Scope, 'id' | 'startTimer' | 'limitTimer' | 'budgetTimer'> & Pick<Pending, 'timer'>;

export const ownerOf = ({ pending, scopes }: Snapshot, { type, owner }: Timer): Owner | undefined =>
  type === 'pending' ? pending[owner] : scopes[owner];

function clockOf(owner: Owner, type: Timer['type']): number | undefined {
  if (type === 'pending') return owner.timer;
  if (type === 'start') return owner.startTimer;
  return type === 'limit' ? owner.limitTimer : owner.budgetTimer;
}

function setClock(owner: Owner, type: Timer['type'], clock: number | undefined): void {
  if (type === 'pending') owner.timer = clock;
  else if (type === 'start') owner.startTimer = clock;
  else if (type === 'limit') owner.limitTimer = clock;
  else owner.budgetTimer = clock;
}

export function isLive(snapshot: Snapshot, timer: Timer): boolean {
  if (snapshot.timers.heap.length === snapshot.timers.liveCount) return true;
  const owner = ownerOf(snapshot, timer);
  return owner !== undefined && clockOf(owner, timer.type) === timer.clock;
}

/** Sifts a timer up the heap, starting from the free slot `from`. */
function raise(heap: Timer[], timer: Timer, from: number): void {
  let index = from;
  for (let above = (index - 1) >> 1; index > 0 && compare(timer, heap[above] as Timer) < 0; above = (index - 1) >> 1) {
    heap[index] = heap[above] as Timer;
    index = above;
  }
  heap[index] = timer;
}

/**
 * Removes the heap's root. The free slot sinks to a leaf and the last timer sifts up from there, which takes fewer
 * comparisons than sifting it down.
 */
function removeFirst(heap: Timer[]): void {
  const last = heap.pop();
  if (!last || heap.length === 0) return;
  let index = 0;
  for (let child = 1; child < heap.length; child = 2 * index + 1) {
    if (child + 1 < heap.length && compare(heap[child + 1] as Timer, heap[child] as Timer) < 0) child++;
    heap[index] = heap[child] as Timer;
    index = child;
  }
  raise(heap, last, index);
}

export function clearTimer(snapshot: Snapshot, type: Timer['type'], owner: Owner): void {
  const clock = clockOf(owner, type);
  if (clock === undefined) return;
  const { timers } = snapshot;
  setClock(owner, type, undefined);
  timers.liveCount--;
  // Most timers are cleared in order, from the root. The others stay until most of the heap is dead, and are then swept
  // out. A sorted list is a valid heap.
  if (timers.heap[0]?.clock === clock) removeFirst(timers.heap);
  if (timers.heap.length > 2 * timers.liveCount)
    timers.heap = timers.heap.filter((timer) => isLive(snapshot, timer)).sort(compare);
}

/** Sets a timer, replacing any that the owner has of the same type. */
export function setTimer(snapshot: Snapshot, type: Timer['type'], owner: Owner, order: number[], at: number): void {
  clearTimer(snapshot, type, owner);
  const { timers } = snapshot;
  const clock = ++snapshot.clock;
  setClock(owner, type, clock);
  timers.liveCount++;
  const timer = { type, owner: owner.id, order, at, clock };
  raise(timers.heap, timer, timers.heap.push(timer) - 1);
}

export function nextTimer(snapshot: Snapshot): Timer | undefined {
  const { heap } = snapshot.timers;
  while (heap.length > 0 && !isLive(snapshot, heap[0] as Timer)) removeFirst(heap);
  return heap.length > 0 ? heap[0] : undefined;
}
