import { titleOfNode } from '@interlock/shared';
import { ChevronRight, Download, Ellipsis, PanelLeft, PanelRight, Redo2, Search, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { AccountMenu } from '../common/account/AccountMenu.tsx';
import { useCan } from '../common/account/account.ts';
import { keysLabel } from '../common/keys.ts';
import { Link } from '../common/navigation/Link.tsx';
import { usePreferences } from '../common/preferences.ts';
import { Button } from '../ui/Button.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { leaveSpecialist } from './canvas/specialists.ts';
import { COMMANDS, type CommandName } from './commands/commands.ts';
import { PublishButtons } from './panels/publishing/PublishButtons.tsx';
import { ProofSummary } from './panels/rules/ProofSummary.tsx';
import { RunButton } from './panels/run/RunButton.tsx';
import { SaveStatus } from './panels/saving/SaveStatus.tsx';
import { SimulateButton } from './panels/simulator/SimulateButton.tsx';
import { useDocument, useOpenSpecialist, useSession, useView } from './session/hooks.ts';

export function TopBar(): ReactNode {
  const session = useSession();
  const canEdit = useCan('edit');
  const canUndo = useDocument(({ undoSteps }) => undoSteps.length > 0);
  const canRedo = useDocument(({ redoSteps }) => redoSteps.length > 0);
  const isLeftOpen = usePreferences(({ left }) => left.open);
  const isRightOpen = usePreferences(({ right }) => right.open);
  const item = (name: CommandName, separated = false): MenuItem => {
    const { title, icon, keys, run } = COMMANDS[name];
    return { label: title, icon, shortcut: keysLabel(keys?.[0]), onSelect: () => run(session), separated };
  };
  const button = (name: CommandName): { label: string; shortcut?: string; onClick: () => void } => {
    const { label, shortcut, onSelect } = item(name);
    return { label, shortcut, onClick: onSelect };
  };
  return (
    <header className="flex h-11 shrink-0 items-center gap-1 border-b bg-panel px-2">
      <Link
        to="/"
        aria-label="All graphs"
        title="All graphs"
        className="grid size-7 shrink-0 place-items-center rounded-md hover:bg-sunken"
      >
        <img src="/icon.svg" alt="" className="size-5" />
      </Link>
      <IconButton {...button('leftPanel')} icon={PanelLeft} aria-expanded={isLeftOpen} />
      <Breadcrumb />
      <SaveStatus />
      <span className="flex-1" />
      <ProofSummary />
      <IconButton {...button('undo')} icon={Undo2} data-repeats disabled={!canUndo} />
      <IconButton {...button('redo')} icon={Redo2} data-repeats disabled={!canRedo} />
      <Button variant="ghost" icon={Search} onClick={() => COMMANDS.commands.run(session)}>
        Search <kbd className="key">{item('commands').shortcut}</kbd>
      </Button>
      <span className="mx-1 h-4 border-l" />
      <PublishButtons />
      <Menu
        trigger={<Button icon={Download}>Export</Button>}
        items={[
          item('exportJson'),
          item('exportCode'),
          item('exportSvg', true),
          item('exportPng'),
          item('exportMermaid'),
        ]}
      />
      <span className="ml-1 flex gap-2">
        <SimulateButton />
        <RunButton />
      </span>
      <Menu
        trigger={<IconButton label="More" icon={Ellipsis} />}
        items={[
          item('connections'),
          item('schedules'),
          ...(canEdit ? [item('import', true)] : []),
          item('json'),
          item('theme', true),
          item('shortcuts'),
        ]}
      />
      <IconButton {...button('rightPanel')} icon={PanelRight} aria-expanded={isRightOpen} />
      <AccountMenu compact />
    </header>
  );
}

/** Shows the graph's name as an editable box or, inside a subgraph or a specialist, the links that lead back out. */
function Breadcrumb(): ReactNode {
  const session = useSession();
  const name = useDocument(({ document }) => document.name);
  const path = useView((view) => view.path);
  const specialist = useOpenSpecialist();
  const crumbs = [name || 'Untitled graph', ...path, ...(specialist ? [titleOfNode(specialist)] : [])];
  const canEdit = useCan('edit');
  const heading = <h1 className="sr-only">{crumbs.join(' / ')}</h1>;
  if (crumbs.length === 1) {
    return (
      <>
        {heading}
        <input
          aria-label="Graph name"
          placeholder="Untitled graph"
          value={name}
          readOnly={!canEdit}
          className="field-sizing-content h-7 min-w-16 max-w-80 text-ellipsis rounded-md px-1.5 font-semibold hover:bg-sunken"
          onChange={({ target }) =>
            session.document.editRoot((root) => ({ ...root, name: target.value }), { coalesce: 'name' })
          }
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      </>
    );
  }
  return (
    <nav aria-label="Subgraphs entered" className="flex min-w-0 items-center">
      {heading}
      {[...crumbs.slice(0, -1).entries()].map(([depth, crumb]) => (
        <Fragment key={depth}>
          <button
            type="button"
            className="h-7 truncate rounded-md px-1.5 text-muted hover:bg-sunken"
            onClick={() =>
              depth === path.length ? leaveSpecialist(session) : session.view.enterPath(path.slice(0, depth))
            }
          >
            {crumb}
          </button>
          <ChevronRight aria-hidden size={13} className="shrink-0 text-faint" />
        </Fragment>
      ))}
      <span aria-current="page" className="truncate px-1.5 font-semibold">
        {crumbs.at(-1)}
      </span>
    </nav>
  );
}
