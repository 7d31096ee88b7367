import type { RuleVerdict } from '@interlock/shared';
import { type LucideIcon, ShieldCheck, ShieldQuestion, ShieldX } from 'lucide-react';
import type { Tone } from '../../ui/Badge.tsx';

export interface Look {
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
    meaning: 'No run can break this rule. A call that would break it is refused.',
  },
  broken: { label: 'Broken', tone: 'danger', icon: ShieldX, meaning: 'Some run would be blocked by this rule.' },
  unknown: {
    label: 'Unknown',
    tone: 'warn',
    icon: ShieldQuestion,
    meaning: 'Neither proved nor broken. The rule is still enforced in every run.',
  },
};
