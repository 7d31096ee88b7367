import type { Test } from '@interlock/shared';
import type { ReactNode } from 'react';
import { conditionParts } from './words.ts';

/** A condition in words, with the value that each of its names had, and why a check no longer counted. */
export function Condition({ test }: { test: Test }): ReactNode {
  const reasons = new Set([test.error, ...test.facts.map(({ why }) => why)].filter(Boolean));
  return (
    <>
      <p className="text-ink text-xs leading-5.5 wrap-anywhere">
        {conditionParts(test).map(({ start, text, value }) =>
          value === undefined ? (
            text
          ) : (
            <span key={start} className="box-decoration-clone rounded border bg-raised px-1 py-px text-muted">
              {text} <b className="font-semibold text-ink tabular-nums">{value}</b>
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
