import { describeOccurrence, type Occurrence, type Schedule } from '@interlock/shared';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { listOccurrences, pauseSchedule, SCHEDULES_KEY } from '../../../api/schedules.ts';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { usePages } from '../../../common/listing/use-pages.ts';
import { ModeBadge } from '../../../common/runs/StatusBadge.tsx';
import { plainInput } from '../../../common/words.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useSession } from '../../session/hooks.ts';
import { zonedTime } from './zoned-time.ts';

const COLOURS: Record<Occurrence['outcome'], string> = {
  starting: 'text-muted',
  started: 'text-muted',
  missed: 'text-warn',
  failed: 'text-danger',
};

interface ScheduleCardProps {
  schedule: Schedule;
  onChange: () => void;
  onDelete: () => void;
}

export function ScheduleCard({ schedule, onChange, onDelete }: ScheduleCardProps): ReactNode {
  const { id, cron, timeZone, paused, next, setBy, problem } = schedule;
  const client = useQueryClient();
  const pause = useMutation({
    mutationFn: () => pauseSchedule(id, !paused),
    onSettled: () => client.invalidateQueries({ queryKey: [SCHEDULES_KEY] }),
  });
  const facts = [
    next[0] !== undefined && `Next: ${zonedTime(next[0], timeZone)}`,
    setBy.kind !== 'local' && `Set by ${setBy.name}`,
  ];
  return (
    <li aria-label={`${cron} in ${timeZone}`} className="flex flex-col gap-1.5 rounded-lg border p-3">
      <div className="flex flex-wrap items-center gap-2">
        <code className="font-medium font-mono">{cron}</code>
        <span className="text-muted">{timeZone}</span>
        <ModeBadge run={schedule} />
        {paused && <Badge tone="warn">Paused</Badge>}
        <Allowed to="run">
          <span className="ml-auto flex gap-1.5">
            <Button size="sm" disabled={pause.isPending} onClick={() => pause.mutate()}>
              {paused ? 'Resume' : 'Pause'}
            </Button>
            <Button size="sm" onClick={onChange}>
              Change
            </Button>
            <Button size="sm" onClick={onDelete}>
              Delete
            </Button>
          </span>
        </Allowed>
      </div>
      <p className="line-clamp-2 wrap-anywhere">{plainInput(schedule)}</p>
      <p className="text-muted text-xs empty:hidden">{facts.filter(Boolean).join(' · ')}</p>
      {problem && <Notice tone="warn">It cannot start a run now. {problem}</Notice>}
      {pause.error && <Notice tone="danger">{pause.error.message}</Notice>}
      {schedule.recent.length > 0 && <Occurrences schedule={schedule} />}
    </li>
  );
}

function Occurrences({ schedule: { id, timeZone, recent } }: { schedule: Schedule }): ReactNode {
  const session = useSession();
  const [showsAll, showAll] = useState(false);
  const all = usePages([SCHEDULES_KEY, id, recent[0]], (cursor) => listOccurrences(id, cursor), { enabled: showsAll });
  const showMore = showsAll ? all.showMore : recent.length >= 5 ? () => showAll(true) : undefined;
  const open = (runId: string): void =>
    void session.realRun.open(runId).then(session.dialog.close, (error: Error) => toast(error.message));
  return (
    <div className="flex flex-col items-start gap-1.5 border-t pt-2">
      <ul aria-label="Occurrences" className="flex flex-col gap-0.5 text-xs">
        {(all.items ?? recent).map((occurrence) => {
          const { at, until, outcome, runId } = occurrence;
          return (
            <li key={at} className="flex gap-3">
              <span className="w-44 shrink-0 tabular-nums">{zonedTime(at, timeZone)}</span>
              <span className={`${COLOURS[outcome]} wrap-anywhere`}>
                {describeOccurrence(occurrence)}
                {until > at && `, to ${zonedTime(until, timeZone)}`}
              </span>
              {runId && (
                <button type="button" className="rounded-sm text-accent hover:underline" onClick={() => open(runId)}>
                  Open the run
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {showMore && (
        <Button size="sm" variant="ghost" onClick={showMore}>
          Show older
        </Button>
      )}
    </div>
  );
}
