import { goToPlace, placeIn, stillExists } from './go-to-place.ts';
import { type EditorPlace, fragmentOf, readPlace, writePlace } from './place.ts';
import type { Session } from './session.ts';

/**
 * Browsers refuse a page that changes its history too often: Safari has allowed as few as 100 times in 30 seconds. So
 * after a burst of changes, the address follows at this pace.
 */
const PACE_MS = 400;
const BURST = 20;

/** The entry of the history holds the whole place, so a reload also brings back what is too long for the address. */
const placeInHistory = (): string => String(history.state?.place ?? location.hash.slice(1));
const runInAddress = (): string | undefined => new URLSearchParams(location.search).get('run') ?? undefined;

/**
 * Keeps the session and the address in step until `signal` aborts. Opening or leaving a subgraph, a specialist or a
 * simulation adds an entry to the history, for Back to undo. Anything else changes the current entry.
 */
export function followAddress(session: Session, signal: AbortSignal): void {
  const { view, run, document } = session;
  /** The place of the current entry, and the simulation that it shows. */
  let entry: { place: EditorPlace; simulation?: object } = { place: readPlace('') };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt = Number.NEGATIVE_INFINITY;
  let reading: Promise<void> | undefined;

  function write(mayAdd: boolean): void {
    const { source } = run.state;
    const [before, place] = [entry, placeIn(session)];
    entry = { place, simulation: source?.type === 'simulation' ? source : undefined };

    const url = new URL(location.href);
    if (source?.type === 'real') url.searchParams.set('run', source.run.id);
    else url.searchParams.delete('run');
    url.hash = fragmentOf(place);
    const whole = writePlace(place);
    if (url.href === location.href && whole === placeInHistory()) return;

    const hasMoved = place.path.join() !== before.place.path.join() || place.specialist !== before.place.specialist;
    // What has been renamed or deleted cannot be gone back to.
    const adds = mayAdd && (entry.simulation !== before.simulation || (hasMoved && stillExists(session, before.place)));
    history[adds ? 'pushState' : 'replaceState']({ place: whole }, '', url);
    dueAt = Math.max(dueAt, performance.now() - BURST * PACE_MS) + PACE_MS;
  }

  function writeSoon(): void {
    if (timer !== undefined || reading || signal.aborted) return;
    timer = setTimeout(
      () => {
        timer = undefined;
        write(true);
      },
      Math.max(0, dueAt - performance.now()),
    );
  }

  function cancelWrite(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function read(): void {
    cancelWrite();
    const turn = (reading ?? Promise.resolve())
      .then(() => (signal.aborted ? undefined : goToPlace(session, readPlace(placeInHistory()), runInAddress())))
      .finally(() => {
        if (reading !== turn) return;
        reading = undefined;
        // What the graph no longer has is taken out of the address.
        if (!signal.aborted) write(false);
      });
    reading = turn;
  }

  const stops = [view, run, document].map((part) => part.subscribe(writeSoon));
  window.addEventListener('popstate', read, { signal });
  signal.addEventListener('abort', () => {
    cancelWrite();
    for (const stop of stops) stop();
  });
  if (placeInHistory() || runInAddress()) read();
  else writeSoon();
}
