import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RuleRow, WORST_FIRST } from '../../../common/rules/rules.ts';
import { VERDICTS } from '../../../common/rules/verdicts.ts';
import { TONES } from '../../../ui/Badge.tsx';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { useRules, useView } from '../../session/hooks.ts';

function lineOf({ outcome, neverApplies, words }: RuleRow): string {
  return `${neverApplies ? 'Never applies' : outcome && VERDICTS[outcome.verdict].label}: ${words}`;
}

/** Shows on a card the verdicts of the rules that are checked at its node. */
export function RuleMark({ id }: { id: string }): ReactNode {
  const path = useView((view) => view.path.join('/'));
  const rows = useRules().filter((row) => row.outcome && row.nodes.includes(id) && row.path.join('/') === path);
  const worst = WORST_FIRST.find((verdict) => rows.some(({ outcome }) => outcome?.verdict === verdict));
  if (!worst) return null;
  const isIdle = VERDICTS[worst].tone === 'ok' && rows.some(({ neverApplies }) => neverApplies);
  const { tone, icon: Icon } = isIdle ? ({ tone: 'warn', icon: ShieldOff } as const) : VERDICTS[worst];
  const lines = [...new Set(rows.map(lineOf))];
  return (
    <Tooltip
      side="top"
      content={lines.map((line) => (
        <p key={line} className="py-0.5">
          {line}
        </p>
      ))}
    >
      <span
        role="img"
        aria-label={lines.join(' ')}
        className={`grid size-4 shrink-0 place-items-center rounded-full ring-1 ring-current ${TONES[tone]}`}
      >
        <Icon aria-hidden size={11} strokeWidth={2.5} />
      </span>
    </Tooltip>
  );
}
