import { exportJson } from '@interlock/engine';
import { type ReactNode, useRef, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { useCan } from '../../../common/account/account.ts';
import { readText } from '../../../common/files/import.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EditsGraph, useReportUnsaved } from '../../../ui/unsaved-text.ts';
import { useSession } from '../../session/hooks.ts';

/** Shows the whole document as it would be exported, and lets the user edit it. */
export function JsonDialog(): ReactNode {
  return (
    <EditsGraph value>
      <JsonEditor />
    </EditsGraph>
  );
}

function JsonEditor(): ReactNode {
  const session = useSession();
  const [original] = useState(() => exportJson(session.document.root));
  const [text, setText] = useState(original);
  const [problem, setProblem] = useState<string>();
  const canEdit = useCan('edit');
  const isChanged = text !== original;
  const box = useRef<HTMLTextAreaElement>(null);
  const settle = useReportUnsaved(box, {
    text: isChanged ? text : undefined,
    prompt: 'Apply the JSON to save it',
    whenDropped: 'Your changes to the JSON were not applied.',
  });

  function close(): void {
    settle();
    session.dialog.close();
  }

  function apply(): void {
    const read = readText(text);
    if ('problem' in read) {
      setProblem(read.problem);
      return;
    }
    session.document.editRoot(() => read.document);
    close();
  }

  return (
    <Dialog
      wide
      title="JSON"
      description="The whole graph, as it is exported. Applying a change is one undo step."
      onClose={() => (isChanged ? setProblem('Apply your changes or discard them.') : close())}
      footer={
        <>
          <p role="alert" className="min-w-0 flex-1 self-center whitespace-pre-line text-danger text-xs">
            {problem}
          </p>
          <Button onClick={close}>{isChanged ? 'Discard changes' : 'Done'}</Button>
          <Allowed to="edit">
            <Button variant="primary" disabled={!isChanged} onClick={apply}>
              Apply
            </Button>
          </Allowed>
        </>
      }
    >
      <textarea
        ref={box}
        aria-label="The graph as JSON"
        spellCheck={false}
        wrap="off"
        readOnly={!canEdit}
        className="control block h-[55vh] resize-none py-2 font-mono text-xs"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Dialog>
  );
}
