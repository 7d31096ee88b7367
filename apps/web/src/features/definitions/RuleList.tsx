import { describeRule } from '@interlock/engine';
import type { ReactNode } from 'react';
import { useGraph } from '../../state/document.ts';
import { RuleSentence } from '../proof/RuleSentence.tsx';
import { VerdictOf } from '../proof/VerdictBadge.tsx';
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
