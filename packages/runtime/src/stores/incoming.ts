import type { Receive } from '@interlock/engine';
import type { Actor, Json, RunMode } from '@interlock/shared';
import type { RunHeader, RunRef } from './store.ts';

/** Says what an event is about. An event can be taken only by a receive with the same topic. */
export const topicOf = (mode: RunMode, name: string, key: string): string => JSON.stringify([mode, name, key]);

export interface NewEvent {
  mode: RunMode;
  name: string;
  key: string;
  id: string;
  value: Json;
  by?: Actor;
}

export interface StoredEvent extends Pick<NewEvent, 'id' | 'value' | 'by'> {
  /** Events are numbered in the order in which they were stored, and no number is used twice. */
  position: number;
  topic: string;
  storedAt: number;
}

/** A receive that waits. The events up to the position `after` are older than its run, or it has skipped them. */
export interface Wait {
  /** The id of the run's pending item. */
  id: string;
  topic: string;
  after: number;
}

export function waitOf(
  { mode, eventsAfter = 0 }: Pick<RunHeader, 'mode' | 'eventsAfter'>,
  { id, event, key, skippedTo }: Receive,
): Wait {
  return { id, topic: topicOf(mode, event, key), after: skippedTo ?? eventsAfter };
}

/** What a commit does to stored events. The store refuses the commit if `taken` or `absent` is out of date. */
export interface IncomingChanges {
  /** The positions of the events that the commit takes. No other run may have taken any of them. */
  taken: number[];
  /** The step relied on there being no untaken event with this topic that is after `after` and stored by `storedBy`. */
  absent: { topic: string; after: number; storedBy: number }[];
  /** The waits that have begun, or whose `after` has changed. */
  waits: Wait[];
  /** The ids of the waits that have ended. */
  ended: string[];
}

/** The events that backends have sent, and the receives that wait for them. */
export interface IncomingEvents {
  /**
   * Stores an event durably. Returns false, and changes nothing, if one with its mode, name and id is stored already.
   * A store with a `queue` also queues an `event` job if a run waits for the event.
   */
  add(event: NewEvent): Promise<boolean>;
  /** The position of the latest event, or of the latest one stored before the time `before`. It is 0 if there is none. */
  latest(before?: number): Promise<number>;
  /**
   * Returns the oldest `limit` untaken events with these topics whose position is above `after`. It is called between a
   * step and its commit, so a store that shares the committed snapshot with its executor must not return a promise.
   */
  untaken(topics: string[], after: number, limit: number): StoredEvent[] | Promise<StoredEvent[]>;
  /** Returns the runs that wait for an untaken event, with this topic or with any, those that have waited longest first. */
  ready(topic?: string): Promise<RunRef[]>;
  /** Deletes the events stored before `time`, except those that an unfinished run started before. */
  prune(time: number): Promise<void>;
}
