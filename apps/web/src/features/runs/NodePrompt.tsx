import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useRealRun, useRun } from '../../state/run.ts';
import { RealQuestion } from './RealQuestion.tsx';

/** The question that the run on show is waiting at in this node, for the canvas to put beside its card. */
export function NodePrompt({ nodePath }: { nodePath: string }): ReactNode {
  const run = useRealRun();
  const [question, ...others] = useRun(
    useShallow(({ trace, picture, cursor }) =>
      picture.occupied.has(nodePath) && cursor === trace.events.length
        ? [...trace.questions.values()].filter(({ node }) => node === nodePath)
        : [],
    ),
  );
  if (!question || !run) return null;
  return (
    <div className="popup nodrag nopan nowheel nokey flex max-h-96 w-62 cursor-auto rounded-xl flex-col gap-2 overflow-auto border-warn/60 p-3 text-left text-sm">
      <RealQuestion key={question.id} run={run} question={question} />
      {others.length > 0 && <p className="text-faint text-xs">{others.length} more waiting here.</p>}
    </div>
  );
}
