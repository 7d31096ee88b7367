export { exportScenariosCsv } from './export.ts';
export { importScenariosCsv, type ScenarioImport } from './import.ts';
export { mergeScenarios, type ScenarioMerge } from './merge.ts';
export { type ReplyTarget, replyTargets, scenarioShape } from './shape.ts';
