import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument } from '../../session/document.ts';
import { openLatestRevision } from '../../session/open-latest.ts';

/** Why the draft on screen was not run. It goes once this tab has caught up with revision `latest`. */
export function OutdatedRun({ latest }: { latest: number }): ReactNode {
  const shown = useDocument(({ revision }) => revision);
  const { mutate, error, isPending } = useMutation({ mutationFn: openLatestRevision });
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
