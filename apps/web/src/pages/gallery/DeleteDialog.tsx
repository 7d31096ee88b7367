import type { SavedGraph } from '@interlock/shared';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { deleteGraph } from '../../api/graphs.ts';
import { draftsOf, dropDraft } from '../../common/files/drafts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

const _WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
interface DeleteDialogProps {
  graph: SavedGraph;
  name: string;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ graph, name, onClose, onDeleted }: DeleteDialogProps): ReactNode {
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => deleteGraph(graph.id),
    onSuccess: () => {
      for (const { key } of draftsOf(graph.id)) dropDraft(key);
      onDeleted();
      onClose();
    },
  });
  return (
    <Dialog
      title={`Delete “${name}”?`}
      description={`${graph.live ? `Services can no longer run version ${graph.live.version}. ` : ''}This cannot be undone. The records of its runs are kept.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" disabled={isPending} onClick={() => mutate()}>
            Delete
          </Button>
        </>
      }
    >
      {error && (
        <p role="alert" className="text-danger">
          {error.message}
        </p>
      )}
    </Dialog>
  );
}
