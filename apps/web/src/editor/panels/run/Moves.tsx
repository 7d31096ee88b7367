import type { RunEvent } from '@interlock/shared';
import type { ReactNode } from 'react';
import { formatTime } from '../../../common/words.ts';
import { Notice } from '../../../ui/Notice.tsx';

/** Says when a run was moved to another version, and what that did to it. */
export function Moves({ events }: { events: RunEvent[] }): ReactNode {
  const moves = events.filter((event) => event.type === 'run.moved');
  return moves.map(({ seq, at, from, to, by, reason, changes }) => (
    <Notice key={seq} tone="neutral">
      <p>
        Moved from version {from.version} to version {to.version}
        {by && by.kind !== 'local' && ` by ${by.name}`}, {formatTime(at)}.{reason && ` “${reason}”`}
      </p>
      {changes.map((change) => (
        <p key={change}>{change}</p>
      ))}
    </Notice>
  ));
}
