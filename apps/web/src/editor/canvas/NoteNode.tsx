import type { NodeProps } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { useCan } from '../../common/account/account.ts';
import { noteLines } from '../../common/drawing/scene.ts';
import { changeNote } from '../../document/notes.ts';
import { useCanvas, useSession } from '../session/hooks.ts';
import type { NoteElement } from './elements.ts';

function focusAtEnd(box: HTMLTextAreaElement | null): void {
  // Waiting for a frame lets the picker that created the note give the focus back first.
  requestAnimationFrame(() => {
    box?.focus({ preventScroll: true });
    box?.setSelectionRange(box.value.length, box.value.length);
  });
}

export const NoteNode = memo(function NoteNode({ id, data: { text, index } }: NodeProps<NoteElement>): ReactNode {
  const session = useSession();
  const isEditing = useCanvas(({ editingNote }) => editingNote === index);
  const canEdit = useCan('edit');
  if (!isEditing || !canEdit)
    return (
      <div className="note">
        {noteLines({ text }).join('\n') || <span className="text-muted">Double-click to write</span>}
      </div>
    );
  return (
    <textarea
      ref={focusAtEnd}
      aria-label="Note"
      placeholder="Write a note"
      className="note nodrag nowheel"
      defaultValue={text}
      onChange={({ target }) =>
        session.document.edit((graph) => changeNote(graph, index, { text: target.value }), { coalesce: id })
      }
      onKeyDown={({ key }) => key === 'Escape' && session.viewport.focusCanvas(id)}
      onBlur={() => session.canvas.editNote(undefined)}
    />
  );
});
