import { type ReactNode, useEffect } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import { Canvas } from './canvas/Canvas.tsx';
import { OVERLAYS } from './overlays.tsx';
import { useOpenSpecialist, useSession, useView } from './session/hooks.ts';

const TopologyCanvas = onDemand(async () => (await import('./panels/topology/TopologyCanvas.tsx')).TopologyCanvas);

/** The middle of the editor, which draws the graph or the tools of the open specialist. */
export function Stage(): ReactNode {
  const session = useSession();
  const specialist = useOpenSpecialist();
  // A specialist can be deleted while it is open, and an address can name one that is gone.
  const isGone = useView((view) => view.specialist !== undefined) && !specialist;
  useEffect(() => {
    if (isGone) session.view.closeSpecialist();
  }, [session, isGone]);
  return specialist ? <TopologyCanvas specialist={specialist} /> : <Canvas overlays={OVERLAYS} />;
}
