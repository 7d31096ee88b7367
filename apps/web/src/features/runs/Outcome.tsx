import type { EventOf } from '@interlock/shared';
import type { ReactNode } from 'react';
import { useRun } from '../../state/run.ts';
import { cx } from '../../ui/cx.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Fields } from './Fields.tsx';
import { RuleCheck } from './RuleCheck.tsx';
import { eventsOf } from './summary.ts';
import { titleAt } from './titles.ts';

export function Bubble({ children }: { children: string }): ReactNode {
  return (
    <p className="max-w-[90%] self-start whitespace-pre-line rounded-lg rounded-tl-sm bg-sunken px-2.5 py-1.5 wrap-anywhere">
      {children}
    </p>
  );
}

export function UserBubble({ children, clamped }: { children: string; clamped?: boolean }): ReactNode {
  return (
    <p
      className={cx(
        'max-w-[90%] self-end rounded-lg rounded-tr-sm bg-accent-soft px-2.5 py-1.5 wrap-anywhere',
        clamped && 'line-clamp-3',
      )}
    >
      {children}
    </p>
  );
}

/** How the run on show ended: its reply and output, or what went wrong. */
export function Outcome({ ended }: { ended: EventOf<'run.ended'> }): ReactNode {
  const { status, reply, output = {}, problem } = ended;
  return (
    <>
      {reply !== undefined && <Bubble>{reply}</Bubble>}
      <Fields values={output} />
      {status === 'cancelled' && <p className="text-muted text-xs">No call started after it was cancelled.</p>}
      {problem && status !== 'succeeded' && status !== 'blocked' && status !== 'cancelled' && (
        <Notice tone={status === 'failed' ? 'danger' : 'neutral'}>
          <p>
            <span className="font-medium">{titleAt(problem.node)}:</span> {problem.message || problem.code}
          </p>
        </Notice>
      )}
    </>
  );
}

/** The rules that blocked the run on show, with the values that broke them. */
export function BrokenRules({ rules }: { rules: string[] }): ReactNode {
  const failed = eventsOf(useRun.getState().trace.events, 'rule.checked').filter(({ holds }) => !holds);
  return rules.map((rule) => {
    const check = failed.findLast((candidate) => rule === candidate.rule || rule.endsWith(`/${candidate.rule}`));
    return check && <RuleCheck key={rule} check={check} />;
  });
}
