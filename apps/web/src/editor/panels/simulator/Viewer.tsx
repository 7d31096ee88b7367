import { stateAt } from '@interlock/engine';
import { locate } from '@interlock/shared';
import { GitBranchPlus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { announce } from '../../../common/announce.ts';
import { withMoney } from '../../../common/digits.ts';
import { Fields } from '../../../common/runs/Fields.tsx';
import { StandInBadge } from '../../../common/runs/StandInBadge.tsx';
import { plainInput, sentenceCase } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useAnalysis, useRealRun, useRun, useSession } from '../../session/hooks.ts';
import { simulationOf, useShownSimulation } from '../../session/simulation.ts';
import { eventsIn, stepAt } from '../../session/trace.ts';
import { CannotRun } from '../../widgets/runs/CannotRun.tsx';
import { OlderRevision } from '../../widgets/runs/OlderRevision.tsx';
import { SaveScenario } from '../../widgets/runs/SaveScenario.tsx';
import { summarise } from '../../widgets/runs/summary.ts';
import { useStandIns } from '../../widgets/runs/use-stand-ins.ts';
import { CircumstancesForm } from '../../widgets/scenarios/CircumstancesForm.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { Replies } from './Replies.tsx';
import { SelectedNode } from './SelectedNode.tsx';
import { AskAlways } from './Setup.tsx';
import { StepDetails } from './StepDetails.tsx';

/** Steps through the current run, whether real or simulated. */
export function Viewer(): ReactNode {
  const session = useSession();
  const standIns = useStandIns();
  const { trace, cursor, source } = useRun();
  const trial = source?.type === 'simulation' ? source.trial : undefined;
  const { plan } = useAnalysis();
  const run = useRealRun();
  const simulation = useShownSimulation();
  const body = useRef<HTMLDivElement>(null);
  const index = stepAt(trace, cursor);
  const step = trace.steps[index];
  const name =
    trial ??
    simulation?.script.name ??
    plainInput(simulation ? { input: withMoney(simulation.script.input ?? {}, plan?.graph.state) } : (run ?? {}));

  useEffect(() => {
    const box = body.current;
    if (!step || !box) return;
    box.scrollTop = 0;
    // A submitted form takes the focus away with it, so the focus returns here and Tab leads to the next form.
    if (document.activeElement === document.body) box.focus();
    if (!session.playback.state.playing || step === trace.steps.at(-1)) {
      announce(
        `Step ${index + 1}, ${session.document.titleAt(step.visit.node)}. ${summarise(eventsIn(trace, step), session.document.root)}`,
      );
    }
  }, [session, trace, step, index]);

  return (
    <div className="flex h-full flex-col">
      <div className="flex flex-col gap-1.5 border-b px-3 pt-2 pb-2.5">
        <div className="flex items-center gap-1.5">
          <Badge tone={run ? (run.mode === 'live' ? 'danger' : 'neutral') : 'accent'}>
            {run ? `${sentenceCase(run.mode)} run` : trial === undefined ? 'Simulation' : 'Real model'}
          </Badge>
          {standIns && <StandInBadge many />}
          <p title={name} className="min-w-0 flex-1 truncate text-xs">
            {name}
          </p>
          <Button
            size="sm"
            variant="ghost"
            icon={Plus}
            aria-label="New simulation"
            className="-mr-1.5"
            onClick={session.run.clear}
          >
            New
          </Button>
        </div>
        {step && (
          <PlaybackControls
            current={index}
            total={trace.steps.length}
            elapsedMs={(trace.events[cursor - 1]?.at ?? 0) - (trace.events[0]?.at ?? 0)}
          />
        )}
      </div>
      <SelectedNode />
      <div ref={body} tabIndex={-1} className="relative min-h-0 flex-1 overflow-y-auto outline-none contain-strict">
        <div className="flex flex-col gap-2 px-3 pt-3 empty:hidden">
          {simulation && <CannotRun />}
          {simulation?.progress.error && !step && <Notice tone="danger">{simulation.progress.error}</Notice>}
          {run && <OlderRevision run={run} />}
        </div>
        {step && (
          <>
            <StepDetails trace={trace} step={step}>
              {simulation && <Replies progress={simulation.progress} trace={trace} step={step} />}
            </StepDetails>
            <Section title="State after this step" collapsible>
              <Fields
                values={withMoney(
                  stateAt(trace.events, step.to, step.visit.scope),
                  locate(session.document.root, step.visit.node)?.graph.state,
                )}
              />
            </Section>
          </>
        )}
        {simulation && (
          <CircumstancesForm
            root={session.document.root}
            scenario={simulation.script.circumstances ?? {}}
            typeInto={(key) => (value) => simulationOf(session).changeCircumstances({ [key]: value })}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1 border-t px-3 py-2">
        <SaveScenario />
        {run ? (
          <Button size="sm" icon={GitBranchPlus} disabled={!plan || !step} onClick={simulationOf(session).forkRealRun}>
            Simulate from here
          </Button>
        ) : (
          simulation && <AskAlways />
        )}
      </div>
    </div>
  );
}
