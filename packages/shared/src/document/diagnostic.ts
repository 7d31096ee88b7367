import { z } from 'zod';
import { scenarioSchema } from './scenario.ts';

const ERROR_CODES = [
  'invalid-document',
  'duplicate-id',
  'unknown-reference',
  'bad-start',
  'unwired-port',
  'port-wired-twice',
  'bad-expression',
  'unset-field',
  'unbounded-loop',
  'bad-branch',
  'write-conflict',
  'unsafe-parallel',
  'racy-rule',
  'secret-leak',
  'aliased-tool',
] as const;

/** The warnings that the prover finds. The compiler finds all others. */
export const PROVER_WARNING_CODES = [
  'dead-branch',
  'vacuous-rule',
  'stops-midway',
  'pays-again',
  'skips-payment',
  'retry-pays-anew',
  'impossible-rule',
  'stale-read',
] as const;

const WARNING_CODES = [
  'unreachable-node',
  ...PROVER_WARNING_CODES,
  'unchecked-look-up',
  'weak-look-up',
  'shared-key',
  'unhandled-unknown',
  'computed-argument',
  'limits-differ',
  'weak-description',
  'unused-field',
  'unused-tool',
] as const;

export const diagnosticSchema = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.enum([...ERROR_CODES, ...WARNING_CODES]),
  /** For a person: it names each part by its title. The keys below say where the part is in the file. */
  message: z.string(),
  /** The message without the subgraph, part and setting that it opens with, for a page that shows those already. */
  detail: z.string().optional(),
  /** The setting that `path` leads to, in words. */
  setting: z.string().optional(),
  /** The names that lead to the subgraph concerned; absent for the document itself. */
  subgraph: z.array(z.string()).optional(),
  node: z.string().optional(),
  port: z.string().optional(),
  field: z.string().optional(),
  tool: z.string().optional(),
  rule: z.string().optional(),
  event: z.string().optional(),
  quota: z.string().optional(),
  /** The keys that lead to the value, from the node, tool, rule, event, quota or field that is named, or else the document. */
  path: z.array(z.union([z.string(), z.number()])).optional(),
  /** The characters concerned, in an expression or a text. */
  range: z.object({ start: z.int(), end: z.int() }).optional(),
  /** The last key of `path` is not one of the format's. */
  unknownKey: z.literal(true).optional(),
  /** The key or name that an unknown one is a misspelling of. */
  meant: z.string().optional(),
  /** For a warning about what a run can do, a scenario in which the engine has seen it happen. */
  counterexample: scenarioSchema.optional(),
});

export type Diagnostic = z.infer<typeof diagnosticSchema>;
export type DiagnosticCode = Diagnostic['code'];
export type Place = Omit<Diagnostic, 'severity' | 'code' | 'message' | 'counterexample'>;

export function diagnostic(code: DiagnosticCode, message: string, place: Place = {}): Diagnostic {
  const severity = (WARNING_CODES as readonly string[]).includes(code) ? 'warning' : 'error';
  return { severity, code, message, ...place };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}
