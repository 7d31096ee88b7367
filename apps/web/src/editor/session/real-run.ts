import { isFinal, type RunEvent, type RunView } from '@interlock/shared';
import { ApiError } from '../../api/client.ts';
import { getRun, type NewRun, startRun, streamEvents } from '../../api/runs.ts';
import { loadSession } from '../../common/account/account.ts';
import { flushSave, useDocument } from './document.ts';
import { createPacer } from './pacing.ts';
import { appendEvents, showRun, useRun } from './run.ts';
import { useView } from './view.ts';
import { addText } from './writing.ts';

/** Asking for the same run again this soon is a double click. */
const DOUBLE_CLICK_MS = 1000;

/** The latest request to start a run. Its key is used again until `until`, which is for ever while it has no answer. */
let attempt: { asked: string; key: string; until: number } | undefined;

/** Runs the draft that is on screen, or the live version if its revision is given, and shows the run. */
export async function runGraph(wanted: Pick<NewRun, 'input' | 'mode'>, liveRevision?: number): Promise<void> {
  const draft = liveRevision === undefined;
  if (draft) await flushSave();
  const { id, revision } = useDocument.getState();
  const run = { ...wanted, draft, revision: liveRevision ?? revision };
  const asked = JSON.stringify([id, run]);
  if (attempt?.asked !== asked || Date.now() > attempt.until) {
    attempt = { asked, key: crypto.getRandomValues(new Uint32Array(4)).join('-'), until: Number.POSITIVE_INFINITY };
  }
  const mine = attempt;
  const started = await startRun(id, run, mine.key);
  mine.until = Date.now() + DOUBLE_CLICK_MS;
  follow(started, 0);
}

/** Shows a run of the open graph: what has happened at once, and the rest as it happens. */
export async function openRun(id: string): Promise<void> {
  const run = await getRun(id);
  follow(run, isFinal(run.status) ? Number.POSITIVE_INFINITY : run.entered.length);
}

/** The first `replayed` nodes entered are history, and are painted without pause. */
function follow(run: RunView, replayed: number): void {
  const shown = useRun.getState().source;
  if (run.graphId !== useDocument.getState().id || (shown?.type === 'real' && shown.run.id === run.id)) return;
  const source = { type: 'real', run } as const;
  showRun(source);
  useView.setState({ bottomPanel: 'timeline' });

  let entered = 0;
  const pacer = createPacer(appendEvents, (event: RunEvent) => {
    if (event.type === 'node.entered') entered += 1;
    return entered > replayed && !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  });
  const stopStream = streamEvents(run.id, {
    onEvent: pacer.push,
    onText: addText,
    onConnection: (connected) => {
      useRun.setState({ reconnecting: !connected });
      // An EventSource does not say why it failed, and it may be that the session has ended.
      if (!connected) void loadSession();
    },
  });
  const unsubscribe = useRun.subscribe((state) => {
    if (state.source === source) return;
    unsubscribe();
    stopStream();
    pacer.stop();
  });
}

/** Whether a request failed because the run had moved on. */
export const isTooLate = (error: unknown): boolean => error instanceof ApiError && error.status === 409;
