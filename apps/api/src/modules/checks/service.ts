import { compile, fingerprint } from '@interlock/engine';
import type { Prover } from '@interlock/prover';
import type { CheckReport, RuleVerdict } from '@interlock/shared';
import { DomainError } from '../../platform/errors.ts';

interface CheckOptions {
  /** Lets a rule whose verdict is `unknown` pass. */
  allowUnknown?: boolean;
  signal?: AbortSignal;
}

/** Builds the report of `interlock check` and `POST /api/check`. */
export async function checkDocument(
  prover: Prover,
  document: unknown,
  { allowUnknown = false, signal }: CheckOptions = {},
): Promise<CheckReport> {
  const { plan, diagnostics } = compile(document);
  if (!plan) return { ok: false, fingerprint: null, diagnostics, rules: [] };
  const proof = await prover.prove(document, { signal });
  const passes = ({ verdict }: RuleVerdict): boolean => (verdict === 'unknown' ? allowUnknown : verdict !== 'broken');
  return {
    ok: proof.rules.every(passes),
    fingerprint: fingerprint(plan),
    diagnostics: [...diagnostics, ...proof.diagnostics],
    rules: proof.rules,
  };
}

/** Throws if a document has errors. `what` names it in the message. */
export function refuseErrors(document: unknown, what: string): void {
  const { plan, diagnostics } = compile(document);
  const first = diagnostics.find(({ severity }) => severity === 'error');
  if (!plan)
    throw new DomainError('invalid', `${what} has errors, so it has no runs. ${first?.message}`, { diagnostics });
}
