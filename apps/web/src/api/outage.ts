import { create } from 'zustand';

export const UNREACHABLE = 'The server cannot be reached. Check that it is running.';
const PROBE_MS = 1500;

export const useOutage = create<{ isDown: boolean }>(() => ({ isDown: false }));

let isProbeDue = false;

/** Records whether the server could be reached. While it is down, it is asked at intervals whether it is back. */
export function noteReached(isReached: boolean): void {
  if (isReached === useOutage.getState().isDown) useOutage.setState({ isDown: !isReached });
  if (isReached || isProbeDue) return;
  isProbeDue = true;
  setTimeout(() => {
    isProbeDue = false;
    void checkServer();
  }, PROBE_MS);
}

/** Whether the server answers now. */
export async function checkServer(): Promise<boolean> {
  const isUp = await fetch('/api/health', { signal: AbortSignal.timeout(5000) }).then(
    ({ ok }) => ok,
    () => false,
  );
  noteReached(isUp);
  return isUp;
}

/** Calls `listener` each time that an outage ends. Returns a function that stops it. */
export function onServerBack(listener: () => unknown): () => void {
  return useOutage.subscribe(({ isDown }) => isDown || listener());
}

/** Rewords a message from an outage that is over. It still says that the request failed, which the user must know. */
export const afterOutage = (message: string): string =>
  message.replace(UNREACHABLE, 'The server was away for a moment, and is back. Try again.');
