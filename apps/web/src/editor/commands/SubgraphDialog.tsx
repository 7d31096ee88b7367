import { type ReactNode, useState } from 'react';
import { makeSubgraph } from '../../document/extract/make-subgraph.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { showAdded } from '../canvas/actions.ts';
import { useSession } from '../session/hooks.ts';

/** Asks for the name of a subgraph that is to be made of the selection, or says why none can be made. */
export function SubgraphDialog(): ReactNode {
  const session = useSession();
  const { document, dialog, view } = session;
  const [label, setLabel] = useState('');
  const attempt = (): ReturnType<typeof makeSubgraph> =>
    makeSubgraph(document.place, view.state.selection.nodes, label.trim());
  const [trial] = useState(attempt);

  async function make(): Promise<void> {
    const made = attempt();
    if ('problem' in made) throw new Error(made.problem);
    document.editRoot(() => made.root);
    showAdded(session, made.id);
    document.offerUndo('Made a subgraph. Double-click its card to go inside.');
  }

  if ('problem' in trial) {
    const footer = <Button onClick={dialog.close}>Change the selection</Button>;
    return (
      <Dialog
        title="This cannot become a subgraph"
        description={trial.problem}
        footer={footer}
        onClose={dialog.close}
      />
    );
  }
  return (
    <FormDialog
      title="Make a subgraph"
      description="The selected steps become one card. Their tools and rules move with them, and runs go on as before."
      action="Make the subgraph"
      onSubmit={make}
      onClose={dialog.close}
    >
      <Field label="Name">
        <TextInput required value={label} onChange={setLabel} placeholder="What these steps do" />
      </Field>
    </FormDialog>
  );
}
