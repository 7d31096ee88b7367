import { create } from 'zustand';
import { useDocument } from './document-store.ts';
import { moveCursor, useRun } from './run.ts';
import { stepAt, type Trace } from './trace.ts';

const STEP_MS = 450;

interface Playback {
  /** It stays on while a run that has not ended waits for a reply, and goes on once there is one. */
  playing: boolean;
  /** Node paths. */
  breakpoints: ReadonlySet<string>;
}

export const usePlayback = create<Playback>(() => ({ playing: false, breakpoints: new Set() }));

let timer: ReturnType<typeof setInterval> | undefined;

useRun.subscribe(({ source }, before) => source !== before.source && pause());
useDocument.subscribe(({ id }, before) => id !== before.id && usePlayback.setState({ breakpoints: new Set() }));

export function currentStep(): number {
  const { trace, cursor } = useRun.getState();
  return stepAt(trace, cursor);
}

function showStep(index: number): void {
  const { steps } = useRun.getState().trace;
  const step = steps[Math.max(0, Math.min(index, steps.length - 1))];
  if (step) moveCursor(step.to);
}

/** Pauses at this step, or at the nearest that there is. */
export function goToStep(index: number): void {
  pause();
  showStep(index);
}

export const stepBy = (steps: number): void => goToStep(currentStep() + steps);

function stopsAt({ steps, events }: Trace, index: number): boolean {
  const step = steps[index];
  if (!step || !usePlayback.getState().breakpoints.has(step.visit.node)) return false;
  return events.slice(step.from, step.to).some(({ type }) => type === 'node.entered');
}

/** To the next breakpoint, or else as far as the run goes. */
export function skipAhead(): void {
  const { trace } = useRun.getState();
  let index = currentStep() + 1;
  while (index < trace.steps.length && !stopsAt(trace, index)) index += 1;
  goToStep(index);
}

export function pause(): void {
  clearInterval(timer);
  usePlayback.setState({ playing: false });
}

/** A run that has been played to its end starts again. */
export function play(): void {
  const { trace, cursor } = useRun.getState();
  if (trace.ended && cursor === trace.events.length) showStep(0);
  clearInterval(timer);
  timer = setInterval(playStep, STEP_MS);
  usePlayback.setState({ playing: true });
}

function playStep(): void {
  const { trace } = useRun.getState();
  const next = currentStep() + 1;
  if (next < trace.steps.length) showStep(next);
  if (stopsAt(trace, next) || (trace.ended && next >= trace.steps.length - 1)) pause();
}

export const togglePlay = (): void => (usePlayback.getState().playing ? pause() : play());

export function toggleBreakpoint(nodePath: string): void {
  const breakpoints = new Set(usePlayback.getState().breakpoints);
  if (!breakpoints.delete(nodePath)) breakpoints.add(nodePath);
  usePlayback.setState({ breakpoints });
}
