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
export { retryAfterMs } from './retry-after.ts';
export { createRuntime } from './runtime.ts';
export type { Finding } from './settlement.ts';
export { createMemoryStore, type MemoryStoreOptions } from './stores/memory/store.ts';
export type { Delivery, Outbox } from './stores/outbox.ts';
export { openPostgresStore } from './stores/postgres/open.ts';
export type { WorkerOptions } from './stores/queue.ts';
export { openSqliteStore } from './stores/sqlite/open.ts';
export type { Commit, RunHeader, RunQuery, RunRef, Store, StoredRun } from './stores/store.ts';
export type { OpenTelemetry } from './tracing/run-trace.ts';
export type * from './types.ts';
