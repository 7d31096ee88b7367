import type { SavedGraph } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../../../api/client.ts';
import { getGraph } from '../../../api/graphs.ts';
import { createAndOpen } from '../../../common/files/create.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';

async function saveCopy(session: Session): Promise<void> {
  const document = session.document.root;
  if (await createAndOpen({ ...document, name: `${document.name} (copy)` })) session.saving.discardEdits();
}

/** Asks what to do when the server has a newer revision than the one that this tab's edits are based on. */
export function ConflictDialog(): ReactNode {
  const session = useSession();
  const id = session.graphId;
  const { data: latest, error } = useQuery({
    queryKey: ['latest', id],
    queryFn: () => getGraph(id),
    gcTime: 0,
    retry: false,
  });
  const isDeleted = error instanceof ApiError && error.status === 404;
  const resolveBy = (how: (latest: SavedGraph) => void) => (): void => {
    if (latest) how(latest);
    session.dialog.close();
  };
  return (
    <Dialog
      title={isDeleted ? 'This graph was deleted somewhere else' : 'This graph was changed somewhere else'}
      description={
        isDeleted
          ? 'Your edits are still here. Save them as a new graph to keep them.'
          : 'Another tab or person saved it after you opened it. Nothing has been overwritten, and your edits are kept in this browser until you choose.'
      }
      onClose={session.dialog.close}
      footer={
        <>
          {!isDeleted && (
            <>
              <Button disabled={!latest} onClick={resolveBy(session.saving.takeTheirs)}>
                Use theirs
              </Button>
              <Button disabled={!latest} onClick={resolveBy(session.saving.saveOver)}>
                Replace with mine
              </Button>
            </>
          )}
          <Button variant="primary" autoFocus onClick={() => saveCopy(session)}>
            Save mine as a copy
          </Button>
        </>
      }
    />
  );
}
