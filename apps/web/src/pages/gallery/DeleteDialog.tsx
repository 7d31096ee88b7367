import type { ReactNode } from 'react';
import { deleteGraph } from '../../api/graphs.ts';
import { draftsOf, dropDraft } from '../../common/files/drafts.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import type { GraphDialogProps } from './graph-actions.ts';

export function DeleteDialog({ graph, name, onClose, onChanged }: GraphDialogProps): ReactNode {
  async function remove(): Promise<void> {
    await deleteGraph(graph.id);
    for (const { key } of draftsOf(graph.id)) dropDraft(key);
    onChanged();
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
