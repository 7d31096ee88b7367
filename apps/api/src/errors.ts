import { RuntimeError, type RuntimeErrorCode } from '@interlock/runtime';

export const hasCode = (thrown: unknown, code: RuntimeErrorCode): thrown is RuntimeError =>
  thrown instanceof RuntimeError && thrown.code === code;
