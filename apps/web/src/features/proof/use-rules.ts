import type { Proof } from '@interlock/shared';
import { useAnalysis } from '../../state/analysis.ts';
import { useDocument } from '../../state/document.ts';
import { useProof } from '../../state/proof.ts';
import { type RuleRow, ruleRows } from './rules.ts';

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
