// A browser opens only six connections to a server, for all of its tabs. The hub keeps some of them free: it carries
// every tab's events over one stream, and lets slow requests take turns. It runs in a shared worker.
import type { ModelText, RunEvent, StreamMessage } from '@interlock/shared';

/** What a tab asks for: the events of a run after a `seq`, word of any run's activity, or a turn for a slow request. */
export type Wish = { type: 'run'; runId: string; after: number } | { type: 'activity' | 'turn' };

export type News =
  { type: 'event'; event: RunEvent | ModelText } | { type: 'connected' | 'disconnected' | 'activity' | 'turn' };

/** Makes a wish under a tab's own number for it, or without `wish` withdraws it. */
export type Ask = (id: number, wish?: Wish) => void;

interface Entry {
  wish: Wish;
  tell: (news: News) => void;
  /** Set while a slow request has its turn. */
  lease?: ReturnType<typeof setTimeout>;
}

const RECONNECT_MS = 1000;
const MOST_TURNS = 3;
/** A tab that crashes never gives its turn back. */
const LONGEST_TURN_MS = 180_000;

const entries = new Set<Entry>();
let source: EventSource | undefined;
let pending: ReturnType<typeof setTimeout> | undefined;

/** Adds a tab to the hub. */
export function joinHub(tell: (id: number, news: News) => void): Ask {
  const own = new Map<number, Entry>();
  return (id, wish) => {
    const earlier = own.get(id);
    own.delete(id);
    if (earlier) remove(earlier);
    if (!wish) return;
    const entry = { wish, tell: (news: News) => tell(id, news) };
    own.set(id, entry);
    entries.add(entry);
    changed(wish);
  };
}

function remove(entry: Entry): void {
  clearTimeout(entry.lease);
  if (entries.delete(entry)) changed(entry.wish);
}

function changed({ type }: Wish): void {
  if (type === 'turn') giveTurns();
  else reconnectIn(0);
}

function giveTurns(): void {
  for (const entry of [...entries].filter(({ wish }) => wish.type === 'turn').slice(0, MOST_TURNS)) {
    if (entry.lease !== undefined) continue;
    entry.lease = setTimeout(() => remove(entry), LONGEST_TURN_MS);
    entry.tell({ type: 'turn' });
  }
}

/** The old stream closes at once, so a new follower gets only what the server has checked and sent for it. */
function reconnectIn(delayMs: number): void {
  source?.close();
  clearTimeout(pending);
  pending = setTimeout(connect, delayMs);
}

function connect(): void {
  const followers = [...entries].filter(({ wish }) => wish.type !== 'turn');
  if (followers.length === 0) return;
  const places = new Map<string, number>();
  const query = new URLSearchParams();
  for (const { wish } of followers) {
    if (wish.type === 'run') places.set(wish.runId, Math.min(wish.after, places.get(wish.runId) ?? wish.after));
    else query.set('activity', 'true');
  }
  if (places.size > 0) query.set('runs', [...places].map((place) => place.join(':')).join());

  const tellAll = (news: News): void => {
    for (const { tell } of followers) tell(news);
  };
  source = new EventSource(`/api/events?${query}`);
  source.onopen = () => tellAll({ type: 'connected' });
  source.onmessage = ({ data }: MessageEvent<string>) => {
    const message: StreamMessage = JSON.parse(data);
    for (const entry of followers) deliver(message, entry);
  };
  // The browser would reconnect by itself, but from the places in the old address.
  source.onerror = () => {
    reconnectIn(RECONNECT_MS);
    tellAll({ type: 'disconnected' });
  };
}

function deliver(message: StreamMessage, entry: Entry): void {
  const { wish, tell } = entry;
  if (message.type === 'activity' && wish.type === 'activity') tell(message);
  if (message.type === 'activity' || wish.type !== 'run' || wish.runId !== message.runId) return;
  if (message.type === 'refused') {
    remove(entry);
    tell({ type: 'disconnected' });
    return;
  }
  const { event } = message;
  if (event.type !== 'model.text') {
    if (event.seq <= wish.after) return;
    wish.after = event.seq;
  }
  if (event.type === 'run.ended') remove(entry);
  tell({ type: 'event', event });
}
