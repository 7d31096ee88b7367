import { runScenario, scenarioOf } from '@interlock/engine';
import { BookmarkPlus } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { plainInput } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useAnalysis, useDocument, useRun, useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { simulationOf } from '../../session/simulation.ts';

function suggestedName(session: Session): string {
  const { events, ended } = session.run.state.trace;
  const input = events[0]?.type === 'run.started' ? plainInput(events[0]).slice(0, 60) : '';
  return `${input}: ${ended?.status.replace('_', ' ') ?? 'waiting'}`;
}

/** Saves the current run, real or simulated, as one of the graph's scenarios. */
export function SaveScenario(): ReactNode {
  const session = useSession();
  const { plan } = useAnalysis();
  const formId = useId();
  const [name, setName] = useState<string>();
  const hasSteps = useRun(({ trace }) => trace.steps.length > 0);
  const isTaken = useDocument(({ document }) => document.scenarios?.some((scenario) => scenario.name === name?.trim()));

  function save(event: FormEvent): void {
    event.preventDefault();
    if (!plan || !name?.trim() || isTaken) return;
    const circumstances = simulationOf(session).shown?.script.circumstances;
    const scenario = scenarioOf(plan, session.run.state.trace.events, name.trim(), circumstances);
    const [failure] = runScenario(plan, scenario).failures;
    session.document.editScenarios((before) => [...before, scenario]);
    toast(
      failure ? `Saved, but it fails on the graph as it is now. ${failure}` : `Saved “${scenario.name}”. It passes.`,
    );
    setName(undefined);
  }

  return (
    <>
      <Allowed to="edit">
        <Button
          size="sm"
          icon={BookmarkPlus}
          disabled={!plan || !hasSteps}
          onClick={() => setName(suggestedName(session))}
        >
          Save as scenario
        </Button>
      </Allowed>
      {name !== undefined && (
        <Dialog
          title="Save as a scenario"
          description="It keeps this input and these replies, and expects the same path and outcome after every edit. Secrets are replaced by made-up values."
          onClose={() => setName(undefined)}
          footer={
            <Button type="submit" form={formId} variant="primary" disabled={!name.trim() || isTaken}>
              Save scenario
            </Button>
          }
        >
          <form id={formId} onSubmit={save}>
            <Field label="Name" error={isTaken && 'Another scenario has this name.'}>
              <TextInput value={name} onChange={setName} />
            </Field>
          </form>
        </Dialog>
      )}
    </>
  );
}
