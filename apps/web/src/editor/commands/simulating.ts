import { CircleDot, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { announce } from '../../common/announce.ts';
import { currentRunPrefix } from '../session/canvas.ts';
import { goToStep, skipAhead, stepBy, toggleBreakpoint, togglePlay, usePlayback } from '../session/playback.ts';
import { useRun } from '../session/run.ts';
import { titleAt } from '../session/titles.ts';
import { useView } from '../session/view.ts';
import { enterPanel } from './focus.ts';

const hasSteps = (): boolean => useRun.getState().trace.steps.length > 0;

function toggleAtSelection(): void {
  for (const id of useView.getState().selection.nodes) {
    const path = currentRunPrefix() + id;
    toggleBreakpoint(path);
    announce(`${usePlayback.getState().breakpoints.has(path) ? 'Breakpoint' : 'No breakpoint'} at ${titleAt(path)}`);
  }
}

export const SIMULATING = {
  simulate: { title: 'Go to the simulator', icon: StepForward, keys: ['S'], run: (): void => enterPanel('simulate') },
  play: { title: 'Play or pause', icon: Play, keys: ['P'], applies: hasSteps, run: togglePlay },
  forward: { title: 'Step forward', icon: StepForward, keys: ['.'], applies: hasSteps, run: (): void => stepBy(1) },
  back: { title: 'Step back', icon: StepBack, keys: [','], applies: hasSteps, run: (): void => stepBy(-1) },
  skip: { title: 'Skip to a breakpoint or the end', icon: SkipForward, keys: ['>'], applies: hasSteps, run: skipAhead },
  rewind: {
    title: 'Back to the first step',
    icon: SkipBack,
    keys: ['<'],
    applies: hasSteps,
    run: (): void => goToStep(0),
  },
  breakpoint: {
    title: 'Set or clear a breakpoint',
    icon: CircleDot,
    keys: ['B'],
    applies: (): boolean => useView.getState().selection.nodes.length > 0,
    run: toggleAtSelection,
  },
};
