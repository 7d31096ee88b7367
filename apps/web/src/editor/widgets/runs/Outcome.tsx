import { emptyTrail, extendTrail } from '@interlock/engine';
import { type EventOf, hasActed } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { outputWithMoney } from '../../../common/digits.ts';
import { EffectWords } from '../../../common/runs/EffectWords.tsx';
import { Fields } from '../../../common/runs/Fields.tsx';
import { cx } from '../../../ui/cx.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useRun, useSession } from '../../session/hooks.ts';
import { RuleCheck } from './RuleCheck.tsx';
import { eventsOf } from './summary.ts';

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

/**
 * Shows how the current run ended: any side effects that its status does not reveal, and its reply and output or its
 * error.
 */
export function Outcome({ ended }: { ended: EventOf<'run.ended'> }): ReactNode {
  const session = useSession();
  const { status, cause, reply, problem } = ended;
  const events = useRun(({ trace }) => trace.events);
  const document = useDocument((state) => state.document);
  const output = outputWithMoney(ended.output ?? {}, document, ended.end);
  const trail = useMemo(() => extendTrail(emptyTrail(), events), [events]);
  const effects = Object.values(trail.effects);
  if (status !== 'succeeded' && (hasActed(effects) || (status === 'unknown' && effects.length > 0))) {
    return (
      <>
        {reply !== undefined && !cause && <Bubble>{reply}</Bubble>}
        <div className="rounded-lg border border-warn/50 bg-warn-soft/40 p-2.5">
          <EffectWords run={{ ...ended, effects, path: trail.path }} document={document} />
        </div>
        {reply !== undefined && cause && (
          <p className="text-muted text-xs wrap-anywhere">
            The graph’s reply was written for another outcome: <q>{reply}</q>
          </p>
        )}
        <Fields values={output} />
      </>
    );
  }
  const isInReply = status === 'refused' && problem?.message && reply?.includes(problem.message);
  const undoneKeys = new Set(effects.map(({ undoes }) => undoes));
  const undone = effects.filter(({ key }) => undoneKeys.has(key));
  return (
    <>
      {reply !== undefined && <Bubble>{reply}</Bubble>}
      <Fields values={output} />
      {status === 'cancelled' && (
        <p className="text-muted text-xs">
          {undone.length > 0 ? 'Only undos' : 'No call'} started after it was cancelled.
        </p>
      )}
      {problem && !isInReply && status !== 'succeeded' && status !== 'blocked' && status !== 'cancelled' && (
        <Notice tone={status === 'failed' ? 'danger' : 'neutral'}>
          <p>
            <span className="font-medium">{session.document.titleAt(problem.node)}:</span>{' '}
            {problem.message || problem.code}
          </p>
        </Notice>
      )}
      {undone.length > 0 && status !== 'succeeded' && (
        <EffectWords run={{ status: 'running', effects: undone, path: [] }} document={document} />
      )}
    </>
  );
}

/** Lists the rules that blocked the current run, with the values that broke them. */
export function BrokenRules({ rules }: { rules: string[] }): ReactNode {
  const session = useSession();
  const failed = eventsOf(session.run.state.trace.events, 'rule.checked').filter(({ holds }) => !holds);
  return rules.map((rule) => {
    const check = failed.findLast((candidate) => rule === candidate.rule || rule.endsWith(`/${candidate.rule}`));
    return check && <RuleCheck key={rule} check={check} />;
  });
}
