// docs/reference/format.md states these. The limits on a document's bytes, nodes and depth are `LIMITS` in the shared package.

/** The most that a document may expand to, and the most that is said about it. */
export const EXPANSION_LIMITS = {
  /** Each number, text, list and object counts as one value. */
  jsonValues: 1_000_000,
  documentValues: 300_000,
  /** Of one object. Every pass over a much larger one is many times slower for each member. */
  jsonMembers: 100_000,
  documentMembers: 20_000,
  /** With those of a subgraph counted again at each node that uses it. */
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

/** In the units of `values/work.ts`, of which one is about one operation on a number. */
export const WORK_LIMITS = {
  expression: 25_000_000,
  /** All that a run does between two waits. */
  step: 50_000_000,
  scenario: 50_000_000,
  /** The scenarios of one publication together. */
  scenarios: 1_000_000_000,
  compile: 100_000_000,
} as const;

/** A limit as a message writes it. */
export const grouped = (count: number): string => count.toLocaleString('en');
