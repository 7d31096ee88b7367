// docs/reference/limits.md states these limits. Those on bytes, nodes and depth are the shared package's `LIMITS`.

/** Limits on what a document may expand to, and on how many diagnostics are reported for it. */
export const EXPANSION_LIMITS = {
  /** Each number, text, list and object counts as one value. */
  jsonValues: 1_000_000,
  documentValues: 300_000,
  /** The members of one object. In a much larger object, each member takes many times longer to process. */
  jsonMembers: 100_000,
  documentMembers: 20_000,
  /** The nodes and rules of a subgraph are counted again at each node that uses it. */
  nodesAndRules: 50_000,
  /** The parts of a schema that apply to one value, with each `$ref` written out. */
  schemaParts: 10_000,
  /** The characters of each classifier's examples, times 100 more than its number of intents. */
  classifierSize: 30_000_000,
  errors: 100,
  warnings: 1000,
  expressionLength: 100_000,
  /** The characters of a text once its `{{ }}` are filled in. */
  renderedLength: 2_000_000,
} as const;

/** Limits on computation, in the units of `values/work.ts`. One unit is about one operation on a number. */
export const WORK_LIMITS = {
  expression: 25_000_000,
  /** The limit on all that a run does between two waits. */
  step: 50_000_000,
  scenario: 50_000_000,
  /** The limit on all the scenarios that are run to publish one version. */
  scenarios: 1_000_000_000,
  compile: 100_000_000,
} as const;

/** Limits on what questions ask of people. */
export const QUESTION_LIMITS = {
  quorum: 100,
  /** Reminders stop at these, and the questions stay open. */
  reminders: 1000,
  remindersInRun: 10_000,
} as const;

/** Formats a number for a message, as in `50,000`. */
export const grouped = (count: number): string => count.toLocaleString('en');
