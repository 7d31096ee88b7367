import { mergeScenarios, type ScenarioImport, type ScenarioMerge } from '@interlock/engine';
import { listed } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../common/drawing/describe.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDocument, useSession } from '../../session/hooks.ts';

const MOST_LISTED = 200;

interface ImportDialogProps {
  file: string;
  imported: ScenarioImport;
  onClose: () => void;
}

const countsOf = ({ added, changed, unchanged }: ScenarioMerge): string =>
  `${added.length} added, ${changed.length} changed, ${unchanged.length} unchanged`;

/** Shows what a file would do to the graph's scenarios, and does it only when the user agrees. */
export function ImportDialog({ file, imported: { scenarios, leftOut }, onClose }: ImportDialogProps): ReactNode {
  const session = useSession();
  const document = useDocument((state) => state.document);
  const merge = useMemo(() => mergeScenarios(document, scenarios), [document, scenarios]);
  const { added, changed, unchanged } = merge;
  const changes = added.length + changed.length;

  function apply(): void {
    session.document.editScenarios(() => merge.scenarios);
    session.document.offerUndo(`Imported ${file}: ${countsOf(merge)}.`);
    onClose();
  }

  return (
    <Dialog
      wide={changed.length > 0}
      title={changes > 0 ? `Import ${file}?` : `${file} changes nothing`}
      description={`${countsOf(merge)}. Scenarios that are not in the file stay as they are.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{changes > 0 ? 'Cancel' : 'OK'}</Button>
          {changes > 0 && (
            <Button variant="primary" onClick={apply}>
              Import {counted(changes, 'scenario')}
            </Button>
          )}
        </>
      }
    >
      <div className="flex flex-col gap-3 text-xs">
        {leftOut.length > 0 && (
          <Notice tone="warn">
            Left out the {leftOut.length > 1 ? 'columns' : 'column'} {listed(leftOut.map((header) => `“${header}”`))}.
            To keep a column with its scenarios, start its header with “x-”.
          </Notice>
        )}
        <Group title="Changed" items={changed.map((change) => <Change key={change.name} {...change} />)} isOpen />
        <Group title="Added" items={added} isOpen />
        <Group title="Unchanged" items={unchanged} />
      </div>
    </Dialog>
  );
}

function Group({ title, items, isOpen }: { title: string; items: ReactNode[]; isOpen?: boolean }): ReactNode {
  if (items.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary className="cursor-pointer rounded font-semibold text-muted">
        {title} <span className="font-normal tabular-nums">{items.length}</span>
      </summary>
      <ul className="mt-1.5 divide-y rounded-md border">
        {[...items.slice(0, MOST_LISTED).entries()].map(([index, item]) => (
          <li key={index} className="px-2.5 py-1.5 wrap-anywhere">
            {item}
          </li>
        ))}
        {items.length > MOST_LISTED && (
          <li className="px-2.5 py-1.5 text-muted">and {items.length - MOST_LISTED} more</li>
        )}
      </ul>
    </details>
  );
}

function Change({ name, cells }: ScenarioMerge['changed'][number]): ReactNode {
  const blank = <i className="text-faint">blank</i>;
  return (
    <table className="w-full table-fixed text-left [&_:is(td,th)]:py-0.5 [&_:is(td,th)]:pr-3 [&_:is(td,th)]:align-top">
      <caption className="text-left font-medium">{name}</caption>
      <thead className="text-2xs text-faint">
        <tr className="*:font-normal">
          <th>Column</th>
          <th>Now</th>
          <th>In the file</th>
        </tr>
      </thead>
      <tbody>
        {cells.map(({ header, before, after }) => (
          <tr key={header}>
            <th scope="row" className="font-normal text-muted">
              {header}
            </th>
            <td className="text-muted">{before ?? blank}</td>
            <td>{after ?? blank}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
