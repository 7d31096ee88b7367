import { messageField, messageFieldsOf } from '@interlock/shared';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { usePreferences } from '../../../common/preferences.ts';
import { useDocument, useRealRun, useRun, useView } from '../../session/hooks.ts';
import { useShownSimulation } from '../../session/simulation.ts';
import { SimulatedQuestion } from '../../widgets/runs/SimulatedQuestion.tsx';
import { RealQuestion } from './RealQuestion.tsx';

/** Shows the question that the current run is waiting on at this node. The canvas places it beside the node's card. */
export function NodePrompt({ nodePath }: { nodePath: string }): ReactNode {
  const run = useRealRun();
  const slots = useShownSimulation()?.progress.open;
  const waiting = useRun(
    useShallow(({ trace, overlay, cursor }) =>
      overlay.occupied.has(nodePath) && cursor === trace.events.length
        ? [...trace.questions.values()].filter(({ node }) => node === nodePath)
        : [],
    ),
  );
  const messageFields = useDocument(useShallow(({ document }) => messageFieldsOf(document)));
  const isRunPanelChosen = useView(({ sidePanel }) => sidePanel === 'run');
  const showsRunPanel = usePreferences(({ right }) => right.open) && isRunPanelChosen;
  const slot = slots?.find(({ id }) => waiting.some((open) => open.id === id));
  const question = run ? waiting[0] : waiting.find(({ id }) => id === slot?.id);
  if (!question) return null;
  // The chat's message box is already asking this question.
  if (run && showsRunPanel && messageField(question, messageFields)) return null;
  return (
    <div className="popup nodrag nopan nowheel nokey flex max-h-96 w-62 cursor-auto rounded-xl flex-col gap-2 overflow-auto border-warn/60 p-3 text-left text-sm">
      {run && <RealQuestion key={question.id} run={run} question={question} />}
      {slot && <SimulatedQuestion key={question.id} slot={slot} question={question} />}
      {waiting.length > 1 && <p className="text-faint text-xs">{waiting.length - 1} more waiting here.</p>}
    </div>
  );
}
