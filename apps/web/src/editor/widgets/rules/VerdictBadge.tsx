import type { RuleVerdict } from '@interlock/shared';
import { LoaderCircle, type LucideIcon, Shield, ShieldCheck, ShieldQuestion, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { Badge, type Tone } from '../../../ui/Badge.tsx';
import { useProof } from '../../session/proof.ts';
import { useRules } from '../../session/use-rules.ts';
import { useView } from '../../session/view.ts';

interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
  meaning: string;
}

export const VERDICTS: Record<RuleVerdict['verdict'], Look> = {
  proved: { label: 'Proved', tone: 'ok', icon: ShieldCheck, meaning: 'No run can break this rule.' },
  enforced: {
    label: 'Enforced',
    tone: 'ok',
    icon: ShieldCheck,
    meaning: 'No run can break this rule. A model may try, and is refused.',
  },
  broken: { label: 'Broken', tone: 'danger', icon: ShieldX, meaning: 'Some run would be blocked by this rule.' },
  unknown: {
    label: 'Unknown',
    tone: 'warn',
    icon: ShieldQuestion,
    meaning: 'Neither proved nor broken. The rule is still enforced in every run.',
  },
};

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

/** The verdict on a rule of the graph shown. */
export function VerdictOf({ id }: { id: string }): ReactNode {
  const key = useView(({ path }) => [...path, id].join('/'));
  const row = useRules().find((rule) => rule.key === key);
  return row && <VerdictBadge row={row} />;
}
