import { describeOccurrence, type Schedule } from '@interlock/shared';
import type { ReactNode } from 'react';
import { listSchedules, SCHEDULES_KEY } from '../../api/schedules.ts';
import { useAllPages } from '../../common/listing/use-pages.ts';
import { Link } from '../../common/navigation/Link.tsx';
import { graphUrl } from '../../common/navigation/route.ts';
import { formatTime } from '../../common/words.ts';

const WEEK_MS = 7 * 86_400_000;

function troubleOf({ paused, problem, recent }: Schedule): string | undefined {
  if (paused) return undefined;
  if (problem) return `Cannot start a run now. ${problem}`;
  const lost = recent.find(({ outcome }) => outcome === 'missed' || outcome === 'failed');
  return lost && lost.until > Date.now() - WEEK_MS ? `${formatTime(lost.at)} · ${describeOccurrence(lost)}` : undefined;
}

/** Lists the schedules that have lately started no run when they should have, since no list of runs would show that. */
export function TroubledSchedules({ names }: { names?: Map<string, string> }): ReactNode {
  const { items = [] } = useAllPages([SCHEDULES_KEY], (cursor) => listSchedules(undefined, cursor));
  const troubled = items.filter(troubleOf);
  if (troubled.length === 0) return null;
  return (
    <section aria-label="Schedules" className="flex flex-col gap-2 rounded-xl border border-warn/50 bg-panel p-3">
      <h2 className="font-semibold">Schedules that need a look</h2>
      <ul className="flex flex-col gap-2">
        {troubled.map((schedule) => (
          <li key={schedule.id} className="wrap-anywhere">
            <Link to={graphUrl(schedule.graphId)}>{names?.get(schedule.graphId) ?? 'A graph'}</Link>{' '}
            <code className="font-mono text-muted text-xs">{schedule.cron}</code>
            <span className="block text-muted text-xs">{troubleOf(schedule)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
