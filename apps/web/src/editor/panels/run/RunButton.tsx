import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '../../../common/account/account.ts';
import { sentenceCase } from '../../../common/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { currentRefusedText, describeRefusal } from '../../../ui/unsaved-text.ts';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { useIsInDoubt, useNextRun } from './mode.ts';

/**
 * Opens the Run panel, unless a box holds refused text. The panel would hide that box, and run the graph with a
 * different value.
 */
function openRunPanel(session: Session): void {
  const refused = currentRefusedText();
  if (refused) {
    toast(`The graph cannot run yet. ${describeRefusal(refused)}`);
    refused.box.current?.focus();
  } else session.view.showSidePanel('run');
}

export function RunButton(): ReactNode {
  const session = useSession();
  const { mode } = useNextRun();
  const isInDoubt = useIsInDoubt();
  const canRun = useCan('run');
  if (!canRun) return null;
  return (
    <Button variant={isInDoubt ? 'secondary' : 'primary'} icon={Play} onClick={() => openRunPanel(session)}>
      Run <span className="rounded border border-current/40 px-1 text-2xs leading-3.5">{sentenceCase(mode)}</span>
    </Button>
  );
}
