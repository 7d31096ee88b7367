import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';
import { Tooltip } from './Tooltip.tsx';
import { useClick } from './use-click.ts';

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  /** The button's accessible name, which is also its tooltip. */
  label: string;
  icon: LucideIcon;
  size?: 'sm' | 'md';
  shortcut?: string;
}

export function IconButton({
  label,
  icon: Icon,
  size = 'md',
  shortcut,
  className,
  onClick,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <button
        type="button"
        aria-label={label}
        className={cx(
          'inline-flex shrink-0 items-center justify-center rounded-md text-muted transition-colors enabled:hover:bg-sunken enabled:hover:text-ink disabled:opacity-40 aria-pressed:bg-accent-soft aria-pressed:text-accent',
          size === 'sm' ? 'size-6' : 'size-7',
          className,
        )}
        onClick={useClick(onClick)}
        {...rest}
      >
        <Icon aria-hidden size={size === 'sm' ? 14 : 15} />
      </button>
    </Tooltip>
  );
}
