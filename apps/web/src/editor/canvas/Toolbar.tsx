import { useViewportStore } from '@xyflow/react';
import { LayoutDashboard, Map as MapIcon, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Allowed } from '../../common/account/Allowed.tsx';
import { toggleMinimap, usePreferences } from '../../common/preferences.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { useSession } from '../session/hooks.ts';
import { ZOOM_STEP } from '../session/viewport.ts';
import { tidy } from './actions.ts';

/** The canvas's controls. They sit in the bar below the canvas, where they cover no card. */
export function CanvasToolbar(): ReactNode {
  const session = useSession();
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  const minimap = usePreferences((preferences) => preferences.minimap);
  return (
    <div className="flex items-center gap-0.5">
      <IconButton
        icon={Minus}
        data-repeats
        label="Zoom out"
        shortcut="−"
        onClick={() => session.viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <Tooltip content="Actual size" shortcut="0">
        <button
          type="button"
          className="h-7 w-11 rounded-md text-muted text-xs tabular-nums hover:bg-sunken"
          onClick={() => session.viewport.zoomBy()}
        >
          {percent}%
        </button>
      </Tooltip>
      <IconButton
        icon={Plus}
        data-repeats
        label="Zoom in"
        shortcut="+"
        onClick={() => session.viewport.zoomBy(ZOOM_STEP)}
      />
      <IconButton icon={Maximize} label="Fit to the window" shortcut="F" onClick={() => session.viewport.fitGraph()} />
      <Allowed to="edit">
        <IconButton icon={LayoutDashboard} label="Tidy the layout" shortcut="T" onClick={() => tidy(session)} />
      </Allowed>
      <IconButton icon={MapIcon} label="Minimap" shortcut="M" aria-pressed={minimap} onClick={toggleMinimap} />
    </div>
  );
}
