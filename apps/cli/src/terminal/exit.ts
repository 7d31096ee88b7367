import { getSystemErrorMap } from 'node:util';

export const EXIT = { well: 0, notWell: 1, couldNot: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The command could not do its job, for a reason that the user can mend. It is shown without a stack. */
export class CannotDo extends Error {}

/** "no such file or directory" rather than "ENOENT: no such file or directory, open 'x'". */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
