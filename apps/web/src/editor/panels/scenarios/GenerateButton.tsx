import type { CoverReport, Scenario } from '@interlock/shared';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { coverDocument } from '../../../api/proofs.ts';
import { counted } from '../../../common/drawing/describe.ts';
import { Button } from '../../../ui/Button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useAnalysis, useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';

const scriptOf = ({ input = {}, replies = {} }: Scenario): string => JSON.stringify([input, replies]);

/**
 * Adds generated scenarios. An existing scenario is left unchanged, because its author may have edited its
 * expectations.
 */
function add(session: Session, { scenarios, missed, caveat }: CoverReport): void {
  const present = session.document.root.scenarios ?? [];
  const known = new Set(present.flatMap((scenario) => [scenario.name, scriptOf(scenario)]));
  const fresh = scenarios.filter((scenario) => !known.has(scenario.name) && !known.has(scriptOf(scenario)));
  const untaken =
    missed.length > 0 && `No way was found to take ${counted(missed.length, 'port')}, such as ${missed[0]}.`;
  const told = (news: string): string => [news, untaken, caveat].filter(Boolean).join(' ');
  if (fresh.length === 0) {
    toast(told('There are no scenarios to add.'));
    return;
  }
  session.document.editScenarios((before) => [...before, ...fresh]);
  session.document.offerUndo(told(`Added ${counted(fresh.length, 'scenario')}.`));
}

/** Generates scenarios. An edit while the solver is working restarts it, so that the result fits the current graph. */
export function GenerateButton(): ReactNode {
  const session = useSession();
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
    coverDocument(session.document.root, overtaken.signal).then(
      (report) => finish(() => add(session, report)),
      (error: Error) => finish(() => toast(error.message)),
    );
    return () => overtaken.abort();
  }, [session, isWanted, plan]);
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
