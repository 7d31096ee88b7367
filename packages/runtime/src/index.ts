export { type Config, type ConfigOptions, parseConfig, readConfig } from './config/config.ts';
export type { Backends } from './connections/backends.ts';
export { matchOf } from './connections/search/query.ts';
export { decodeText, UnreadableText } from './decode.ts';
export { RuntimeError, type RuntimeErrorCode } from './errors.ts';
export { usedInOtherMode } from './idempotency.ts';
export { type ModelsConfig, modelsConfigSchema } from './models/config.ts';
export { createModels } from './models/index.ts';
export type * from './models/types.ts';
export {
  type Connection,
  empty,
  error,
  type PortReply,
  refused,
  type ToolContext,
  type ToolFunction,
  timeout,
} from './ports.ts';
export { openPostgresStore } from './postgres/open.ts';
export { retryAfterMs } from './retry-after.ts';
export { createRuntime } from './runtime.ts';
export type { Finding } from './settlement.ts';
export { openSqliteStore } from './sqlite/open.ts';
export { createMemoryStore, type MemoryStoreOptions } from './store/memory.ts';
export type { Delivery, Outbox } from './store/outbox.ts';
export type { WorkerOptions } from './store/queue.ts';
export type { Commit, RunHeader, RunQuery, RunRef, Store, StoredRun } from './store/store.ts';
export type { OpenTelemetry } from './tracing/run-trace.ts';
export type * from './types.ts';
