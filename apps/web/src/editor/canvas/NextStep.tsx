import type { ReactNode } from 'react';

/** Says what to do with a graph that has no step yet. */
export function NextStep(): ReactNode {
  return (
    <div className="pointer-events-none absolute inset-x-0 top-[max(50%,17rem)] mx-auto max-w-88 text-balance text-center">
      <p className="font-medium">Add the first step</p>
      <p className="mt-1 text-muted">
        Click a node or a pattern on the left, or press <kbd className="key">A</kbd>. It goes into the path by itself.
        You can run the graph at any time.
      </p>
    </div>
  );
}
