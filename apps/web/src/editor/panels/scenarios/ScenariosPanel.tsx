import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { modelsOf } from '../../../document/dependencies.ts';
import { Button } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { useDocument, useScenarioResults, useScenarios, useSession } from '../../session/hooks.ts';
import { CoverageSwitch } from './CoverageSwitch.tsx';
import { CsvButtons } from './CsvButtons.tsx';
import { addScenario } from './edits.ts';
import { GenerateButton } from './GenerateButton.tsx';
import { ScenarioDialog } from './ScenarioDialog.tsx';
import { ScenarioRow } from './ScenarioRow.tsx';

const ROWS_AT_A_TIME = 200;

export function ScenariosPanel(): ReactNode {
  const session = useSession();
  const scenarios = useScenarios();
  const { verdicts, coverage, isStale, canRun } = useScenarioResults();
  const hasModels = useDocument(({ document }) => modelsOf(document).size > 0);
  const [editing, setEditing] = useState<number>();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const passing = verdicts.filter(({ passed }) => passed).length;
  const firstFailing = verdicts.findIndex(({ passed }) => !passed);

  function summary(): string {
    if (scenarios.length === 0) return '';
    if (!canRun) return 'Scenarios run once the graph has no errors.';
    return verdicts.length === 0 ? 'Running…' : `${passing} of ${verdicts.length} pass`;
  }

  return (
    <div className="flex h-full min-h-0">
      <div className="flex w-70 shrink-0 flex-col gap-1 overflow-y-auto border-line border-r px-3 py-2">
        <p role="status" className="font-medium text-xs empty:hidden">
          {summary()}
        </p>
        {coverage && scenarios.length > 0 && <CoverageSwitch coverage={coverage} />}
        <Allowed to="edit">
          <div className="flex gap-1">
            <Button
              size="sm"
              icon={Plus}
              onClick={() => {
                addScenario(session);
                setEditing(scenarios.length);
              }}
            >
              Add scenario
            </Button>
            <GenerateButton />
          </div>
        </Allowed>
        <div className="flex gap-1">
          <CsvButtons />
        </div>
      </div>
      <div className="relative min-w-0 flex-1 overflow-auto">
        {scenarios.length === 0 ? (
          <EmptyState title="No scenarios yet">
            Add a case and what should happen in it. It is run again after every edit.
          </EmptyState>
        ) : (
          <table aria-label="Scenarios" aria-busy={isStale} className="w-full table-fixed text-left text-xs">
            <colgroup>
              <col className="w-9" />
              <col />
              <col className="w-20" />
              <col className={hasModels ? 'w-28' : 'w-22'} />
            </colgroup>
            <thead className="sr-only">
              <tr>
                {['Result', 'Scenario', 'Status', 'Actions'].map((title) => (
                  <th key={title}>{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {scenarios.map(
                (scenario, index) =>
                  (index < rows || index === firstFailing) && (
                    <ScenarioRow
                      // biome-ignore lint/suspicious/noArrayIndexKey: a scenario has no identity but its place
                      key={index}
                      index={index}
                      scenario={scenario}
                      verdict={verdicts.length === scenarios.length ? verdicts[index] : undefined}
                      canRun={canRun}
                      hasModels={hasModels}
                      onEdit={setEditing}
                    />
                  ),
              )}
            </tbody>
          </table>
        )}
        {scenarios.length > rows && (
          <Button size="sm" variant="ghost" className="m-2" onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
            Show more of the {scenarios.length}
          </Button>
        )}
      </div>
      {editing !== undefined && <ScenarioDialog index={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
