import type { ReactNode } from 'react';
import { useRun, useSession, useStore } from '../../session/hooks.ts';
import { eventsOf } from '../../widgets/runs/summary.ts';

const MOST_SHOWN = 4;
const LONGEST_SHOWN = 600;

/** Shows the latest text streamed by each specialist's model. */
export function StreamingText(): ReactNode {
  const session = useSession();
  const { trace } = useRun();
  const { replies } = useStore(session.realRun);
  const latest = trace.ended ? [] : [...trace.visits.values()].flatMap(({ events }) => events.at(-1) ?? []);
  return eventsOf(latest, 'model.requested')
    .slice(0, MOST_SHOWN)
    .map(({ seq, node, scope = '' }) => {
      const reply = replies.get(scope);
      const text = reply?.request === seq ? reply.text : '';
      return (
        <div
          key={seq}
          className="flex flex-col gap-0.5 rounded-lg rounded-tl-sm border border-dashed bg-panel px-2.5 py-1.5"
        >
          <p className="text-2xs text-faint">
            {session.document.titleAt(node)} is {text ? 'writing' : 'thinking'}…
          </p>
          {text && (
            <p className="whitespace-pre-line text-muted wrap-anywhere">
              {text.length > LONGEST_SHOWN ? `…${text.slice(-LONGEST_SHOWN)}` : text}
            </p>
          )}
        </div>
      );
    });
}
