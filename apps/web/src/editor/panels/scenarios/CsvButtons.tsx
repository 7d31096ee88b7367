import { exportScenariosCsv, importScenariosCsv, type ScenarioImport } from '@interlock/engine';
import { LIMITS } from '@interlock/shared';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Allowed } from '../../../common/account/Allowed.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Message } from '../../../ui/Field.tsx';
import { downloadAs } from '../../commands/export.ts';
import { useSession } from '../../session/hooks.ts';
import type { Session } from '../../session/session.ts';
import { ImportDialog } from './ImportDialog.tsx';

/** Reads the scenarios in a file. Whatever stops that is among the problems. */
async function readFile(session: Session, file: File): Promise<ScenarioImport> {
  const refusal = (problem: string): ScenarioImport => ({ scenarios: [], problems: [problem], leftOut: [] });
  try {
    const read = importScenariosCsv(await file.slice(0, LIMITS.bytes + 1024).text(), session.document.root);
    return read.scenarios.length + read.problems.length > 0 ? read : refusal('There are no rows below the headers.');
  } catch (error) {
    return refusal((error as Error).message);
  }
}

function exportFile(session: Session): void {
  const document = session.document.root;
  downloadAs(new Blob([exportScenariosCsv(document)], { type: 'text/csv' }), [document.name, 'scenarios'], 'csv');
}

export function CsvButtons(): ReactNode {
  const session = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<ScenarioImport & { name: string }>();
  const dismiss = (): void => setRead(undefined);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setRead({ ...(await readFile(session, file)), name: file.name });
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
      {read?.problems.length === 0 && <ImportDialog file={read.name} imported={read} onClose={dismiss} />}
      {read && read.problems.length > 0 && (
        <Dialog
          title={`${read.name} was not imported`}
          description="Your scenarios are unchanged. Mend the file and import it again."
          onClose={dismiss}
          footer={<Button onClick={dismiss}>OK</Button>}
        >
          <div className="flex flex-col gap-2">
            {read.problems.map((problem) => (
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
