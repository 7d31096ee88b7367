import { type ReactNode, useRef, useState } from 'react';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { type GraphDialogProps, renameGraph } from './graph-actions.ts';

export function RenameDialog({ graph, name, onClose, onChanged }: GraphDialogProps): ReactNode {
  const [text, setText] = useState(name);
  const lastSeen = useRef(graph.name);
  async function rename(): Promise<void> {
    const wanted = text.trim();
    if (!wanted) throw new Error('Give the graph a name.');
    lastSeen.current = await renameGraph(graph.id, lastSeen.current, wanted);
    onChanged();
    if (lastSeen.current !== wanted) {
      throw new Error(`Someone has just renamed it to “${lastSeen.current}”. Press Rename again to replace that name.`);
    }
  }
  return (
    <FormDialog title={`Rename “${name}”`} action="Rename" onSubmit={rename} onClose={onClose}>
      <Field label="Name">
        <TextInput value={text} onChange={setText} />
      </Field>
    </FormDialog>
  );
}
