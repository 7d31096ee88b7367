import type { GivenAnswer, OpenInterrupt, RunEvent, RunView } from '@interlock/shared';

/**
 * Builds the part of a run's view that says who answered what. `events` must include all that open or close a question.
 */
export function answeredIn(events: readonly RunEvent[]): Pick<RunView, 'answered'> {
  const asked = new Map<string, OpenInterrupt>();
  const answered: GivenAnswer[] = [];
  for (const event of events) {
    if (event.type === 'interrupt.opened') asked.set(event.interrupt.id, event.interrupt);
    if (event.type !== 'interrupt.closed') continue;
    const { id, by, at, port, value, message } = event;
    const question = asked.get(id);
    if (!by || !question || port === undefined) continue;
    const { answers, labels, ...interrupt } = question;
    answered.push({ interrupt, by, at, port, value, message });
  }
  return answered.length > 0 ? { answered } : {};
}
