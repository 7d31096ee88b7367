import type { Logger } from 'pino';

const EVERY_MS = 60_000;

/** What does a deed in a run and logs it afterwards, since runs and the audit log share no transaction. */
export interface AuditSource {
  /** Logs the deeds that a crash, of this server or another, caught between their run and the log. */
  catchUp(): Promise<void>;
}

/** Catches up now, and every minute. */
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
