import { describeCondition } from '@interlock/engine';
import { type EventOf, type GraphDocument, locate, quoted, titleOfTool } from '@interlock/shared';
import { ShieldCheck, ShieldMinus, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { grouped } from '../../../common/digits.ts';
import { cx } from '../../../ui/cx.ts';
import { useDocument } from '../../session/hooks.ts';
import { Condition } from './Condition.tsx';

type Check = EventOf<'rule.checked'>;

/**
 * Describes a rule as this run checked it. The conditions come from the event, because the draft's rule may have been
 * edited since. The draft gives only the labels of nodes.
 */
function describe(root: GraphDocument, { rule, node, tested }: Check): string {
  const graph = locate(root, node)?.graph ?? root;
  const [when, require, waiver] = ['when', 'require', 'waiver'].map((part) => {
    const test = tested.find(({ name }) => name === part);
    return test && describeCondition(test.expression, graph, { number: grouped });
  });
  const [kind, tool] = rule.slice(rule.lastIndexOf('/') + 1).split(':');
  if (tool !== undefined) {
    const need = kind === 'approval' ? 'an approval' : 'an earlier call';
    return `${quoted(titleOfTool(tool))} needs ${need}${waiver ? `, unless ${waiver}` : ''}.`;
  }
  if (!require) return `Applies only when ${when}.`;
  return when ? `When ${when}, require that ${require}.` : `Require that ${require}.`;
}

/** Shows one check of a rule, with the values that decided it. */
export function RuleCheck({ check }: { check: Check }): ReactNode {
  const sentence = useDocument(({ document }) => describe(document, check));
  const [Icon, verdict, colour] = !check.holds
    ? [ShieldX, 'Broken', 'text-danger']
    : check.applies
      ? [ShieldCheck, 'Holds', 'text-ok']
      : [ShieldMinus, check.rule.includes('approval:') ? 'Waived' : 'Does not apply', 'text-faint'];
  return (
    <div className={cx('flex gap-2 text-xs', !check.holds && 'rounded-md bg-danger-soft p-2')}>
      <Icon aria-hidden size={14} className={cx('mt-px shrink-0', colour)} />
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <p className="flex justify-between gap-2">
          <span className="font-medium wrap-anywhere">{sentence}</span>
          <span className={cx('shrink-0 font-medium', colour)}>{verdict}</span>
        </p>
        {check.tested.map((test) => (
          <Condition key={test.name} onlyWhy test={test} at={check.node} />
        ))}
        {check.message && <p className="text-muted wrap-anywhere">{check.message}</p>}
      </div>
    </div>
  );
}
