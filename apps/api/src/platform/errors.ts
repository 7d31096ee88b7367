import { RuntimeError, type RuntimeErrorCode } from '@interlock/runtime';

export const hasCode = (thrown: unknown, code: RuntimeErrorCode): thrown is RuntimeError =>
  thrown instanceof RuntimeError && thrown.code === code;

/** The runtime said no, and stored nothing. A commit that lost its connection may have been stored all the same. */
export const isRefusal = (thrown: unknown): boolean => thrown instanceof RuntimeError && thrown.code !== 'stalled';
