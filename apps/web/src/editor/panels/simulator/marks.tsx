import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../../ui/cx.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { toggleBreakpoint, usePlayback } from '../../session/playback.ts';
import { useRun } from '../../session/run.ts';
import { useTitle } from '../../session/titles.ts';
import { useView } from '../../session/view.ts';

const useIsSet = (nodePath: string): boolean => usePlayback(({ breakpoints }) => breakpoints.has(nodePath));

/** The dot at the edge of a card. While the simulator is open, pointing at the card offers one. */
export function BreakpointMark({ nodePath }: { nodePath: string }): ReactNode {
  const isSet = useIsSet(nodePath);
  const isOffered = useView(({ sidePanel }) => sidePanel === 'simulate');
  if (!isSet && !isOffered) return null;
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label="Breakpoint"
      aria-pressed={isSet}
      title={isSet ? 'Clear the breakpoint (B)' : 'Pause here (B)'}
      onClick={(event) => {
        event.stopPropagation();
        toggleBreakpoint(nodePath);
      }}
      className={cx(
        'nodrag absolute top-1/2 -left-3 z-10 size-6 -translate-y-1/2 place-items-center',
        isSet ? 'grid' : 'hidden opacity-40 hover:opacity-70 [.card:hover>&]:grid',
      )}
    >
      <span className="size-3 rounded-full bg-danger ring-2 ring-canvas" />
    </button>
  );
}

/** Rings the card of the step that the simulator is explaining. */
export function StepMark({ nodePath }: { nodePath: string }): ReactNode {
  const isOpen = useView(({ sidePanel }) => sidePanel === 'simulate');
  const isCurrent = useRun(
    ({ picture }) => `${picture.active}/`.startsWith(`${nodePath}/`) && picture.active !== undefined,
  );
  if (!isOpen || !isCurrent) return null;
  return <span className="pointer-events-none absolute inset-0 rounded-[inherit] ring-6 ring-accent/30" />;
}

export function BreakpointButton({ nodePath }: { nodePath: string }): ReactNode {
  return (
    <IconButton
      size="sm"
      icon={CircleDot}
      label={`Breakpoint at ${useTitle(nodePath)}`}
      aria-pressed={useIsSet(nodePath)}
      className="aria-pressed:bg-danger-soft! aria-pressed:text-danger!"
      onClick={() => toggleBreakpoint(nodePath)}
    />
  );
}
