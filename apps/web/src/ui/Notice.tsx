import type { ReactNode } from 'react';
import { useCurrentWords } from './current-words.ts';
import { cx } from './cx.ts';

const TONES = { neutral: 'bg-sunken text-muted', warn: 'bg-warn-soft text-warn', danger: 'bg-danger-soft text-danger' };

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : undefined}
      className={cx('flex flex-col items-start gap-1.5 rounded-md px-2.5 py-2 text-xs wrap-anywhere', TONES[tone])}
    >
      {useCurrentWords(children)}
    </div>
  );
}
