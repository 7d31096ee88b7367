import { CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { VERDICTS } from '../../../common/rules/verdicts.ts';
import { nodeName } from '../../../document/subjects.ts';
import { cx } from '../../../ui/cx.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useAnalysis, useRules, useScenarioResults, useSession, useStore } from '../../session/hooks.ts';
import { ApprovalAdvice } from '../../widgets/rules/ApprovalAdvice.tsx';
import { CounterexampleButtons } from '../../widgets/rules/Counterexample.tsx';
import { VerdictBadge } from '../../widgets/rules/VerdictBadge.tsx';
import { detourFor } from './detour.ts';

const isBroken = ({ outcome }: RuleRow): boolean => outcome?.verdict === 'broken';

/**
 * Shows a broken rule and tracks it while the user fixes the graph. It sits below the canvas, where it hides no card.
 */
export function BrokenRuleBar(): ReactNode {
  const session = useSession();
  const rows = useRules();
  const { key, isPlayed, dismissed } = useStore(session.ruleBar);
  const broken = rows.filter(isBroken);
  const followed = rows.find((rule) => rule.key === key);
  const row =
    followed && isBroken(followed) ? followed : (broken.find((rule) => !dismissed.includes(rule.key)) ?? followed);

  const wanted = row?.key;
  useEffect(() => {
    if (wanted !== key) session.ruleBar.show(wanted);
  }, [session, wanted, key]);

  if (!row) return null;
  const { words, outcome } = row;
  const isMended = outcome && VERDICTS[outcome.verdict].tone === 'ok';
  const close = (): void => session.ruleBar.dismiss(broken.map((rule) => rule.key));
  return (
    <section
      aria-label="Proof"
      className={cx(
        'flex min-h-18 shrink-0 items-center gap-3 border-t border-l-3 bg-panel py-1.5 pr-1.5 pl-3',
        isBroken(row) ? 'border-l-danger' : isMended ? 'border-l-ok' : 'border-l-line-strong',
      )}
    >
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <div className="flex items-center gap-2">
          <VerdictBadge row={row} />
          <p title={words} className="line-clamp-2 font-semibold wrap-anywhere">
            <RuleSentence words={words} />
          </p>
          {broken.length > 1 && (
            <button
              type="button"
              className="shrink-0 rounded text-muted text-xs underline"
              onClick={() => session.view.showSidePanel('rules')}
            >
              and {broken.length - 1} more
            </button>
          )}
        </div>
        {outcome && (
          <p className="line-clamp-3 text-muted text-xs wrap-anywhere">
            {outcome.reason ?? VERDICTS[outcome.verdict].meaning}
          </p>
        )}
        <ApprovalAdvice row={row} />
        {isBroken(row) && (isPlayed ? <Detour row={row} /> : <PassingScenariosNote />)}
      </div>
      <CounterexampleButtons row={row} className="flex-col" />
      <IconButton size="sm" icon={X} label="Close" className="self-start" onClick={close} />
    </section>
  );
}

/** Points out that every scenario passes despite the broken rule, which is why such a flaw is easy to miss. */
function PassingScenariosNote(): ReactNode {
  const { verdicts, isStale } = useScenarioResults();
  if (isStale || verdicts.length < 2 || !verdicts.every(({ passed }) => passed)) return null;
  return (
    <p className="flex gap-1.5 text-muted text-xs">
      <CircleCheck aria-hidden size={13} className="mt-px shrink-0 text-ok" />
      All {verdicts.length} scenarios pass even so.
    </p>
  );
}

function Detour({ row: { outcome } }: { row: RuleRow }): ReactNode {
  const session = useSession();
  const { plan } = useAnalysis();
  const edge = useMemo(
    () => plan && outcome?.counterexample && detourFor(session.document.root, plan, outcome.id, outcome.counterexample),
    [session, plan, outcome],
  );
  if (!plan || !edge) return null;
  return (
    <p className="text-accent text-xs wrap-anywhere [&>b]:font-semibold">
      Try dragging the <b>{edge.port}</b> port of <b>{nodeName(plan.graph, edge.from)}</b> onto{' '}
      <b>{nodeName(plan.graph, edge.to)}</b>
    </p>
  );
}
