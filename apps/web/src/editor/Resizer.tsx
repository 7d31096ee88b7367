import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { type Side, setPanel, usePreferences } from '../common/preferences.ts';
import { cx } from '../ui/cx.ts';

const SIDES = {
  left: {
    least: 180,
    most: 420,
    grow: 'ArrowRight',
    shrink: 'ArrowLeft',
    place: 'inset-y-0 -right-1 w-1.5 cursor-col-resize',
  },
  right: {
    least: 280,
    most: 640,
    grow: 'ArrowLeft',
    shrink: 'ArrowRight',
    place: 'inset-y-0 -left-1 w-1.5 cursor-col-resize',
  },
  bottom: {
    least: 96,
    most: 560,
    grow: 'ArrowUp',
    shrink: 'ArrowDown',
    place: 'inset-x-0 -top-1 h-1.5 cursor-row-resize',
  },
};
const KEY_STEP = 16;

/** The inner edge of a panel, which resizes it by dragging or by arrow keys. */
export function Resizer({ side }: { side: Side }): ReactNode {
  const size = usePreferences((preferences) => preferences[side].size);
  const { least, most, grow, shrink, place } = SIDES[side];
  const resize = (wanted: number): void =>
    setPanel(side, { size: Math.round(Math.max(least, Math.min(most, wanted))) });

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    resize({ left: clientX, right: window.innerWidth - clientX, bottom: window.innerHeight - clientY }[side]);
  }

  function press({ key }: KeyboardEvent): void {
    if (key === grow || key === shrink) resize(size + (key === grow ? KEY_STEP : -KEY_STEP));
  }

  return (
    <hr
      tabIndex={0}
      aria-label={`Resize the ${side} panel`}
      aria-orientation={side === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow={size}
      aria-valuemin={least}
      aria-valuemax={most}
      className={cx(
        'absolute z-20 touch-none border-0 transition-colors hover:bg-accent/40',
        side !== 'bottom' && 'h-auto',
        place,
      )}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={press}
    />
  );
}
