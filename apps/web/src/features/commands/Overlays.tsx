import type { ReactNode } from 'react';
import { useOverlay } from '../../state/overlay.ts';
import { ConnectionsDialog } from '../connections/ConnectionsDialog.tsx';
import { ImportToolsDialog } from '../connections/ImportToolsDialog.tsx';
import { JsonDialog } from '../files/JsonDialog.tsx';
import { ConflictDialog } from '../saving/ConflictDialog.tsx';
import { CommandPalette } from './CommandPalette.tsx';
import { Shortcuts } from './Shortcuts.tsx';
import { NodePicker, PortPicker } from './WiringPickers.tsx';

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
    case 'connections':
      return <ConnectionsDialog />;
    case 'import-tools':
      return <ImportToolsDialog />;
    case 'conflict':
      return <ConflictDialog />;
  }
}
