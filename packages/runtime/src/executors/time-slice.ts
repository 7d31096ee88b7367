/** How long runs may follow one turn with the next before the rest of the process has its turn. */
const SLICE_MS = 2;

let sliceEndsAt: number | undefined;

/** Going round the event loop would cost more than a step does, so that is done only once in each slice of time. */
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
