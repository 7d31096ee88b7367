import { describeCondition, explainTest } from '@interlock/engine';
import { locate, type Test } from '@interlock/shared';
import type { ReactNode } from 'react';
import { grouped } from '../../../common/digits.ts';
import { useDocument } from '../../session/hooks.ts';

interface ConditionProps {
  test: Test;
  /** The path of the node at which it was tested. */
  at: string;
  /** Leaves out what the condition asks, where a sentence nearby says that already. */
  onlyWhy?: boolean;
}

/** Shows what a condition asks, and what was so in this run. */
export function Condition({ test, at, onlyWhy }: ConditionProps): ReactNode {
  const graph = useDocument(({ document }) => locate(document, at)?.graph ?? document);
  const asked = describeCondition(test.expression, graph, { number: grouped });
  const found = explainTest(test, graph, { number: grouped });
  return (
    <>
      {!onlyWhy && !test.holds && <p className="text-muted text-xs wrap-anywhere">Only if {asked}.</p>}
      <p className="text-ink text-xs wrap-anywhere">Here {found}.</p>
    </>
  );
}
