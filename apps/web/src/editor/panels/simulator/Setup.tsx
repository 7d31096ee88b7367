import { Play, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useAnalysis, useScenarios, useSession, useStore } from '../../session/hooks.ts';
import { simulationOf } from '../../session/simulation.ts';
import { InputForm } from '../../widgets/runs/InputForm.tsx';
import { SelectedNode } from './SelectedNode.tsx';

const MOST_LISTED = 50;

export function AskAlways({ hint }: { hint?: string }): ReactNode {
  const session = useSession();
  const askAlways = useStore(simulationOf(session), (simulation) => simulation.askAlways);
  return (
    <Checkbox
      label={<span className="text-xs leading-5">Ask at every tool</span>}
      hint={hint}
      checked={askAlways}
      onChange={simulationOf(session).setAskAlways}
    />
  );
}

/** Offers the two ways to start a simulation: from an input, or from a scenario. */
export function Setup(): ReactNode {
  const session = useSession();
  const { plan } = useAnalysis();
  const scenarios = useScenarios();
  return (
    <div>
      <SelectedNode />
      <div className="flex flex-col gap-2.5 border-b p-3">
        <p className="text-muted text-xs">
          Step through the graph with replies that you choose. Nothing is paid or changed.
        </p>
        <InputForm label="Start a simulation" onSubmit={simulationOf(session).playInput}>
          <Button type="submit" variant="primary" icon={StepForward}>
            Start simulation
          </Button>
          <AskAlways hint="Otherwise the sandbox answers what it can, and examples stand in for the rest." />
        </InputForm>
      </div>
      {scenarios.length > 0 && (
        <Section title="Or play a scenario">
          <ul className="-mx-1.5">
            {[...scenarios.slice(0, MOST_LISTED).entries()].map(([index, scenario]) => (
              <li key={index}>
                <button
                  type="button"
                  disabled={!plan}
                  onClick={() => simulationOf(session).openScenario(scenario, { play: true })}
                  className="flex h-7 w-full items-center gap-2 rounded-md px-1.5 text-left text-xs -outline-offset-2 enabled:hover:bg-sunken disabled:opacity-50"
                >
                  <Play aria-hidden size={12} className="shrink-0 text-faint" />
                  <span className="truncate">{scenario.name || 'Unnamed'}</span>
                </button>
              </li>
            ))}
          </ul>
          {scenarios.length > MOST_LISTED && <p className="text-faint text-xs">The rest are in the Scenarios table.</p>}
        </Section>
      )}
    </div>
  );
}
