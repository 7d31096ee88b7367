import {
  Check,
  CloudOff,
  Eye,
  LayoutTemplate,
  LoaderCircle,
  type LucideIcon,
  Pencil,
  TriangleAlert,
} from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useCan } from '../../../common/account/account.ts';
import { announce } from '../../../common/announce.ts';
import { beforeReload } from '../../../common/reload.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { cx } from '../../../ui/cx.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { describeRefusal, type UnsavedText, useUnsavedText } from '../../../ui/unsaved-text.ts';
import { useSaving, useSession } from '../../session/hooks.ts';
import type { SaveState } from '../../session/saving.ts';

const ConflictDialog = onDemand(async () => (await import('./ConflictDialog.tsx')).ConflictDialog);

const STATES: Record<SaveState, { icon: LucideIcon; text: string; tone: string }> = {
  saved: { icon: Check, text: 'Saved', tone: 'text-faint' },
  saving: { icon: LoaderCircle, text: 'Saving…', tone: 'text-faint' },
  offline: { icon: CloudOff, text: 'Server unreachable.', tone: 'bg-warn-soft text-warn' },
  conflict: { icon: TriangleAlert, text: 'Not saved.', tone: 'bg-danger-soft text-danger' },
  refused: { icon: TriangleAlert, text: 'Not saved.', tone: 'bg-danger-soft text-danger' },
};

export function SaveStatus(): ReactNode {
  const session = useSession();
  const state = useSaving(({ status }) => status);
  const canEdit = useCan('edit');
  const problem = useSaving((saving) => saving.problem);
  const isTemplate = useSaving(({ revision }) => revision === 0);
  const unsaved = useUnsavedText();
  const { icon: Icon, text, tone } = STATES[state];
  const whileOffline = session.saving.hasUnkeptEdits()
    ? 'Keep this tab open, or export.'
    : 'Edits are kept in this browser.';
  const words =
    state === 'saved' || state === 'saving' ? text : `${text} ${state === 'offline' ? whileOffline : problem}`;

  useEffect(() => {
    if (state !== 'saved' && state !== 'saving') announce(words);
  }, [state, words]);
  useEffect(() => {
    const warnOfLoss = (event: BeforeUnloadEvent): void => {
      if (session.saving.hasUnkeptEdits()) event.preventDefault();
    };
    window.addEventListener('beforeunload', warnOfLoss);
    beforeReload.add(session.saving.saveEdits);
    return () => {
      window.removeEventListener('beforeunload', warnOfLoss);
      beforeReload.delete(session.saving.saveEdits);
    };
  }, [session]);

  if (!canEdit && state === 'saved') return <Badge icon={Eye}>View only</Badge>;
  if (unsaved && (state === 'saved' || state === 'saving')) return <UnsavedBox unsaved={unsaved} />;
  if (isTemplate && state === 'saved') {
    return (
      <span data-testid="save-state" title="It is saved as a graph of your own when you change it or run it.">
        <Badge icon={LayoutTemplate}>Template</Badge>
      </span>
    );
  }
  return (
    <>
      <span
        data-testid="save-state"
        title={words}
        className={cx('flex h-6 min-w-0 items-center gap-1 rounded-md px-1.5 text-xs', tone)}
      >
        <Icon aria-hidden size={13} className="shrink-0" />
        <span className="truncate">{words}</span>
      </span>
      {state === 'conflict' && <Conflict />}
    </>
  );
}

function Conflict(): ReactNode {
  const [shown, setShown] = useState<'unasked' | 'asked' | 'closed'>('unasked');
  return (
    <>
      <Button size="sm" onClick={() => setShown('asked')}>
        Choose…
      </Button>
      {shown !== 'closed' && <ConflictDialog isAsked={shown === 'asked'} onClose={() => setShown('closed')} />}
    </>
  );
}

/** Replaces "Saved" while an input shows text that the graph does not hold. Clicking it goes to that input. */
function UnsavedBox({ unsaved }: { unsaved: UnsavedText }): ReactNode {
  const { icon: Icon, tone } = unsaved.problem ? STATES.refused : { icon: Pencil, tone: 'text-muted' };
  const words = unsaved.problem ? `Not saved. ${describeRefusal(unsaved)}` : unsaved.prompt;
  return (
    <button
      type="button"
      data-testid="save-state"
      title={words}
      className={cx('flex h-6 min-w-0 items-center gap-1 rounded-md px-1.5 text-xs', tone)}
      onClick={() => unsaved.box.current?.focus()}
    >
      <Icon aria-hidden size={13} className="shrink-0" />
      <span className="truncate">{words}</span>
    </button>
  );
}
