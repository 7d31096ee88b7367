import { exportService, exportTypes, type Plan } from '@interlock/engine';
import { Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { download } from '../../../common/files/download.ts';
import { Button } from '../../../ui/Button.tsx';
import { copyText } from '../../../ui/copy-text.ts';
import { cx } from '../../../ui/cx.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { downloadGraph, fileStem } from '../../commands/export.ts';
import { useAnalysis, useSession } from '../../session/hooks.ts';

const TITLE = 'Run it in your service';
const TABS = [
  { value: 'javascript', label: 'JavaScript' },
  { value: 'typescript', label: 'TypeScript' },
  { value: 'types', label: 'Types' },
] as const;
type Tab = (typeof TABS)[number]['value'];

function sourceFile(plan: Plan, stem: string, tab: Tab): { name: string; code: string } {
  const graph = `${stem}.json`;
  if (tab === 'types') return { name: `${stem}.types.ts`, code: exportTypes(plan) };
  if (tab === 'javascript') return { name: 'service.mjs', code: exportService(plan, { graph }) };
  return { name: 'service.ts', code: exportService(plan, { graph, types: `./${stem}.types.js` }) };
}

/** Shows code that runs the open graph with the library, to copy or to save. */
export function CodeDialog(): ReactNode {
  const session = useSession();
  const { plan } = useAnalysis();
  if (plan) return <Code plan={plan} />;
  return (
    <Dialog
      title={TITLE}
      description="A graph with errors cannot run, so there is no code for it yet. Problems lists what to mend."
      onClose={session.dialog.close}
      footer={<Button onClick={session.dialog.close}>Done</Button>}
    />
  );
}

function Code({ plan }: { plan: Plan }): ReactNode {
  const session = useSession();
  const [tab, setTab] = useState<Tab>('javascript');
  const stem = fileStem([plan.graph.name]);
  const { name, code } = useMemo(() => sourceFile(plan, stem, tab), [plan, stem, tab]);
  return (
    <Dialog
      wide
      title={TITLE}
      description="Save the graph in a project that has the Interlock package, paste this code, and fill in each tool’s function. TypeScript also needs the types."
      onClose={session.dialog.close}
      footer={
        <>
          <Button onClick={session.dialog.close}>Done</Button>
          <Button variant="primary" icon={Download} onClick={() => downloadGraph(session, 'json')}>
            Download the graph
          </Button>
        </>
      }
    >
      <Tabs
        label="Code"
        tabs={TABS}
        value={tab}
        onChange={setTab}
        className="h-[55vh] overflow-hidden rounded-lg border border-line"
        actions={
          <>
            <span className="truncate font-mono text-muted text-xs">{name}</span>
            <Button size="sm" variant="ghost" icon={Download} onClick={() => download(name, new Blob([code]))}>
              Save
            </Button>
            <Button size="sm" icon={Copy} onClick={() => copyText(code)}>
              Copy
            </Button>
          </>
        }
      >
        <pre key={tab} className="min-h-full bg-sunken p-3 font-mono text-xs leading-5">
          {[...code.split(/(?<=\n)/).entries()].map(([number, line]) => (
            <Line key={number} text={line} />
          ))}
        </pre>
      </Tabs>
    </Dialog>
  );
}

/** Shows a line of code. A long line wraps at its own indentation, and a comment is muted. */
function Line({ text }: { text: string }): ReactNode {
  const hanging = text.length - text.trimStart().length + 4;
  return (
    <span
      className={cx('block whitespace-pre-wrap wrap-anywhere', /^\s*\/[/*]/.test(text) && 'text-muted')}
      style={{ paddingLeft: `${hanging}ch`, textIndent: `-${hanging}ch` }}
    >
      {text}
    </span>
  );
}
