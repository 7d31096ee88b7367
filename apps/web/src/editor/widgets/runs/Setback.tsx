import type { OpenInterrupt } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { Notice } from '../../../ui/Notice.tsx';
import { useRun } from '../../session/hooks.ts';
import { setbackBefore } from './setback-before.ts';

/** Says, in a question's own form, why the current run is asking it again. */
export function Setback({ question }: { question: OpenInterrupt }): ReactNode {
  const { events } = useRun().trace;
  const why = useMemo(() => setbackBefore(events, question), [events, question]);
  return why && !question.turn && <Notice tone="danger">{why}</Notice>;
}
