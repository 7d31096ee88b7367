import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { counted } from '../../common/drawing/describe.ts';
import { duration } from '../../common/words.ts';
import { nodeName } from '../../document/subjects.ts';
import { Section } from '../../ui/Section.tsx';
import type { NodeTime } from './traffic.ts';

const MOST_LISTED = 8;

/** Each group has its own scale, since a call would be invisible beside a day's wait for an approval. */
const TIME_GROUPS = [
  { key: 'waitMs', title: 'Waiting for people', bar: 'bg-warn' },
  { key: 'workMs', title: 'Work', bar: 'bg-ok' },
] as const;

/** Lists the nodes that take the most time, summed over all visits. */
export function TimeSpent({ graph, times }: { graph: GraphDocument; times: NodeTime[] }): ReactNode {
  return (
    <div className="max-lg:border-t lg:border-l">
      {TIME_GROUPS.map(({ key, title, bar }) => {
        const ranked = times.filter((time) => time[key] > 0).sort((a, b) => b[key] - a[key]);
        const longest = ranked[0]?.[key] ?? 0;
        return (
          <Section
            key={key}
            title={title}
            hint={ranked.length === 0 ? 'None.' : 'Summed over all visits. The cards show the mean.'}
          >
            <ol aria-label={title} className="flex flex-col gap-2 empty:hidden">
              {ranked.slice(0, MOST_LISTED).map((time) => (
                <li key={time.node}>
                  <div className="flex items-baseline gap-2 text-xs">
                    <span className="min-w-0 truncate">{nodeName(graph, time.node)}</span>
                    <span className="flex-1 whitespace-nowrap text-faint">{counted(time.visits, 'visit')}</span>
                    <span className="whitespace-nowrap font-medium tabular-nums">{duration(time[key])}</span>
                  </div>
                  <div
                    className={`mt-1 h-1.5 min-w-1 rounded-full ${bar}`}
                    style={{ width: `${(100 * time[key]) / longest}%` }}
                  />
                </li>
              ))}
            </ol>
          </Section>
        );
      })}
    </div>
  );
}
