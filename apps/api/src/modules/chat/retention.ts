import type { Runtime } from '@interlock/runtime';
import type { Logger } from 'pino';
import type { ChatStore } from './store.ts';

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 3_600_000;

/** Deletes conversations that have been idle for `retainDays` and whose run is gone. A name may be a phone number. */
export function deleteOldConversations(
  store: ChatStore,
  runtime: Runtime,
  retainDays: number,
  logger: Logger,
): { close(): Promise<void> } {
  let stopped = false;
  const sweep = async (): Promise<void> => {
    const time = Math.ceil(Date.now() - retainDays * DAY_MS);
    try {
      for (let afterId: string | undefined = ''; afterId !== undefined && !stopped; ) {
        const page = await store.idleSince(time, afterId);
        for (const old of page) if (old.run_id === null || !(await runtime.get(old.run_id))) await store.delete(old);
        afterId = page.at(-1)?.id;
      }
    } catch (err) {
      logger.error({ err }, 'Old conversations could not be deleted');
    }
  };
  let sweeping = sweep();
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweep);
  }, SWEEP_EVERY_MS).unref();
  return {
    close() {
      stopped = true;
      clearInterval(timer);
      return sweeping;
    },
  };
}
