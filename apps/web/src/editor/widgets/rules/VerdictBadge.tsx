import { LoaderCircle, Shield, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { type Look, VERDICTS } from '../../../common/rules/verdicts.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { useProof, useRules, useView } from '../../session/hooks.ts';

const PROVING: Look = { label: 'Proving…', tone: 'neutral', icon: LoaderCircle, meaning: 'The solver is at work.' };
const NONE: Look = { label: 'No verdict', tone: 'neutral', icon: Shield, meaning: 'This rule has not been checked.' };

const FAULTY: Look = {
  label: 'Error',
  tone: 'danger',
  icon: ShieldX,
  meaning: 'This rule cannot be checked until it is mended.',
};

export function VerdictBadge({ row: { outcome, error } }: { row: RuleRow }): ReactNode {
  const { status } = useProof();
  const withoutVerdict = error ? FAULTY : status === 'proving' ? PROVING : NONE;
  const { label, tone, icon, meaning } = outcome ? VERDICTS[outcome.verdict] : withoutVerdict;
  return (
    <Badge tone={tone} icon={icon} title={meaning}>
      {label}
    </Badge>
  );
}

/** Shows the verdict on a rule of the current graph. */
export function VerdictOf({ id }: { id: string }): ReactNode {
  const key = useView(({ path }) => [...path, id].join('/'));
  const row = useRules().find((rule) => rule.key === key);
  return row && <VerdictBadge row={row} />;
}
