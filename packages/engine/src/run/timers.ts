import type { Pending, Scope, Snapshot, Timer } from './snapshot.ts';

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

/** What is pending owns a timer of the type `pending`, and a scope one of each other type. */
type Owner = Pick<Scope, 'id' | 'startTimer' | 'limitTimer' | 'budgetTimer'> & Pick<Pending, 'timer'>;

export const ownerOf = ({ pending, scopes }: Snapshot, { type, owner }: Timer): Owner | undefined =>
  type === 'pending' ? pending[owner] : scopes[owner];

function clockOf(owner: Owner, type: Timer['type']): number | undefined {
  if (type === 'pending') return owner.timer;
  if (type === 'start') return owner.startTimer;
  return type === 'limit' ? owner.limitTimer : owner.budgetTimer;
}

export function setClock(owner: Owner, type: Timer['type'], clock: number | undefined): void {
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

export function clearTimer(snapshot: Snapshot, type: Timer['type'], owner: Owner): void {
  const clock = clockOf(owner, type);
  if (clock === undefined) return;
  const { timers } = snapshot;
  setClock(owner, type, undefined);
  timers.liveCount--;
  // Most timers are cleared in their order. The others are swept once they are the greater part; a sorted list is a heap.
  if (timers.heap[0]?.clock === clock) removeFirst(timers.heap);
  if (timers.heap.length > 2 * timers.liveCount)
    timers.heap = timers.heap.filter((timer) => isLive(snapshot, timer)).sort(compare);
}

/** Replaces any timer of that type and owner. */
export function setTimer(snapshot: Snapshot, type: Timer['type'], owner: Owner, order: number[], at: number): void {
  clearTimer(snapshot, type, owner);
  const { timers } = snapshot;
  const clock = ++snapshot.clock;
  setClock(owner, type, clock);
  timers.liveCount++;
  let index = timers.heap.push({ type, owner: owner.id, order, at, clock }) - 1;
  while (index > 0 && promote(timers.heap, index, (index - 1) >> 1)) index = (index - 1) >> 1;
}

export function nextTimer(snapshot: Snapshot): Timer | undefined {
  const { heap } = snapshot.timers;
  while (heap.length > 0 && !isLive(snapshot, heap[0] as Timer)) removeFirst(heap);
  return heap.length > 0 ? heap[0] : undefined;
}
