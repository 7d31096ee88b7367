import type { Point } from '@interlock/shared';
import { useViewportStore } from '@xyflow/react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';
import { keysLabel } from '../../common/keys.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { useSession, useView } from '../session/hooks.ts';
import { canvasBox, clearSpot, selectionBox } from './clear-spot.ts';
import { isAvailable } from './command.ts';
import { COMMANDS } from './commands.ts';

const TOOLS = ['copy', 'duplicate', 'alignLeft', 'alignTop', 'makeSubgraph', 'delete'] as const;
const [BUTTON, PADDING] = [28, 6];
/** The toolbar waits for this long a pause, so that a pan or a selection box costs it nothing in each frame. */
const SETTLE_MS = 120;

/** Shows the commands for several selected cards, above them or wherever nearby it covers nothing. */
export function SelectionToolbar({ scene }: { scene: Scene }): ReactNode {
  const session = useSession();
  const nodes = useView((view) => view.selection.nodes);
  const transform = useViewportStore((state) => state.transform);
  const [placed, setPlaced] = useState<{ spot: Point; transform: unknown }>();
  const commands = TOOLS.map((name) => COMMANDS[name]).filter((command) => isAvailable(session, command));
  const [width, height] = [commands.length * BUTTON + PADDING, BUTTON + PADDING];

  // biome-ignore lint/correctness/useExhaustiveDependencies: the cards and the selection are read from the session
  useEffect(() => {
    const timer = setTimeout(() => {
      const [box, canvas] = [selectionBox(session), canvasBox()];
      const wanted = { x: box.x + (box.width - width) / 2, y: box.y - height - 12, width, height };
      const { x, y } = clearSpot(session, wanted, canvas);
      setPlaced({ spot: { x: x - canvas.x, y: y - canvas.y }, transform });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [session, scene, nodes, transform, width, height]);

  if (!placed || placed.transform !== transform) return null;
  return (
    <div
      role="toolbar"
      aria-label="Selection"
      className="popup absolute z-10 flex p-0.5 [.canvas:has(.react-flow\_\_selection)_&]:hidden [[data-lifting=true]_&]:hidden"
      style={{ left: placed.spot.x, top: placed.spot.y }}
    >
      {commands.map(({ title, icon, keys, browserKeys, run }) => (
        <IconButton
          key={title}
          icon={icon}
          label={title}
          shortcut={keysLabel(keys?.[0] ?? browserKeys)}
          onClick={() => run(session)}
        />
      ))}
    </div>
  );
}
