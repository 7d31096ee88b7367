import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { joinHub } from './hub.ts';

let streams = [];
let leavers = [];

class ScriptedSource {
  isOpen = true;
  constructor(url) {
    this.runs = new URL(url, 'http://localhost').searchParams.get('runs');
    streams.push(this);
  }
  close() {
    this.isOpen = false;
  }
  send(runId, ...seqs) {
    for (const seq of seqs)
      this.onmessage({ data: JSON.stringify({ type: 'event', runId, event: { type: 'node.entered', seq } }) });
  }
}

function tab(wish) {
  const heard = [];
  const ask = joinHub((_id, news) => heard.push(news.event?.seq ?? news.type));
  const leave = () => ask(0);
  ask(0, wish);
  leavers.push(leave);
  vi.advanceTimersByTime(1);
  return { heard, leave };
}

const follow = (runId) => tab({ type: 'run', runId, after: 0 });
const openStreams = () => streams.filter(({ isOpen }) => isOpen).map(({ runs }) => runs);

beforeEach(() => {
  [streams, leavers] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', ScriptedSource);
});
afterEach(() => {
  for (const leave of leavers) leave();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a tab that joins a run late gets its past, and the others get nothing twice', () => {
  const [early, other] = [follow('a'), follow('b')];
  streams.at(-1).send('a', 1, 2);
  streams.at(-1).send('b', 1);
  const late = follow('a');
  expect(openStreams()).toEqual(['a:0,b:1']);
  streams.at(-1).send('a', 1, 2, 3);
  expect([early.heard, late.heard, other.heard]).toEqual([[1, 2, 3], [1, 2, 3], [1]]);
});

test('a stream that drops resumes after the last event, and closes with the last tab', () => {
  const { heard, leave } = follow('a');
  streams.at(-1).send('a', 1, 2);
  streams.at(-1).onerror();
  vi.runOnlyPendingTimers();
  expect([heard, openStreams()]).toEqual([[1, 2, 'disconnected'], ['a:2']]);
  leave();
  vi.runOnlyPendingTimers();
  expect(openStreams()).toEqual([]);
});

test('three slow requests run at a time, and the turn of a tab that crashed passes on', () => {
  const tabs = Array.from({ length: 5 }, () => tab({ type: 'turn' }));
  const turns = () => tabs.map(({ heard }) => heard.length);
  expect(turns()).toEqual([1, 1, 1, 0, 0]);
  tabs[1].leave();
  expect(turns()).toEqual([1, 1, 1, 1, 0]);
  vi.advanceTimersToNextTimer();
  expect(turns()).toEqual([1, 1, 1, 1, 1]);
});
