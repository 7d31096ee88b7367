export { exportScenariosCsv } from './export.ts';
export { importScenariosCsv, type ScenarioImport } from './import.ts';
export { type ReplyTarget, replyTargets, scenarioShape } from './shape.ts';
