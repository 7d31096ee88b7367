import { isFinal, type ModelText, type RunEvent, type RunMode, type RunView } from '@interlock/shared';
import { streamEvents } from '../../api/events.ts';
import { getRun, type NewRun, startRun } from '../../api/runs.ts';
import { loadAccount } from '../../common/account/account.ts';
import { createPacer } from './pacing.ts';
import type { RunStore } from './run.ts';
import type { SavingStore } from './saving.ts';
import { Store } from './store.ts';
import type { ViewStore } from './view.ts';

/** What Run starts: the draft in one of the two modes, or the version that services run. */
type RunChoice = RunMode | 'published';

interface RealRunState {
  choice: RunChoice;
  /** The event stream has dropped, and is being resumed. */
  reconnecting: boolean;
  /** For each scope, what its model has written so far of its latest reply. */
  replies: Map<string, ModelText>;
}

/** Asking for the same run again this soon is a double click. */
const DOUBLE_CLICK_MS = 1000;

/**
 * The latest request to start a run. Repeating it reuses its idempotency key until it is answered, and briefly after.
 * It outlives the session, so that reopening the graph after a lost reply and trying again does not start a second run.
 */
let lastAttempt: { request: string; key: string; until: number } | undefined;

const idle = (): Omit<RealRunState, 'choice'> => ({ reconnecting: false, replies: new Map() });

/** Starts runs on the server, and streams their events into the current run. */
export class RealRunStore extends Store<RealRunState> {
  #stopStream?: () => void;

  constructor(
    private readonly graphId: string,
    private readonly saving: SavingStore,
    private readonly run: RunStore,
    private readonly view: ViewStore,
    private readonly closed: AbortSignal,
  ) {
    super({ ...idle(), choice: 'sandbox' });
    closed.addEventListener('abort', () => this.#stopStream?.());
    run.subscribe(({ source }, before) => {
      if (source === before.source) return;
      this.#stopStream?.();
      this.set(idle());
    });
  }

  choose = (choice: RunChoice): void => this.set({ choice });

  /** Runs the draft that is on screen, or the live version if its revision is given, and shows the run. */
  start = async (wanted: Pick<NewRun, 'input' | 'mode'>, liveRevision?: number): Promise<void> => {
    const draft = liveRevision === undefined;
    if (draft) await this.saving.flush();
    const run = {
      ...wanted,
      draft,
      standIns: draft && wanted.mode === 'sandbox',
      revision: liveRevision ?? this.saving.state.revision,
    };
    const request = JSON.stringify([this.graphId, run]);
    if (lastAttempt?.request !== request || Date.now() > lastAttempt.until) {
      const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
      lastAttempt = { request, key, until: Number.POSITIVE_INFINITY };
    }
    const attempt = lastAttempt;
    const started = await startRun(this.graphId, run, attempt.key);
    attempt.until = Date.now() + DOUBLE_CLICK_MS;
    this.#follow(started, 0);
  };

  /** Shows a run of this graph: its past at once, and the rest as it happens. */
  open = async (id: string): Promise<void> => {
    const run = await getRun(id);
    this.#follow(run, isFinal(run.status) ? Number.POSITIVE_INFINITY : run.entered.length);
  };

  /** The first `replayed` nodes that the run entered are in the past, so they are shown without pauses. */
  #follow(run: RunView, replayed: number): void {
    const { source } = this.run.state;
    const isShown = source?.type === 'real' && source.run.id === run.id;
    if (isShown || this.closed.aborted || run.graphId !== this.graphId) return;
    this.run.show({ type: 'real', run });
    this.view.followRun();

    let entered = 0;
    const pacer = createPacer(this.run.append, (event: RunEvent) => {
      if (event.type === 'node.entered') entered += 1;
      return entered > replayed && !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    });
    const closeStream = streamEvents(run.id, {
      onEvent: pacer.push,
      onText: (piece) => this.#addText(piece),
      onConnection: (connected) => {
        this.set({ reconnecting: !connected });
        // An EventSource does not say why it failed, and the reason may be that the sign-in has expired.
        if (!connected) void loadAccount();
      },
    });
    this.#stopStream = () => {
      this.#stopStream = undefined;
      closeStream();
      pacer.stop();
    };
  }

  #addText(piece: ModelText): void {
    const { replies } = this.state;
    const earlier = replies.get(piece.scope ?? '');
    // After a reconnection the reply comes again from its start.
    const before = earlier?.request === piece.request ? earlier.text.slice(0, piece.offset) : '';
    this.set({ replies: replies.set(piece.scope ?? '', { ...piece, text: before + piece.text }) });
  }
}
