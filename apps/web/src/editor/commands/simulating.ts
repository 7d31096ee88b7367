import { CircleDot, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { announce } from '../../common/announce.ts';
import type { Session } from '../session/session.ts';
import type { Command } from './command.ts';
import { enterPanel } from './focus.ts';

const hasSteps = (session: Session): boolean => session.run.state.trace.steps.length > 0;

function toggleAtSelection({ view, document, playback }: Session): void {
  for (const id of view.state.selection.nodes) {
    const path = document.runPrefix + id;
    playback.toggleBreakpoint(path);
    announce(`${playback.state.breakpoints.has(path) ? 'Breakpoint' : 'No breakpoint'} at ${document.titleAt(path)}`);
  }
}

export const SIMULATING = {
  simulate: {
    title: 'Go to the simulator',
    icon: StepForward,
    keys: ['S'],
    run: (session) => enterPanel(session, 'simulate'),
  },
  play: {
    title: 'Play or pause',
    icon: Play,
    keys: ['P'],
    applies: hasSteps,
    run: ({ playback }) => playback.togglePlay(),
  },
  forward: {
    title: 'Step forward',
    icon: StepForward,
    keys: ['.'],
    applies: hasSteps,
    run: ({ playback }) => playback.stepBy(1),
  },
  back: {
    title: 'Step back',
    icon: StepBack,
    keys: [','],
    applies: hasSteps,
    run: ({ playback }) => playback.stepBy(-1),
  },
  skip: {
    title: 'Skip to a breakpoint or the end',
    icon: SkipForward,
    keys: ['>'],
    applies: hasSteps,
    run: ({ playback }) => playback.skipAhead(),
  },
  rewind: {
    title: 'Back to the first step',
    icon: SkipBack,
    keys: ['<'],
    applies: hasSteps,
    run: ({ playback }) => playback.goToStep(0),
  },
  breakpoint: {
    title: 'Set or clear a breakpoint',
    icon: CircleDot,
    keys: ['B'],
    applies: (session) => session.view.state.selection.nodes.length > 0,
    run: toggleAtSelection,
  },
} satisfies Record<string, Command>;
