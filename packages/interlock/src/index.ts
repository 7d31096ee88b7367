// This file is the public library: everything that `import … from 'interlock'` gives.
export { compile, type Plan, runScenario, simulate } from '@interlock/engine';
export * from '@interlock/runtime';
export type {
  Answer,
  Budget,
  ChatMessage,
  ChatReply,
  Diagnostic,
  EventReceipt,
  Expectation,
  GraphDocument,
  HandledRun,
  IncomingEvent,
  Json,
  JsonObject,
  ModelText,
  OpenInterrupt,
  QuotaQuery,
  QuotaUsage,
  Reply,
  RunEffect,
  RunEvent,
  RunMove,
  RunNotice,
  RunResult,
  RunSummary,
  RunView,
  Scenario,
  Status,
  Wait,
} from '@interlock/shared';
export { describeEffects } from '@interlock/shared';
// This `createRuntime` replaces the runtime's own. It is the same function, with a type parameter for a graph's types.
export {
  createRuntime,
  type GraphTypes,
  type Tool,
  type TypedGraph,
  type TypedRun,
  type TypedRuntime,
  type TypedRuntimeOptions,
} from './typed-runtime.ts';
