import type { Test } from '@interlock/shared';
import type { ReactNode } from 'react';
import { useSession } from '../../session/hooks.ts';
import { conditionParts } from './condition-words.ts';

/**
 * Shows a condition in words, with the value that each name had and why any check no longer counted. `at` is a node
 * path.
 */
export function Condition({ test, at = '' }: { test: Test; at?: string }): ReactNode {
  const session = useSession();
  const nameOf = (id: string): string => session.document.titleAt(at.slice(0, at.lastIndexOf('/') + 1) + id);
  const reasons = new Set([test.error, ...test.facts.map(({ why }) => why)].filter(Boolean));
  return (
    <>
      <p className="text-ink text-xs leading-5.5 wrap-anywhere">
        {conditionParts(test, nameOf).map(({ start, text, value }) =>
          value === undefined ? (
            text
          ) : (
            <span key={start} className="inline-block rounded border bg-raised px-1 text-muted leading-4">
              <span className="after:content-[':']">{text}</span>{' '}
              <b className="font-semibold text-ink tabular-nums">{value}</b>
            </span>
          ),
        )}
      </p>
      {[...reasons].map((reason) => (
        <p key={reason} className="text-warn text-xs wrap-anywhere">
          {reason}
        </p>
      ))}
    </>
  );
}
