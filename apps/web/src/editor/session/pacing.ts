import type { RunEvent } from '@interlock/shared';

/** How long each node is shown as running. */
const DWELL_MS = 200;
/** A longer backlog shortens the dwell, so that the canvas is never far behind the run. */
const MOST_LAG_MS = 3000;
const SHORTEST_DWELL_MS = 30;

interface Pacer {
  push(event: RunEvent): void;
  stop(): void;
}

/**
 * Delivers events in batches, pausing after nodes are entered and before they are left. A person can then follow calls
 * that took a millisecond, and sees parallel branches run together. Events for which `isPaced` is false cause no pause.
 */
export function createPacer(deliver: (events: RunEvent[]) => void, isPaced: (event: RunEvent) => boolean): Pacer {
  const queue: { event: RunEvent; paced: boolean }[] = [];
  let dwell = DWELL_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    timer = undefined;
    const backlog = queue.filter(({ event }) => event.type === 'node.entered').length;
    dwell = Math.min(dwell, MOST_LAG_MS / backlog);
    let entered = 0;
    const cut = queue.findIndex(({ event, paced }) => {
      if (paced && event.type === 'node.entered') entered += 1;
      return entered * dwell >= SHORTEST_DWELL_MS && (event.type === 'call.ended' || event.type === 'node.left');
    });
    const batch = queue.splice(0, cut === -1 ? queue.length : cut).map(({ event }) => event);
    if (entered > 0) timer = setTimeout(flush, Math.max(dwell, SHORTEST_DWELL_MS));
    if (queue.length === 0) dwell = DWELL_MS;
    if (batch.length > 0) deliver(batch);
  }

  return {
    push(event) {
      queue.push({ event, paced: isPaced(event) });
      timer ??= setTimeout(flush);
    },
    stop: () => clearTimeout(timer),
  };
}
