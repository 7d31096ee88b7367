import type { Scenario } from '@interlock/shared';
import { Check, FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleRow } from '../../../common/rules/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { cx } from '../../../ui/cx.ts';
import { useScenarios, useSession } from '../../session/hooks.ts';
import { playCounterexample } from '../../session/play-counterexample.ts';

/**
 * Turns a counterexample into a scenario that expects no broken rule. It fails until the graph is fixed, and again if
 * the flaw returns.
 */
function regressionTest({ name, input, replies }: Scenario): Scenario {
  return { name: name.replace(/^Breaks /, 'Must not break '), input, replies, expect: { brokenRules: [] } };
}

const scriptOf = ({ input, replies }: Scenario): string => JSON.stringify([input, replies]);

/** The actions for a counterexample, which is a run that breaks a rule. */
export function CounterexampleButtons({ row, className }: { row: RuleRow; className?: string }): ReactNode {
  const session = useSession();
  const scenarios = useScenarios();
  const counterexample = row.outcome?.counterexample;
  if (!counterexample) return null;
  const test = regressionTest(counterexample);
  const isKept = scenarios.some((scenario) => scenario.name === test.name && scriptOf(scenario) === scriptOf(test));

  function keep(): void {
    session.document.editScenarios((before) => [...before, test]);
    session.view.showBottomPanel('scenarios');
  }

  return (
    <div className={cx('flex flex-wrap gap-1.5', className)}>
      <Button
        size="sm"
        variant="primary"
        icon={Play}
        onClick={() => {
          session.ruleBar.showPlayed(row.key);
          void playCounterexample(session, counterexample);
        }}
      >
        Show me
      </Button>
      <Button size="sm" icon={isKept ? Check : FlaskConical} disabled={isKept} onClick={keep}>
        {isKept ? 'Kept as a scenario' : 'Keep as a scenario'}
      </Button>
    </div>
  );
}
