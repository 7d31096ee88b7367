import { Plus, Shield } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { AuthorsNote } from '../../../common/rules/AuthorsNote.tsx';
import { RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Message } from '../../../ui/Field.tsx';
import { Section } from '../../../ui/Section.tsx';
import { type ProofState, useProof } from '../../session/proof.ts';
import { useRules } from '../../session/use-rules.ts';
import { enterPath, focusOn, useView } from '../../session/view.ts';
import { ApprovalAdvice } from '../../widgets/rules/ApprovalAdvice.tsx';
import { CounterexampleButtons } from '../../widgets/rules/Counterexample.tsx';
import { VerdictBadge } from '../../widgets/rules/VerdictBadge.tsx';
import { CommonRuleDialog } from './CommonRuleDialog.tsx';

function introOf(state: ProofState): string {
  if (state.status === 'waiting') return 'Rules are proved once the graph has no errors.';
  if (state.status === 'unsaved') return 'Rules are proved once the box that is marked red is mended.';
  if (state.status === 'failed') return `The rules cannot be proved now. ${state.failure}`;
  return 'After each edit, every rule is checked against all inputs, results and answers.';
}

export function RulesPanel(): ReactNode {
  const rows = useRules();
  const intro = introOf(useProof());
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Allowed to="edit">
      <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
        Add a common rule
      </Button>
    </Allowed>
  );
  const builtIn = rows.filter(({ tool }) => tool !== undefined);
  return (
    <>
      {rows.length === 0 ? (
        <EmptyState icon={Shield} title="No rules yet" action={add}>
          Say what must always hold. It is proved for every input while you draw.
        </EmptyState>
      ) : (
        <Section title="Your rules" hint={intro}>
          <Rules label="Your rules" rows={rows.filter(({ tool }) => tool === undefined)} />
          <div>{add}</div>
        </Section>
      )}
      {builtIn.length > 0 && (
        <Section title="Built in" hint="These come with a tool that cannot be undone, or that requires another.">
          <Rules label="Built-in rules" rows={builtIn} />
        </Section>
      )}
      {isAdding && <CommonRuleDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function inspect({ path, id, tool }: RuleRow): void {
  enterPath(path);
  focusOn(tool === undefined ? { type: 'rule', name: id } : { type: 'tool', name: tool });
}

function Rules({ label, rows }: { label: string; rows: RuleRow[] }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-col divide-y divide-line rounded-lg border border-line empty:hidden">
      {[...rows.entries()].map(([index, row]) => (
        <li key={index} className="flex flex-col gap-1.5 p-2.5">
          <div className="flex items-start justify-between gap-2">
            <button
              type="button"
              title={`Edit ${row.tool ?? row.id}`}
              className="min-w-0 rounded text-left wrap-anywhere hover:underline"
              onClick={() => inspect(row)}
            >
              <RuleSentence words={row.words} />
            </button>
            <VerdictBadge row={row} />
          </div>
          <AuthorsNote note={row.note} />
          {row.error && <Message tone="error">{row.error}</Message>}
          {row.path.length > 0 && <p className="text-faint text-xs">In {row.path.join(' / ')}</p>}
          {row.neverApplies && <Message tone="warning">It never applies, so it guards nothing.</Message>}
          <Findings row={row} />
        </li>
      ))}
    </ul>
  );
}

function Findings({ row }: { row: RuleRow }): ReactNode {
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

/** For the form of a rule of the graph shown. */
export function ProofSection({ id }: { id: string }): ReactNode {
  const key = useView(({ path }) => [...path, id].join('/'));
  const row = useRules().find((rule) => rule.key === key);
  const intro = introOf(useProof());
  if (!row) return null;
  return (
    <Section title="Proof" hint={!row.outcome?.reason && intro} action={<VerdictBadge row={row} />}>
      <Findings row={row} />
    </Section>
  );
}
