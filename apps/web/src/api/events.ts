// This is a tab's side of the hub, through which every long-lived request goes.
import type { ModelText, RunEvent } from '@interlock/shared';
import { request } from './client.ts';
import { type Ask, joinHub, type News, type Wish } from './hub.ts';

const wishes = new Map<number, { wish: Wish; listener: (news: News) => void }>();
let nextId = 0;
let ask: Ask | undefined;

const hear = (id: number, news: News): void => wishes.get(id)?.listener(news);

function askAgain(): void {
  for (const [id, { wish }] of wishes) ask?.(id, { ...wish });
}

/**
 * A shared worker outlives any one tab and, unlike Web Locks, also works on a page that is served over plain HTTP.
 * A tab that cannot start one has a hub of its own.
 */
function findHub(): Ask {
  if (typeof SharedWorker === 'undefined') return joinHub(hear);
  const worker = new SharedWorker(new URL('./hub-worker.ts', import.meta.url), { type: 'module' });
  worker.port.onmessage = ({ data }: MessageEvent<[number, News]>) => hear(...data);
  worker.onerror = () => {
    ask = joinHub(hear);
    askAgain();
  };
  window.addEventListener('pagehide', () => {
    for (const id of wishes.keys()) ask?.(id);
  });
  window.addEventListener('pageshow', ({ persisted }) => persisted && askAgain());
  return (...asked) => worker.port.postMessage(asked);
}

/** Returns a function that withdraws the wish. */
function wishFor(wish: Wish, listener: (news: News) => void): () => void {
  const id = nextId++;
  ask ??= findHub();
  wishes.set(id, { wish, listener });
  ask(id, { ...wish });
  return () => {
    if (wishes.delete(id)) ask?.(id);
  };
}

interface Listener {
  onEvent(event: RunEvent): void;
  onText(text: ModelText): void;
  onConnection(connected: boolean): void;
}

/** Delivers each event of a run once and in order, even if the connection drops. Returns a function that stops it. */
export function streamEvents(runId: string, { onEvent, onText, onConnection }: Listener): () => void {
  const wish = { type: 'run' as const, runId, after: 0 };
  const stop = wishFor(wish, (news) => {
    if (news.type !== 'event') return onConnection(news.type === 'connected');
    const { event } = news;
    if (event.type === 'model.text') return onText(event);
    // A page that comes back from the browser's cache asks again, while earlier events may still be on their way to it.
    if (event.seq <= wish.after) return;
    wish.after = event.seq;
    if (event.type === 'run.ended') stop();
    onEvent(event);
  });
  return stop;
}

/** Calls `listener` when any run on the server may have moved. Returns a function that stops it. */
export function watchActivity(listener: () => void): () => void {
  return wishFor({ type: 'activity' }, ({ type }) => type === 'activity' && listener());
}

/** Sends a request that may take long, such as a proof, once it is its turn among those of all tabs. */
export async function slowRequest<Reply>(...args: Parameters<typeof request>): Promise<Reply> {
  const [, , , , signal] = args;
  signal?.throwIfAborted();
  let withdraw: (() => void) | undefined;
  try {
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      withdraw = wishFor({ type: 'turn' }, resolve);
    });
    return await request(...args);
  } finally {
    withdraw?.();
  }
}
