import { scenarioShape } from '@interlock/engine';
import { describeStatus, type Scenario } from '@interlock/shared';
import { CheckCheck, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockedUnlessAllowed } from '../../../common/account/Allowed.tsx';
import { withKey } from '../../../document/records.ts';
import { Button } from '../../../ui/Button.tsx';
import { cx } from '../../../ui/cx.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Section.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { EditsGraph, useHasRefusedText } from '../../../ui/unsaved-text.ts';
import { useDocument, useScenarioResults, useSession } from '../../session/hooks.ts';
import type { Verdict } from '../../session/scenarios.ts';
import { simulationOf } from '../../session/simulation.ts';
import { CircumstancesForm } from '../../widgets/scenarios/CircumstancesForm.tsx';
import { SomeFields } from '../../widgets/scenarios/SomeFields.tsx';
import { ExpectForm } from './ExpectForm.tsx';
import { expectationOf } from './edits.ts';
import { RepliesForm } from './RepliesForm.tsx';
import { VerdictIcon } from './ScenarioRow.tsx';

/** Edits a scenario. Every change applies at once, as in the inspector, and updates the result below. */
export function ScenarioDialog({ index, onClose }: { index: number; onClose: () => void }): ReactNode {
  const session = useSession();
  const root = useDocument(({ document }) => document);
  const { verdicts, isStale, canRun } = useScenarioResults();
  const hasRefusedText = useHasRefusedText();
  const scenario = root.scenarios?.[index];
  if (!scenario) return null;
  const verdict = verdicts[index];
  const shape = scenarioShape(root);

  function set<Key extends keyof Scenario>(key: Key, value: Scenario[Key], coalesce?: string): void {
    session.document.editScenarios(
      (scenarios) => scenarios.map((one, at) => (at === index ? withKey(one, key, value) : one)),
      coalesce,
    );
  }
  const typeInto =
    <Key extends keyof Scenario>(key: Key) =>
    (value: Scenario[Key]): void =>
      set(key, value, `scenario ${index} ${key}`);

  const footer = (
    <>
      {hasRefusedText ? (
        <div className="w-full">
          <Notice tone="danger">Not saved: mend the box that is marked red.</Notice>
        </div>
      ) : (
        <Result verdict={verdict} canRun={canRun} />
      )}
      <div className="flex w-full justify-end gap-2">
        <LockedUnlessAllowed to="edit">
          <Button
            icon={CheckCheck}
            className="mr-auto"
            disabled={!verdict || isStale}
            onClick={() => verdict && set('expect', expectationOf(verdict.result, scenario.expect))}
          >
            Expect what it does now
          </Button>
        </LockedUnlessAllowed>
        <Button
          icon={StepForward}
          disabled={!canRun}
          onClick={() => {
            onClose();
            simulationOf(session).openScenario(scenario);
          }}
        >
          Open in the simulator
        </Button>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </>
  );

  return (
    <Dialog wide title="Scenario" onClose={onClose} footer={footer}>
      <EditsGraph value>
        <LockedUnlessAllowed to="edit">
          <Field label="Name">
            <TextInput value={scenario.name} onChange={typeInto('name')} />
          </Field>
          <div className="-mx-3 mt-2 grid grid-cols-2 divide-x divide-line">
            <div className="min-w-0">
              <Section title="Input" hint={root.inputs?.length ? undefined : 'This graph takes no input.'}>
                <SomeFields
                  schema={shape.input}
                  values={scenario.input ?? {}}
                  onChange={typeInto('input')}
                  what="input"
                />
              </Section>
              <CircumstancesForm root={root} scenario={scenario} typeInto={typeInto} />
              <Section
                title="Replies"
                hint="A tool with no reply gives its example. A person or a model with none keeps the run waiting."
              >
                <RepliesForm root={root} replies={scenario.replies ?? {}} onChange={typeInto('replies')} />
              </Section>
            </div>
            <Section title="Expect" hint="Only what is listed here is checked." className="min-w-0">
              <ExpectForm
                root={root}
                shape={shape.expect}
                expectation={scenario.expect ?? {}}
                onChange={typeInto('expect')}
              />
            </Section>
          </div>
        </LockedUnlessAllowed>
      </EditsGraph>
    </Dialog>
  );
}

function Result({ verdict, canRun }: { verdict: Verdict | undefined; canRun: boolean }): ReactNode {
  const fails = verdict?.passed === false;
  const quiet = verdict
    ? `Passes. ${verdict.result.reply ?? ''}`
    : canRun
      ? 'Running…'
      : 'It runs once the graph has no errors.';
  const [first = quiet, ...others] = verdict?.failures ?? [];
  return (
    <div
      role="status"
      className={cx(
        'flex w-full items-start gap-2 rounded-lg px-2.5 py-2 text-xs',
        fails ? 'bg-danger-soft text-danger' : 'bg-sunken',
      )}
    >
      <VerdictIcon verdict={verdict} />
      <p className="line-clamp-4 min-w-0 flex-1 whitespace-pre-line wrap-anywhere">{[first, ...others].join('\n')}</p>
      {verdict && <span className="text-muted">Status: {describeStatus(verdict.result)}</span>}
    </div>
  );
}
