import type { ReactNode } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import type { CanvasOverlays } from './canvas/overlays.ts';
import { ChangeMark } from './panels/compare/marks.tsx';
import { useLitSubject } from './panels/reach/use-lit-subject.ts';
import { RuleMark } from './panels/rules/marks.tsx';
import { BreakpointMark, StepMark } from './panels/simulator/marks.tsx';
import { useComparison, useRun, useView } from './session/hooks.ts';

const RemovedParts = onDemand(async () => (await import('./panels/compare/RemovedParts.tsx')).RemovedParts);
const Lights = onDemand(async () => (await import('./panels/reach/Lights.tsx')).Lights);
const SelectionToolbar = onDemand(async () => (await import('./commands/SelectionToolbar.tsx')).SelectionToolbar);
const FollowRun = onDemand(async () => (await import('./panels/run/FollowRun.tsx')).FollowRun);

/** Everything that the panels draw on the canvas. */
export const OVERLAYS: CanvasOverlays = {
  CardBadges: ({ id }): ReactNode => (
    <>
      <ChangeMark id={id} />
      <RuleMark id={id} />
    </>
  ),
  CardMarks: ({ nodePath }): ReactNode => (
    <>
      <StepMark nodePath={nodePath} />
      <BreakpointMark nodePath={nodePath} />
    </>
  ),
  InGraph({ scene }): ReactNode {
    const isComparing = useComparison(({ found }) => found !== undefined);
    const lit = useLitSubject(scene);
    return (
      <>
        {isComparing && <RemovedParts scene={scene} />}
        {lit && <Lights scene={scene} {...lit} />}
      </>
    );
  },
  OverGraph({ scene }): ReactNode {
    const showsRun = useRun(({ source }) => source !== undefined);
    const hasSeveral = useView(({ selection }) => selection.nodes.length > 1);
    return (
      <>
        {showsRun && <FollowRun />}
        {hasSeveral && <SelectionToolbar scene={scene} />}
      </>
    );
  },
};
