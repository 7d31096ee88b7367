import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** A hint on what to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-6 text-center">
      {Icon && (
        <span className="mb-1 grid size-8 place-items-center rounded-lg bg-sunken text-muted">
          <Icon aria-hidden size={16} />
        </span>
      )}
      <p className="font-medium">{title}</p>
      {children && <p className="max-w-72 text-muted text-xs">{children}</p>}
      {action && <div className="mt-2 flex gap-2">{action}</div>}
    </div>
  );
}
