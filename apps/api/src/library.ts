// What `import … from 'interlock'` gives.
export { compile, type Plan, runScenario, simulate } from '@interlock/engine';
export * from '@interlock/runtime';
export type {
  Answer,
  Diagnostic,
  Expectation,
  GraphDocument,
  Json,
  JsonObject,
  ModelText,
  OpenInterrupt,
  Reply,
  RunEvent,
  RunResult,
  RunSummary,
  RunView,
  Scenario,
  Status,
} from '@interlock/shared';
