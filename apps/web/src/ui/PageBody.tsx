import type { ReactNode } from 'react';

interface PageBodyProps {
  title: string;
  hint: ReactNode;
  /** Buttons to show beside the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Gives a page the width, margins and heading that all pages except the editor share. */
export function PageBody({ title, hint, actions, children }: PageBodyProps): ReactNode {
  return (
    <main className="mx-auto flex max-w-7xl flex-col gap-6 px-4 py-5 sm:p-8">
      <div className="flex flex-wrap items-end gap-2">
        <div className="flex-1 basis-72">
          <h1 className="font-semibold text-xl tracking-tight sm:text-2xl">{title}</h1>
          <p className="mt-1 text-muted">{hint}</p>
        </div>
        {actions}
      </div>
      {children}
    </main>
  );
}
