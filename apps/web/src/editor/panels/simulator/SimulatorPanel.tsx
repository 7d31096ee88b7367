import type { ReactNode } from 'react';
import { useRun } from '../../session/hooks.ts';
import { Setup } from './Setup.tsx';
import { Viewer } from './Viewer.tsx';

export function SimulatorPanel(): ReactNode {
  return useRun(({ source }) => source) ? <Viewer /> : <Setup />;
}
