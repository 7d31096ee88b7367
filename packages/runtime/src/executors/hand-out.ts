import type { IncomingEvents } from '../stores/incoming.ts';

/** Wakes the runs that wait for a topic's events, one at a time and the longest waiting first, until none is left. */
export async function handOut(
  incoming: IncomingEvents,
  topic: string,
  wake: (runId: string) => Promise<unknown>,
): Promise<void> {
  const woken = new Set<string>();
  for (;;) {
    const next = (await incoming.ready(topic)).find(({ id }) => !woken.has(id));
    if (!next) return;
    woken.add(next.id);
    await wake(next.id);
  }
}
