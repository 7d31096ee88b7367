import type { RunEvent, RunSummary } from '@interlock/shared';
import { blankOverlay, copyOf, paint, type RunOverlay } from './run-overlay.ts';
import { Store } from './store.ts';
import { blankTrace, record, stepAt, type Trace } from './trace.ts';

/** `trial` names a scenario that was played with real models. */
type RunSource = { type: 'real'; run: RunSummary } | { type: 'simulation'; trial?: string };

/** `trace` and `overlay` are updated in place, so select a value out of them, or subscribe to the whole state. */
interface RunState {
  source?: RunSource;
  trace: Trace;
  /** How many of the trace's events the overlay shows. */
  cursor: number;
  overlay: RunOverlay;
  /** A copy of the overlay after every `CHECKPOINT_EVERY` events, so that stepping back replays at most that many. */
  checkpoints: RunOverlay[];
}

const CHECKPOINT_EVERY = 500;

const noRun = (): RunState => ({
  source: undefined,
  trace: blankTrace(),
  cursor: 0,
  overlay: blankOverlay(),
  checkpoints: [blankOverlay()],
});

/** Holds the current run, which is the real or simulated run that the editor shows. */
export class RunStore extends Store<RunState> {
  constructor() {
    super(noRun());
  }

  /** The index of the step at the cursor. */
  get currentStep(): number {
    return stepAt(this.state.trace, this.state.cursor);
  }

  clear = (): void => this.set(noRun());

  /** Replaces the current run, and puts the cursor at its start. */
  show = (source: RunSource, events: RunEvent[] = []): void =>
    this.set({ ...noRun(), source, trace: events.reduce(record, blankTrace()) });

  /** Adds events to the run. The cursor follows them, unless the user has stepped back. */
  append = (events: RunEvent[]): void => {
    const { source, trace, cursor } = this.state;
    const move = events.findLast((event) => event.type === 'run.moved');
    // The source keeps its identity, since a new one stands for another run.
    if (move && source?.type === 'real') source.run = { ...source.run, ...move.to };
    const isFollowing = cursor === trace.events.length;
    events.reduce(record, trace);
    this.moveCursor(isFollowing ? trace.events.length : cursor);
  };

  moveCursor = (to: number): void => {
    const { trace, checkpoints, ...now } = this.state;
    const nearest = Math.min(Math.floor(to / CHECKPOINT_EVERY), checkpoints.length - 1);
    const continues = nearest * CHECKPOINT_EVERY <= now.cursor && now.cursor <= to;
    const overlay = continues ? now.overlay : copyOf(checkpoints[nearest] ?? blankOverlay());
    let cursor = continues ? now.cursor : nearest * CHECKPOINT_EVERY;
    for (const event of trace.events.slice(cursor, to)) {
      paint(overlay, event);
      if (++cursor === checkpoints.length * CHECKPOINT_EVERY) checkpoints.push(copyOf(overlay));
    }
    this.set({ cursor: to, overlay });
  };
}
