import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Runtime } from '@interlock/runtime';

/** How long a slow client may delay a shutdown that is otherwise complete. */
const LINGER_MS = 1000;

/** Stops taking requests, gives running runs `graceMs` to end or wait, and then closes the remaining connections. */
export async function drain(server: Server, runtime: Runtime, graceMs?: number): Promise<void> {
  const closed = once(server.close(), 'close');
  // Closing the runtime also ends the event streams, after their last events.
  await runtime.close({ graceMs });
  const sweep = setInterval(() => server.closeIdleConnections(), 10);
  const cutOff = setTimeout(() => server.closeAllConnections(), LINGER_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}
