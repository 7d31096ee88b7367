import type { JsonObject, RunSummary } from '@interlock/shared';
import type { Logger } from 'pino';

const EVERY_MS = 60_000;

/** A service that changes a run and logs the change afterwards, since the two databases share no transaction. */
export interface AuditSource {
  /** Logs the changes that reached their run but not the audit log, because this server or another crashed. */
  catchUp(): Promise<void>;
}

/** Has each source log its missed entries, at once and then every minute. */
export async function keepAuditLogCurrent(sources: AuditSource[], logger: Logger): Promise<{ close(): Promise<void> }> {
  const catchUp = async (): Promise<void> => {
    for (const source of sources) await source.catchUp();
  };
  let catchingUp = catchUp();
  await catchingUp;
  const timer = setInterval(() => {
    catchingUp = catchingUp.then(catchUp).catch((err) => logger.error({ err }, 'The audit log may be behind'));
  }, EVERY_MS).unref();
  return {
    close() {
      clearInterval(timer);
      return catchingUp;
    },
  };
}

/** Marks the detail of an entry about a run that is made of stand-ins, so that nobody takes it for a real decision. */
export const markOf = ({ standIns }: RunSummary): JsonObject => (standIns ? { standIns } : {});
