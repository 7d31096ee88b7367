import type { SavedGraph } from '@interlock/shared';
import type { ReactNode } from 'react';
import { deleteGraph } from '../../api/graphs.ts';
import { draftsOf, dropDraft } from '../../common/files/drafts.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';

interface DeleteDialogProps {
  graph: SavedGraph;
  name: string;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ graph, name, onClose, onDeleted }: DeleteDialogProps): ReactNode {
  async function remove(): Promise<void> {
    await deleteGraph(graph.id);
    for (const { key } of draftsOf(graph.id)) dropDraft(key);
    onDeleted();
  }
  return (
    <FormDialog
      title={`Delete “${name}”?`}
      description={`${graph.live ? `Services can no longer run version ${graph.live.version}. ` : ''}This cannot be undone. The records of its runs are kept.`}
      action="Delete"
      danger
      onSubmit={remove}
      onClose={onClose}
    />
  );
}
