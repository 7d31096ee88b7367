import type { RunEvent, RunSummary } from '@interlock/shared';
import type { ReactNode } from 'react';
import { answeredWord } from '../../../common/runs/answer-words.ts';
import { formatTime, sentenceCase } from '../../../common/words.ts';
import { useSession } from '../../session/hooks.ts';
import { eventsOf } from '../../widgets/runs/summary.ts';

/** Shows who started a run and who answered its questions. It shows nothing where nobody is known. */
export function Answered({ run, events }: { run: RunSummary; events: RunEvent[] }): ReactNode {
  const asked = new Map(eventsOf(events, 'interrupt.opened').map(({ interrupt }) => [interrupt.id, interrupt]));
  const wordFor = (id: string, port: string): string => {
    const question = asked.get(id);
    return question ? answeredWord(question, port) : sentenceCase(port);
  };
  const session = useSession();
  const lines = events.flatMap((event) =>
    (event.type === 'interrupt.approved' || (event.type === 'interrupt.closed' && event.port)) &&
    event.by &&
    event.by.kind !== 'local' ? (
      <li key={event.seq}>
        {wordFor(event.id, ('port' in event && event.port) || 'approved')} by{' '}
        <b className="font-medium text-ink">{event.by.name}</b> at {session.document.titleAt(event.node)},{' '}
        {formatTime(event.at)}
        {event.message && `: “${event.message}”`}
      </li>
    ) : (
      []
    ),
  );
  if (!run.startedBy && !run.onBehalfOf && lines.length === 0) return null;
  return (
    <ul aria-label="Who did what" className="text-muted text-xs wrap-anywhere">
      {run.startedBy && (
        <li>
          Started by <b className="font-medium text-ink">{run.startedBy.name}</b>, {formatTime(run.startedAt)}
        </li>
      )}
      {run.onBehalfOf && (
        <li>
          On behalf of <b className="font-medium text-ink">{run.onBehalfOf}</b>
        </li>
      )}
      {lines}
    </ul>
  );
}
