import { LoaderCircle, type LucideIcon, Shield, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../common/drawing/describe.ts';
import { type RuleRow, WORST_FIRST } from '../../../common/rules/rules.ts';
import { VERDICTS } from '../../../common/rules/verdicts.ts';
import { TONES, type Tone } from '../../../ui/Badge.tsx';
import { cx } from '../../../ui/cx.ts';
import { useProof, useRules, useSession } from '../../session/hooks.ts';
import type { ProofState } from '../../session/proof.ts';

function summaryOf({ status }: ProofState, rows: RuleRow[]): { text: string; tone: Tone; icon: LucideIcon } {
  const quiet = { tone: 'neutral', icon: Shield } as const;
  if (rows.length === 0) return { ...quiet, text: 'No rules' };
  if (status === 'proving') return { ...quiet, icon: LoaderCircle, text: 'Proving…' };
  const faulty = rows.filter(({ error }) => error).length;
  if (faulty > 0) return { tone: 'danger', icon: ShieldX, text: `${counted(faulty, 'rule')} with an error` };
  const verdicts = rows.flatMap(({ outcome }) => outcome?.verdict ?? []);
  const worst = WORST_FIRST.find((verdict) => verdicts.includes(verdict));
  if (!worst) return { ...quiet, text: 'Rules not proved' };
  const { tone, icon } = VERDICTS[worst];
  const count = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length;
  const isMixed = tone === 'ok' && count(worst) < verdicts.length;
  if (isMixed) return { tone, icon, text: `${counted(count('proved'), 'rule')} proved, ${count('enforced')} enforced` };
  return { tone, icon, text: `${counted(count(worst), 'rule')} ${worst}` };
}

/** Shows the worst verdict in the top bar, as a button that opens all the verdicts. */
export function ProofSummary(): ReactNode {
  const session = useSession();
  const { text, tone, icon: Icon } = summaryOf(useProof(), useRules());
  return (
    <button
      type="button"
      title="Show the rules"
      className={cx(
        'mr-2 flex h-6 shrink-0 items-center gap-1.5 rounded-full px-2.5 font-medium text-xs transition-colors hover:brightness-95',
        TONES[tone],
      )}
      onClick={() => session.view.showSidePanel('rules')}
    >
      <Icon aria-hidden size={13} className={cx(Icon === LoaderCircle && 'motion-safe:animate-spin')} />
      <span aria-live="polite" data-testid="proof-summary">
        {text}
      </span>
    </button>
  );
}
