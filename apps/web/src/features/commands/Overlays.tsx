import type { ReactNode } from 'react';
import { useOverlay } from '../../state/overlay.ts';
import { onDemand } from '../../ui/on-demand.tsx';

const CodeDialog = onDemand(async () => (await import('../files/CodeDialog.tsx')).CodeDialog);
const CommandPalette = onDemand(async () => (await import('./CommandPalette.tsx')).CommandPalette);
const ConflictDialog = onDemand(async () => (await import('../saving/ConflictDialog.tsx')).ConflictDialog);
const ConnectionsDialog = onDemand(
  async () => (await import('../connections/ConnectionsDialog.tsx')).ConnectionsDialog,
);
const HistoryDialog = onDemand(async () => (await import('../history/HistoryDialog.tsx')).HistoryDialog);
const ImportToolsDialog = onDemand(
  async () => (await import('../connections/ImportToolsDialog.tsx')).ImportToolsDialog,
);
const JsonDialog = onDemand(async () => (await import('../files/JsonDialog.tsx')).JsonDialog);
const NodePicker = onDemand(async () => (await import('./WiringPickers.tsx')).NodePicker);
const PortPicker = onDemand(async () => (await import('./WiringPickers.tsx')).PortPicker);
const PublishDialog = onDemand(async () => (await import('../publishing/PublishDialog.tsx')).PublishDialog);
const Shortcuts = onDemand(async () => (await import('./Shortcuts.tsx')).Shortcuts);

export function Overlays(): ReactNode {
  const overlay = useOverlay((state) => state.overlay);
  switch (overlay?.type) {
    case undefined:
      return null;
    case 'node':
      return <NodePicker at={overlay.at} exit={overlay.exit} />;
    case 'port':
      return <PortPicker node={overlay.node} />;
    case 'commands':
    case 'search':
      return <CommandPalette withCommands={overlay.type === 'commands'} />;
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
