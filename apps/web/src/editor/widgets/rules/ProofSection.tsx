import type { ReactNode } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { Section } from '../../../ui/Section.tsx';
import { useProof, useRules, useView } from '../../session/hooks.ts';
import type { ProofState } from '../../session/proof.ts';
import { ApprovalAdvice } from './ApprovalAdvice.tsx';
import { CounterexampleButtons } from './Counterexample.tsx';
import { VerdictBadge } from './VerdictBadge.tsx';

export function introOf(state: ProofState): string {
  if (state.status === 'waiting') return 'Rules are proved once the graph has no errors.';
  if (state.status === 'unsaved') return 'Rules are proved once the box that is marked red is mended.';
  if (state.status === 'failed') return `The rules cannot be proved now. ${state.failure}`;
  return 'After each edit, every rule is checked against all inputs, results and answers.';
}

export function RuleFindings({ row }: { row: RuleRow }): ReactNode {
  return (
    <>
      {row.outcome?.reason && <p className="text-muted text-xs wrap-anywhere">{row.outcome.reason}</p>}
      <Allowed to="edit">
        <ApprovalAdvice row={row} />
      </Allowed>
      <CounterexampleButtons row={row} />
    </>
  );
}

/** Shows a rule's proof in that rule's form. */
export function ProofSection({ id }: { id: string }): ReactNode {
  const key = useView(({ path }) => [...path, id].join('/'));
  const row = useRules().find((rule) => rule.key === key);
  const intro = introOf(useProof());
  if (!row) return null;
  return (
    <Section title="Proof" hint={!row.outcome?.reason && intro} action={<VerdictBadge row={row} />}>
      <RuleFindings row={row} />
    </Section>
  );
}
