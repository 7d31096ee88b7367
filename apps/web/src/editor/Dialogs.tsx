import type { ReactNode } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import { useSession, useStore } from './session/hooks.ts';

const CodeDialog = onDemand(async () => (await import('./panels/files/CodeDialog.tsx')).CodeDialog);
const CommandPalette = onDemand(async () => (await import('./commands/CommandPalette.tsx')).CommandPalette);
const ConflictDialog = onDemand(async () => (await import('./panels/saving/ConflictDialog.tsx')).ConflictDialog);
const ConnectionsDialog = onDemand(
  async () => (await import('./panels/connections/ConnectionsDialog.tsx')).ConnectionsDialog,
);
const HistoryDialog = onDemand(async () => (await import('./panels/history/HistoryDialog.tsx')).HistoryDialog);
const ImportToolsDialog = onDemand(
  async () => (await import('./panels/connections/ImportToolsDialog.tsx')).ImportToolsDialog,
);
const JsonDialog = onDemand(async () => (await import('./panels/files/JsonDialog.tsx')).JsonDialog);
const NodePicker = onDemand(async () => (await import('./commands/WiringPickers.tsx')).NodePicker);
const PortPicker = onDemand(async () => (await import('./commands/WiringPickers.tsx')).PortPicker);
const PublishDialog = onDemand(async () => (await import('./panels/publishing/PublishDialog.tsx')).PublishDialog);
const Shortcuts = onDemand(async () => (await import('./commands/Shortcuts.tsx')).Shortcuts);

export function Dialogs(): ReactNode {
  const session = useSession();
  const dialog = useStore(session.dialog, ({ shown }) => shown);
  switch (dialog?.type) {
    case undefined:
      return null;
    case 'node':
      return <NodePicker at={dialog.at} exit={dialog.exit} />;
    case 'port':
      return <PortPicker node={dialog.node} />;
    case 'commands':
    case 'search':
      return <CommandPalette withCommands={dialog.type === 'commands'} />;
    case 'shortcuts':
      return <Shortcuts />;
    case 'json':
      return <JsonDialog />;
    case 'code':
      return <CodeDialog />;
    case 'connections':
      return <ConnectionsDialog />;
    case 'import-tools':
      return <ImportToolsDialog />;
    case 'history':
      return <HistoryDialog />;
    case 'publish':
      return <PublishDialog />;
    case 'conflict':
      return <ConflictDialog />;
  }
}
