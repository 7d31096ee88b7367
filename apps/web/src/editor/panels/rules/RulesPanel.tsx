import { Plus, Shield } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { AuthorsNote, RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import { type RuleRow, subjectOfRule } from '../../../common/rules/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Message } from '../../../ui/Field.tsx';
import { Section } from '../../../ui/Section.tsx';
import { useProof, useRules, useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { introOf, RuleFindings } from '../../widgets/rules/ProofSection.tsx';
import { VerdictBadge } from '../../widgets/rules/VerdictBadge.tsx';
import { CommonRuleDialog } from './CommonRuleDialog.tsx';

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

function inspect(session: Session, row: RuleRow): void {
  session.view.enterPath(row.path);
  session.view.focusOn(subjectOfRule(row));
}

function Rules({ label, rows }: { label: string; rows: RuleRow[] }): ReactNode {
  const session = useSession();
  return (
    <ul aria-label={label} className="flex flex-col divide-y divide-line rounded-lg border border-line empty:hidden">
      {[...rows.entries()].map(([index, row]) => (
        <li key={index} className="flex flex-col gap-1.5 p-2.5">
          <div className="flex items-start justify-between gap-2">
            <button
              type="button"
              title={`Edit ${subjectOfRule(row).name}`}
              className="min-w-0 rounded text-left wrap-anywhere hover:underline"
              onClick={() => inspect(session, row)}
            >
              <RuleSentence words={row.words} />
            </button>
            <VerdictBadge row={row} />
          </div>
          <AuthorsNote note={row.note} />
          {row.error && <Message tone="error">{row.error}</Message>}
          {row.path.length > 0 && <p className="text-faint text-xs">In {row.path.join(' / ')}</p>}
          {row.neverApplies && <Message tone="warning">It never applies, so it guards nothing.</Message>}
          <RuleFindings row={row} />
        </li>
      ))}
    </ul>
  );
}
