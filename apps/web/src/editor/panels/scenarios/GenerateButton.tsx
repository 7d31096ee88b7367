import type { CoverReport, Scenario } from '@interlock/shared';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { coverDocument } from '../../../api/proofs.ts';
import { counted } from '../../../common/drawing/describe.ts';
import { Button } from '../../../ui/Button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useAnalysis } from '../../session/analysis.ts';
import { useDocument } from '../../session/document.ts';
import { editScenarios } from '../../session/scenario-edits.ts';
import { toastWithUndo } from '../inspector/form/edits.ts';

const scriptOf = ({ input = {}, replies = {} }: Scenario): string => JSON.stringify([input, replies]);

/** A scenario that is there already stays as it is: its expectations may be the designer's. */
function add({ scenarios, missed, caveat }: CoverReport): void {
  const present = useDocument.getState().document.scenarios ?? [];
  const known = new Set(present.flatMap((scenario) => [scenario.name, scriptOf(scenario)]));
  const fresh = scenarios.filter((scenario) => !known.has(scenario.name) && !known.has(scriptOf(scenario)));
  const untaken =
    missed.length > 0 && `No way was found to take ${counted(missed.length, 'port')}, such as ${missed[0]}.`;
  const told = (news: string): string => [news, untaken, caveat].filter(Boolean).join(' ');
  if (fresh.length === 0) {
    toast(told('There are no scenarios to add.'));
    return;
  }
  editScenarios((before) => [...before, ...fresh]);
  toastWithUndo(told(`Added ${counted(fresh.length, 'scenario')}.`));
}

/** An edit while the solver works starts it again, so that what is added fits the graph as it is. */
export function GenerateButton(): ReactNode {
  const { plan } = useAnalysis();
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    if (!isWanted || !plan) return;
    const overtaken = new AbortController();
    const finish = (act: () => void): void => {
      if (overtaken.signal.aborted) return;
      setWanted(false);
      act();
    };
    coverDocument(useDocument.getState().document, overtaken.signal).then(
      (report) => finish(() => add(report)),
      (error: Error) => finish(() => toast(error.message)),
    );
    return () => overtaken.abort();
  }, [isWanted, plan]);
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={Sparkles}
      title="Add scenarios that take every port, with values on both sides of each threshold"
      disabled={!plan || isWanted}
      onClick={() => setWanted(true)}
    >
      {isWanted ? 'Generating…' : 'Generate scenarios'}
    </Button>
  );
}
