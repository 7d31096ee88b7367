import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';

/**
 * Moves the focus from a button that is about to remove itself to the last control of its group, which adds more
 * entries.
 */
export function moveFocusBeforeRemoval(button: HTMLElement): void {
  const controls = button.closest('[role=group]')?.querySelectorAll<HTMLElement>('button, [role=textbox]') ?? [];
  [...controls].at(-1)?.focus({ preventScroll: true });
}

export function RemoveButton({ what, onRemove }: { what: string; onRemove: () => void }): ReactNode {
  return (
    <IconButton
      size="sm"
      icon={X}
      label={`Remove ${what}`}
      onClick={({ currentTarget }) => {
        moveFocusBeforeRemoval(currentTarget);
        onRemove();
      }}
    />
  );
}

interface CardProps {
  /** The name of the entry, such as "case high". */
  what: string;
  head: ReactNode;
  actions?: ReactNode;
  onRemove: () => void;
  children?: ReactNode;
}

/** One entry of a list in a form. */
export function Card({ what, head, actions, onRemove, children }: CardProps): ReactNode {
  return (
    <fieldset aria-label={what} className="flex min-w-0 flex-col gap-2 rounded-lg border border-line bg-canvas p-1.5">
      <div className="flex items-start gap-1">
        <div className="flex min-h-7 min-w-0 flex-1 items-start gap-1">{head}</div>
        <div className="flex pt-0.5">
          {actions}
          <RemoveButton what={what} onRemove={onRemove} />
        </div>
      </div>
      {children}
    </fieldset>
  );
}
