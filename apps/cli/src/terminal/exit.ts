import { getSystemErrorMap } from 'node:util';

export const EXIT = { well: 0, notWell: 1, couldNot: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The command failed for a reason that the user can fix. The message is printed without a stack trace. */
export class CannotDo extends Error {}

/** Returns a plain reason: "no such file or directory" instead of "ENOENT: no such file or directory, open 'x'". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
