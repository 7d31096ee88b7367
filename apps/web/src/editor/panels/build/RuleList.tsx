import { describeRule } from '@interlock/engine';
import type { ReactNode } from 'react';
import { RuleSentence } from '../../../common/rules/RuleSentence.tsx';
import { useGraph } from '../../session/hooks.ts';
import { VerdictOf } from '../../widgets/rules/VerdictBadge.tsx';
import { DefinitionList } from './DefinitionList.tsx';

export function RuleList(): ReactNode {
  const graph = useGraph();
  const rows = (graph.rules ?? []).map((rule) => ({
    name: rule.id,
    aside: <VerdictOf id={rule.id} />,
    summary: <RuleSentence words={describeRule(rule, graph)} />,
  }));
  return (
    <DefinitionList
      type="rule"
      title="Rules"
      empty="What must always hold. A run that would break one is blocked."
      rows={rows}
    />
  );
}
