import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useSaving, useSession } from '../../session/hooks.ts';
import { openLatestRevision } from '../../session/revisions.ts';

/** Explains that the draft was not run because it is out of date. It disappears once this tab has revision `latest`. */
export function OutdatedRun({ latest }: { latest: number }): ReactNode {
  const session = useSession();
  const shown = useSaving(({ revision }) => revision);
  const { mutate, error, isPending } = useMutation({ mutationFn: () => openLatestRevision(session) });
  if (shown >= latest) return null;
  return (
    <Notice tone="danger">
      Nothing was run: this tab shows revision {shown}, but revision {latest} was saved somewhere else. {error?.message}
      <Button size="sm" disabled={isPending} onClick={() => mutate()}>
        Open revision {latest}
      </Button>
    </Notice>
  );
}
