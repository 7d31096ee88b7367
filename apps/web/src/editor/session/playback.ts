import type { RunStore } from './run.ts';
import type { Scheduler } from './scheduler.ts';
import { Store } from './store.ts';

const STEP_MS = 450;

interface PlaybackState {
  /** This stays true while an unfinished run waits for a reply, so that playing resumes when the reply comes. */
  playing: boolean;
  /** The paths of the nodes at which playing pauses. */
  breakpoints: ReadonlySet<string>;
}

/** Steps and plays through the current run. */
export class PlaybackStore extends Store<PlaybackState> {
  constructor(
    private readonly run: RunStore,
    private readonly scheduler: Scheduler,
  ) {
    super({ playing: false, breakpoints: new Set() });
    run.subscribe(({ source }, before) => source !== before.source && this.pause());
  }

  /** Pauses at this step, or at the nearest one that exists. */
  goToStep = (index: number): void => {
    this.pause();
    this.#showStep(index);
  };

  stepBy = (steps: number): void => this.goToStep(this.run.currentStep + steps);

  /** Goes to the next breakpoint, or else to the last step. */
  skipAhead = (): void => {
    let index = this.run.currentStep + 1;
    while (index < this.run.state.trace.steps.length && !this.#stopsAt(index)) index += 1;
    this.goToStep(index);
  };

  pause = (): void => {
    this.scheduler.cancel();
    this.set({ playing: false });
  };

  /** A run that has been played to its end starts again. */
  play = (): void => {
    const { trace, cursor } = this.run.state;
    if (trace.ended && cursor === trace.events.length) this.#showStep(0);
    this.scheduler.after(STEP_MS, () => this.#playStep());
    this.set({ playing: true });
  };

  togglePlay = (): void => (this.state.playing ? this.pause() : this.play());

  toggleBreakpoint = (nodePath: string): void => {
    const breakpoints = new Set(this.state.breakpoints);
    if (!breakpoints.delete(nodePath)) breakpoints.add(nodePath);
    this.set({ breakpoints });
  };

  #showStep(index: number): void {
    const { steps } = this.run.state.trace;
    const step = steps[Math.max(0, Math.min(index, steps.length - 1))];
    if (step) this.run.moveCursor(step.to);
  }

  #stopsAt(index: number): boolean {
    const { steps, events } = this.run.state.trace;
    const step = steps[index];
    if (!step || !this.state.breakpoints.has(step.visit.node)) return false;
    return events.slice(step.from, step.to).some(({ type }) => type === 'node.entered');
  }

  #playStep(): void {
    this.scheduler.after(STEP_MS, () => this.#playStep());
    const { trace } = this.run.state;
    const next = this.run.currentStep + 1;
    if (next < trace.steps.length) this.#showStep(next);
    if (this.#stopsAt(next) || (trace.ended && next >= trace.steps.length - 1)) this.pause();
  }
}
