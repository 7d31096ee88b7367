import type { OpenInterrupt, RunEvent } from '@interlock/shared';

/** Says why a question is asked again, if a call was turned down or failed after its last answer, as for a wrong code. */
export function setbackBefore(events: readonly RunEvent[], { id, node }: OpenInterrupt): string | undefined {
  const end = events.findLastIndex((event) => event.type === 'interrupt.opened' && event.interrupt.id === id);
  const opened = events[end];
  if (opened?.type !== 'interrupt.opened') return undefined;
  const earlier = events.slice(0, end).filter((event) => 'node' in event && event.scope === opened.scope);
  const start = earlier.findLastIndex(({ type }) => type === 'interrupt.closed');
  const answered = earlier[start];
  if (answered?.type !== 'interrupt.closed' || answered.node !== node) return undefined;
  const failed = earlier
    .slice(start)
    .findLast((event) => event.type === 'call.ended' && (event.port === 'refused' || event.port === 'error'));
  return failed?.type === 'call.ended' ? (failed.message ?? 'The last answer was not accepted.') : undefined;
}
