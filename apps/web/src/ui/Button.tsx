import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';
import { useClick } from './use-click.ts';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-card enabled:hover:brightness-110',
  secondary: 'border border-line-strong bg-raised text-ink shadow-card enabled:hover:bg-sunken',
  ghost: 'text-muted enabled:hover:bg-sunken enabled:hover:text-ink',
  danger: 'border border-danger/40 bg-raised text-danger enabled:hover:bg-danger-soft',
};

const SIZES = { sm: 'h-6 gap-1 px-2 text-xs', md: 'h-7 gap-1.5 px-2.5 text-sm' };

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={cx(
        'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-md font-medium transition-colors disabled:opacity-50',
        VARIANTS[variant],
        SIZES[size],
        className,
      )}
      onClick={useClick(onClick)}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={size === 'sm' ? 13 : 14} className="shrink-0" />}
      {children}
    </button>
  );
}
