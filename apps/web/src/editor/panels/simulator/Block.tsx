import type { ReactNode } from 'react';

interface BlockProps {
  title: string;
  aside?: ReactNode;
  children?: ReactNode;
}

/** One titled part of a step's explanation. */
export function Block({ title, aside, children }: BlockProps): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-center justify-between gap-2">
        <h3 className="min-w-0 font-semibold text-muted text-xs wrap-anywhere">{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
