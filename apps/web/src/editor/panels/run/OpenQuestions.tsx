import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { groupBy } from '../../../common/drawing/structure.ts';
import { usePreferences } from '../../../common/preferences.ts';
import { useRealRun, useRun, useSession, useView } from '../../session/hooks.ts';
import { useShownSimulation } from '../../session/simulation.ts';
import { SimulatedQuestion } from '../../widgets/runs/SimulatedQuestion.tsx';
import { RealQuestion } from './RealQuestion.tsx';
import { StreamingText } from './StreamingText.tsx';

/**
 * Shows the first question that waits at each node of the current run, and what its models are writing. It stands
 * beside the canvas, where it covers nothing.
 */
export function OpenQuestions(): ReactNode {
  const session = useSession();
  const run = useRealRun();
  const slots = useShownSimulation()?.progress.open;
  const questions = useRun(
    useShallow(({ trace, cursor }) => (cursor === trace.events.length ? [...trace.questions.values()] : [])),
  );
  const isPanelOpen = usePreferences(({ right }) => right.open);
  const isOwnPanelChosen = useView(({ sidePanel }) => sidePanel === (run ? 'run' : 'simulate'));
  // The Run panel shows all of this itself, and so does the simulator for a simulation.
  if (isPanelOpen && isOwnPanelChosen) return null;
  return (
    <section
      aria-label="Open questions"
      className="flex shrink-0 flex-col gap-2 overflow-y-auto border-t bg-canvas p-3 only:h-full only:border-t-0 not-only:max-h-3/5 empty:hidden"
    >
      {[...groupBy(questions, ({ node }) => node)].map(([node, waiting]) => {
        const slot = slots?.find(({ id }) => waiting.some((open) => open.id === id));
        const question = run ? waiting[0] : waiting.find(({ id }) => id === slot?.id);
        if (!question) return null;
        return (
          <div key={question.id} className="flex flex-col gap-2 rounded-lg border border-warn/50 bg-panel p-2.5">
            <p className="text-warn text-xs wrap-anywhere">
              Waiting at {session.document.titleAt(node)}
              {waiting.length > 1 && `, with ${waiting.length - 1} more`}
            </p>
            {run && <RealQuestion run={run} question={question} />}
            {slot && <SimulatedQuestion slot={slot} question={question} />}
          </div>
        );
      })}
      {run && isPanelOpen && <StreamingText />}
    </section>
  );
}
