export type { Backends } from './backends.ts';
export { type Config, type ConfigOptions, parseConfig, readConfig } from './config/config.ts';
export { type ModelsConfig, modelsConfigSchema } from './config/models.ts';
export { decodeText, UnreadableText } from './connections/http/decode.ts';
export { retryAfterMs } from './connections/http/retry-after.ts';
export { matchOf } from './connections/search/query.ts';
export {
  type Connection,
  empty,
  error,
  type PortReply,
  portOutcome,
  refused,
  type ToolContext,
  type ToolFunction,
  timeout,
} from './connections/tool-function.ts';
export { RuntimeError, type RuntimeErrorCode } from './errors.ts';
export type { OpenTelemetry } from './executors/run-trace.ts';
export { createModels } from './models/index.ts';
export type * from './models/types.ts';
export { usedInOtherMode } from './runs/idempotency.ts';
export type { Finding } from './runs/settlement.ts';
export { createRuntime } from './runtime.ts';
export type { IncomingChanges, IncomingEvents } from './stores/incoming.ts';
export { createMemoryStore, type MemoryStoreOptions } from './stores/memory/store.ts';
export type { Delivery, Outbox } from './stores/outbox.ts';
export { openPostgresStore } from './stores/postgres/open.ts';
export type { WorkerOptions } from './stores/queue.ts';
export type { QuotaChanges, QuotaReading, QuotaStore } from './stores/quotas.ts';
export { openSqliteStore } from './stores/sqlite/open.ts';
export type { Commit, RunHeader, RunQuery, RunRef, Store, StoredRun } from './stores/store.ts';
export type * from './types.ts';
