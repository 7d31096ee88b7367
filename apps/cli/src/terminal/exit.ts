import { getSystemErrorMap } from 'node:util';

/** `failed` means that the graph or the run is at fault, and `error` that the command could not do its job. */
export const EXIT = { ok: 0, failed: 1, error: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The command failed for a reason that the user can fix. The message is printed without a stack trace. */
export class CommandError extends Error {}

/** Returns a plain reason: "no such file or directory" instead of "ENOENT: no such file or directory, open 'x'". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
