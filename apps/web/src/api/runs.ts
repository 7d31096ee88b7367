import type { Answer, JsonObject, ModelText, RunEvent, RunMode, RunView, Settlement } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

const RECONNECT_MS = 1000;

export interface NewRun {
  input: JsonObject;
  /** The server refuses to start the run in any other mode. */
  mode: RunMode;
  /** True runs the draft, and false runs the live version. */
  draft: boolean;
  /** Keeps a draft in the sandbox whatever is configured, with stand-ins for what the sandbox lacks. */
  standIns: boolean;
  /** The server refuses to start the run on any other revision. */
  revision: number;
}

/** Starts a run. Repeating the request with the same idempotency `key` does not start a second one. */
export function startRun(graphId: string, run: NewRun, key: string): Promise<RunView> {
  return request('POST', apiUrl`/graphs/${graphId}/runs`, run, { 'Idempotency-Key': key });
}

export function getRun(id: string): Promise<RunView> {
  return request('GET', apiUrl`/runs/${id}`);
}

export function answerInterrupt(runId: string, interruptId: string, answer: Answer): Promise<RunView> {
  return request('POST', apiUrl`/runs/${runId}/interrupts/${interruptId}`, answer);
}

export function cancelRun(id: string): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/cancel`, {});
}

export function retryRun(id: string): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/retry`, {});
}

export function settleRun(id: string, finding: Pick<Settlement, 'outcome' | 'note'>): Promise<RunView> {
  return request('POST', apiUrl`/runs/${id}/settlement`, finding);
}

interface Listener {
  onEvent(event: RunEvent): void;
  onText(text: ModelText): void;
  onConnection(connected: boolean): void;
}

/** Delivers each event of a run once and in order, even if the connection drops. Returns a function that stops it. */
export function streamEvents(runId: string, { onEvent, onText, onConnection }: Listener): () => void {
  let source: EventSource;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let lastSeq = 0;

  function stop(): void {
    clearTimeout(retry);
    source.close();
  }

  function connect(): void {
    source = new EventSource(apiUrl`/runs/${runId}/events`);
    source.onopen = () => onConnection(true);
    source.onmessage = (message: MessageEvent<string>) => {
      const event: RunEvent | ModelText = JSON.parse(message.data);
      if (event.type === 'model.text') return onText(event);
      if (!(event.seq > lastSeq)) return;
      lastSeq = event.seq;
      if (event.type === 'run.ended') stop();
      onEvent(event);
    };
    source.onerror = () => {
      onConnection(false);
      // The browser resumes a dropped stream with Last-Event-ID by itself, but gives up on a proxy's error page.
      if (source.readyState === EventSource.CLOSED) retry = setTimeout(connect, RECONNECT_MS);
    };
  }

  connect();
  return stop;
}
