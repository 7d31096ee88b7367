/** How long runs may keep taking steps before they yield to the event loop. */
const SLICE_MS = 2;

let sliceEndsAt: number | undefined;

/**
 * Whether a run may go on without yielding. Yielding costs more than a step, so it is done only once per time slice.
 */
export function isWithinSlice(): boolean {
  const now = performance.now();
  if (sliceEndsAt === undefined) {
    sliceEndsAt = now + SLICE_MS;
    setImmediate(() => {
      sliceEndsAt = undefined;
    });
  }
  return now < sliceEndsAt;
}

/** Calls back once every promise that can settle has settled, so that replies which arrive together share a commit. */
export function soon(callback: () => void): void {
  if (isWithinSlice()) process.nextTick(callback);
  else setImmediate(callback);
}
