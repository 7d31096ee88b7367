import { describeStatus, type Scenario } from '@interlock/shared';
import { CircleCheck, CircleDashed, CircleX, Copy, StepForward, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { cx } from '../../../ui/cx.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Verdict } from '../../session/scenarios.ts';
import { simulationOf } from '../../session/simulation.ts';
import { deleteScenario, duplicateScenario } from './edits.ts';
import { TrialButton } from './TrialButton.tsx';

export function VerdictIcon({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  if (!verdict) return <CircleDashed role="img" aria-label="Not run" size={15} className="shrink-0 text-faint" />;
  return verdict.passed ? (
    <CircleCheck role="img" aria-label="Passes" size={15} className="shrink-0 text-ok" />
  ) : (
    <CircleX role="img" aria-label="Fails" size={15} className="shrink-0 text-danger" />
  );
}

interface RowProps {
  index: number;
  scenario: Scenario;
  verdict: Verdict | undefined;
  canRun: boolean;
  hasModels: boolean;
  onEdit: (index: number) => void;
}

export const ScenarioRow = memo(function ScenarioRow({
  index,
  scenario,
  verdict,
  canRun,
  hasModels,
  onEdit,
}: RowProps): ReactNode {
  const session = useSession();
  const name = scenario.name || 'Unnamed scenario';
  const [difference] = verdict?.failures ?? [];
  return (
    <tr className={cx('h-7 border-line border-b', difference ? 'bg-danger-soft' : 'hover:bg-sunken')}>
      <td className="pl-3">
        <VerdictIcon verdict={verdict} />
      </td>
      <th scope="row" className="pr-3 font-medium">
        <button
          type="button"
          title={`Edit “${name}”`}
          className="block h-7 w-full truncate rounded text-left -outline-offset-2 hover:underline"
          onClick={() => onEdit(index)}
        >
          {name}
        </button>
        {difference && <p className="-mt-1 line-clamp-3 pb-1 font-normal text-danger wrap-anywhere">{difference}</p>}
      </th>
      <td className="text-muted">{verdict && describeStatus(verdict.result)}</td>
      <td className="pr-2">
        <span className="flex justify-end">
          <Allowed to="edit">{hasModels && <TrialButton scenario={scenario} disabled={!canRun} />}</Allowed>
          <IconButton
            size="sm"
            icon={StepForward}
            label="Open in the simulator"
            disabled={!canRun}
            onClick={() => simulationOf(session).openScenario(scenario)}
          />
          <Allowed to="edit">
            <IconButton size="sm" icon={Copy} label="Duplicate" onClick={() => duplicateScenario(session, index)} />
            <IconButton
              size="sm"
              icon={Trash2}
              label="Delete"
              onClick={() => deleteScenario(session, index, scenario)}
            />
          </Allowed>
        </span>
      </td>
    </tr>
  );
});
