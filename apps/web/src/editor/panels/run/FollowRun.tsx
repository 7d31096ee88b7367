import { useEffect } from 'react';
import { withFoot } from '../../../common/drawing/geometry.ts';
import { useActiveNode, useRun, useRunPrefix, useSession } from '../../session/hooks.ts';
import { cardFor } from '../../session/run-overlay.ts';

/** Keeps the card in view at which the current run is waiting, or else the one that it has reached. */
export function FollowRun(): null {
  const session = useSession();
  const waiting = useRun(({ overlay }) =>
    [...overlay.occupied.keys()].find((path) => overlay.nodes.get(path)?.state === 'waiting'),
  );
  const active = useActiveNode();
  const followed = cardFor(waiting ?? active ?? '', useRunPrefix());
  useEffect(() => {
    const box = session.canvas.state.scene?.boxes.get(followed);
    if (box) session.viewport.bringIntoView(withFoot(box));
  }, [session, followed]);
  return null;
}
