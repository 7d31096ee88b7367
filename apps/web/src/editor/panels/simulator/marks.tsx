import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../../ui/cx.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { usePlayback, useRun, useSession, useTitle, useView } from '../../session/hooks.ts';

const useIsSet = (nodePath: string): boolean => usePlayback(({ breakpoints }) => breakpoints.has(nodePath));

/** The breakpoint dot at the edge of a card. While the simulator is open, hovering over a card offers one. */
export function BreakpointMark({ nodePath }: { nodePath: string }): ReactNode {
  const session = useSession();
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
        session.playback.toggleBreakpoint(nodePath);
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

/** Draws a ring around the card of the step that the simulator is explaining. */
export function StepMark({ nodePath }: { nodePath: string }): ReactNode {
  const isOpen = useView(({ sidePanel }) => sidePanel === 'simulate');
  const isCurrent = useRun(
    ({ overlay }) => `${overlay.active}/`.startsWith(`${nodePath}/`) && overlay.active !== undefined,
  );
  if (!isOpen || !isCurrent) return null;
  return <span className="pointer-events-none absolute inset-0 rounded-[inherit] ring-6 ring-accent/30" />;
}

export function BreakpointButton({ nodePath }: { nodePath: string }): ReactNode {
  const session = useSession();
  return (
    <IconButton
      size="sm"
      icon={CircleDot}
      label={`Breakpoint at ${useTitle(nodePath)}`}
      aria-pressed={useIsSet(nodePath)}
      className="aria-pressed:bg-danger-soft! aria-pressed:text-danger!"
      onClick={() => session.playback.toggleBreakpoint(nodePath)}
    />
  );
}
