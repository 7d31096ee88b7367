import type { SavedGraph } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { ApiError } from '../../../api/client.ts';
import { getGraph } from '../../../api/graphs.ts';
import { createAndOpen } from '../../../common/files/create.ts';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';

async function saveCopy(session: Session): Promise<void> {
  const document = session.document.root;
  if (await createAndOpen({ ...document, name: `${document.name} (copy)` })) session.saving.discardEdits();
}

interface ConflictDialogProps {
  /** True if the user asked for the dialog, which only then takes the focus. */
  isAsked: boolean;
  onClose: () => void;
}

/**
 * Asks what to do when the server has a newer revision than the one that this tab's edits are based on. It opens by
 * itself, perhaps in the middle of a word, so it is not modal and leaves the focus where it is.
 */
export function ConflictDialog({ isAsked, onClose }: ConflictDialogProps): ReactNode {
  const session = useSession();
  const id = session.graphId;
  const label = useId();
  const dialog = useRef<HTMLDivElement>(null);
  const { data: latest, error } = useQuery({
    queryKey: ['latest', id],
    queryFn: () => getGraph(id),
    gcTime: 0,
    retry: false,
  });
  useEffect(() => {
    if (isAsked) dialog.current?.focus();
  }, [isAsked]);
  const isDeleted = error instanceof ApiError && error.status === 404;
  const resolveBy = (how: (latest: SavedGraph) => void) => (): void => latest && how(latest);
  return (
    <div
      ref={dialog}
      role="dialog"
      aria-labelledby={label}
      aria-describedby={`${label}why`}
      tabIndex={-1}
      className="popup fixed top-14 left-1/2 z-30 flex w-md max-w-[calc(100vw-2rem)] -translate-x-1/2 flex-col gap-1 rounded-xl border-danger/40 p-4 outline-none"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <h2 id={label} className="pr-8 font-semibold text-[15px]">
        This graph was {isDeleted ? 'deleted' : 'changed'} somewhere else
      </h2>
      <p id={`${label}why`} className="text-muted">
        {isDeleted
          ? 'Your edits are still here. Save them as a new graph to keep them.'
          : 'Another tab or person saved it after you opened it. Nothing has been overwritten, and your edits are kept in this browser until you choose.'}
      </p>
      <div className="mt-2 flex flex-wrap justify-end gap-2">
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
        <Button variant="primary" onClick={() => saveCopy(session)}>
          Save mine as a copy
        </Button>
      </div>
      <IconButton label="Close" icon={X} className="absolute top-3 right-3" onClick={onClose} />
    </div>
  );
}
