export { classifyByExamples } from './classify/examples.ts';
export { exportService } from './codegen/service.ts';
export { exportTypes } from './codegen/types.ts';
export { approvalLimits } from './compile/checks/approval-limits.ts';
export { compile, createRecompiler } from './compile/compile.ts';
export { haveSameLimit } from './compile/quotas.ts';
export { exportJson } from './document/export-json.ts';
export { exportMermaid } from './document/export-mermaid.ts';
export { fingerprint } from './document/fingerprint.ts';
export { graphJsonSchema } from './document/json-schema.ts';
export { parseJson } from './document/parse.ts';
export { readDraft } from './document/read.ts';
export { type ASTNode, childrenOf, DURATION, parseExpression, TIMESTAMP } from './expressions/cel.ts';
export { isLocale } from './expressions/evaluator/text.ts';
export { readTime } from './expressions/evaluator/time.ts';
export { type Expression, soleVariable } from './expressions/expression.ts';
export type { Reference } from './expressions/references.ts';
export { splitTemplate, type Template } from './expressions/template.ts';
export type { CompiledNode } from './kinds/index.ts';
export { WORK_LIMITS } from './limits.ts';
export { moveRun } from './move/move.ts';
export { describeMember, describeNode, describeNodeAt, describePort, describeTool } from './naming/names.ts';
export { diagnosticAt } from './naming/places.ts';
export { isCounted, needsPeople, readsOf, readsToCover } from './plan/approvers.ts';
export { inputSchema } from './plan/field-schemas.ts';
export {
  approvedFields,
  type Branch,
  branchesOf,
  type Expressions,
  type GraphPlan,
  graphsAt,
  known,
  type NodePlan,
  nodesAt,
  type Plan,
  type RequirementPlan,
  type RulePlan,
  type ToolPlan,
  toolsOf,
} from './plan/plan.ts';
export { nodesRetriedBy } from './plan/retry-loops.ts';
export { whyMayNotAnswer } from './run/answerers.ts';
export { markQueued, sendingDeadline, takeOverTimeout, unwantedAttempts } from './run/calls/for-executors.ts';
export { checkInput } from './run/input.ts';
export { keyArguments } from './run/ledger/keys.ts';
export { releasesOfDoubts } from './run/ledger/reservations.ts';
export { openInterrupts } from './run/questions.ts';
export { type QuotaCount, RollingCounts } from './run/quotas/rolling-counts.ts';
export { counterFor, hasRoom, leftOf } from './run/quotas/shares.ts';
export { isEventKey, openReceives } from './run/receives.ts';
export { emptyTrail, extendTrail, resultOf, resultWith, type Trail } from './run/result.ts';
export { allowForSetBack, toHostTime, toRunTime } from './run/state/clock.ts';
export type * from './run/state/protocol.ts';
export { counterOf, type QuotaChange, type Share, type SharedQuotas } from './run/state/quotas.ts';
export { revealArgs } from './run/state/secrets.ts';
export { createRun, type Question, type Receive, type Run, type Secrets, type Snapshot } from './run/state/snapshot.ts';
export { advance, step } from './run/step.ts';
export { needsUpgrade, upgrade } from './run/upgrade/upgrade.ts';
export { waitsOf } from './run/waits.ts';
export * from './scenarios-csv/index.ts';
export { type Coverage, edgeCoverage } from './simulate/coverage.ts';
export { runScenario, type ScenarioOutcome } from './simulate/expect.ts';
export { lapsesAt, stateAt } from './simulate/explain.ts';
export {
  type Reader,
  type Replies,
  type ReplySlot,
  repliesUsed,
  type SimulationProgress,
  simulateInteractively,
} from './simulate/interactive.ts';
export { scenarioOf } from './simulate/scenario-of.ts';
export { type Circumstances, DEFAULT_START, play, type Simulation, simulate } from './simulate/simulate.ts';
export { type StandInCall, standInCall } from './simulate/stand-in-call.ts';
export { tryScenario } from './simulate/trial.ts';
export { withoutSecrets } from './simulate/without-secrets.ts';
export { compareTexts } from './values/characters.ts';
export { type Decimal, minus, plus } from './values/decimal.ts';
export { withoutEchoes } from './values/echoes.ts';
export { canonicalJson } from './values/hash.ts';
export { mayBeRounded, parseExactJson, quoteLargeNumbers } from './values/large-numbers.ts';
export { givesNothing } from './values/nothing.ts';
export { bareCopy, copyJson, messageOf } from './values/plain.ts';
export { memberSchema, objectSchema, PROBLEM_SCHEMA, TRANSCRIPT_SCHEMA } from './values/schemas.ts';
export { schemaFault, valueFault } from './values/validate.ts';
export { describeValue } from './values/words.ts';
export { overLimit, workDone } from './values/work.ts';
export { COMPARISON_WORDS, describeStepTest } from './wording/clauses.ts';
export { describeCondition, describeExpression, explainTest } from './wording/conditions.ts';
export { amountSchemaOf, describeAllowance, describeQuota } from './wording/quotas.ts';
export {
  authorsNoteOf,
  describeBuiltInRules,
  describeRule,
  describeRuleOfVerdict,
  nameOfRule,
  nameOfRuleAt,
  nameOfRuleByPlace,
  withAuthorsNote,
} from './wording/rules.ts';
export { describeSafeguards } from './wording/safeguards.ts';
