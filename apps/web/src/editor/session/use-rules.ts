import type { Proof } from '@interlock/shared';
import { type RuleRow, ruleRows } from '../../common/rules/rules.ts';
import { useAnalysis } from './analysis.ts';
import { useDocument } from './document.ts';
import { useProof } from './proof.ts';

let latest: { analysis: object; proof?: Proof; rows: RuleRow[] } | undefined;

/** The rules with their present verdicts, listed once for each change however many cards ask. */
export function useRules(): RuleRow[] {
  const analysis = useAnalysis();
  const { proof } = useProof();
  if (latest?.analysis !== analysis || latest.proof !== proof)
    latest = {
      analysis,
      proof,
      rows: ruleRows(useDocument.getState().document, analysis.plan, proof, analysis.diagnostics),
    };
  return latest.rows;
}
