import { exportScenariosCsv, importScenariosCsv } from '@interlock/engine';
import { LIMITS } from '@interlock/shared';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Message } from '../../../ui/Field.tsx';
import { toast } from '../../../ui/toast.tsx';
import { downloadAs } from '../../commands/export.ts';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { merged } from './edits.ts';

/** Imports scenarios from a file. If the file has problems, it returns them and changes nothing. */
async function importFile(session: Session, file: File): Promise<string[]> {
  const text = await file.slice(0, LIMITS.bytes + 1024).text();
  const document = session.document.root;
  const { scenarios, problems } = importScenariosCsv(text, document);
  if (problems.length > 0) return problems;
  if (scenarios.length === 0) return ['There are no rows below the headers.'];

  const before = document.scenarios ?? [];
  const after = merged(before, scenarios);
  session.document.editScenarios(() => after);
  const added = after.length - before.length;
  toast(`Imported ${file.name}: ${added} added, ${scenarios.length - added} replaced by name.`, { tone: 'ok' });
  return [];
}

function exportFile(session: Session): void {
  const document = session.document.root;
  downloadAs(new Blob([exportScenariosCsv(document)], { type: 'text/csv' }), [document.name, 'scenarios'], 'csv');
}

export function CsvButtons(): ReactNode {
  const session = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<{ name: string; problems: string[] }>();
  const dismiss = (): void => setRefusal(undefined);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const problems = await importFile(session, file).catch((error: Error) => [error.message]);
    if (problems.length > 0) setRefusal({ name: file.name, problems });
    // Clearing the input lets the user choose the same file again after fixing it.
    input.value = '';
  }

  return (
    <>
      <input ref={picker} type="file" accept=".csv,.tsv,.txt" hidden onChange={({ target }) => take(target)} />
      <Allowed to="edit">
        <Button size="sm" variant="ghost" icon={Upload} onClick={() => picker.current?.click()}>
          Import CSV
        </Button>
      </Allowed>
      <Button size="sm" variant="ghost" icon={Download} onClick={() => exportFile(session)}>
        Export CSV
      </Button>
      {refusal && (
        <Dialog
          title={`${refusal.name} was not imported`}
          description="Your scenarios are unchanged. Mend the file and import it again."
          onClose={dismiss}
          footer={<Button onClick={dismiss}>OK</Button>}
        >
          <div className="flex flex-col gap-2">
            {refusal.problems.map((problem) => (
              <Message key={problem} tone="error">
                {problem}
              </Message>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
