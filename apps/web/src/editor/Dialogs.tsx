import type { ReactNode } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import { useSession, useStore } from './session/hooks.ts';

const CommandPalette = onDemand(async () => (await import('./commands/CommandPalette.tsx')).CommandPalette);
const NodePicker = onDemand(async () => (await import('./commands/WiringPickers.tsx')).NodePicker);
const PortPicker = onDemand(async () => (await import('./commands/WiringPickers.tsx')).PortPicker);
const PatternDialog = onDemand(async () => (await import('./commands/PatternDialog.tsx')).PatternDialog);
const CanvasMenu = onDemand(async () => (await import('./commands/CanvasMenu.tsx')).CanvasMenu);

const WITHOUT_PROPS = {
  code: onDemand(async () => (await import('./panels/files/CodeDialog.tsx')).CodeDialog),
  connections: onDemand(async () => (await import('./panels/connections/ConnectionsDialog.tsx')).ConnectionsDialog),
  history: onDemand(async () => (await import('./panels/history/HistoryDialog.tsx')).HistoryDialog),
  'import-tools': onDemand(async () => (await import('./panels/connections/ImportToolsDialog.tsx')).ImportToolsDialog),
  json: onDemand(async () => (await import('./panels/files/JsonDialog.tsx')).JsonDialog),
  publish: onDemand(async () => (await import('./panels/publishing/PublishDialog.tsx')).PublishDialog),
  schedules: onDemand(async () => (await import('./panels/schedules/SchedulesDialog.tsx')).SchedulesDialog),
  shortcuts: onDemand(async () => (await import('./commands/Shortcuts.tsx')).Shortcuts),
  subgraph: onDemand(async () => (await import('./commands/SubgraphDialog.tsx')).SubgraphDialog),
};

export function Dialogs(): ReactNode {
  const { shown } = useStore(useSession().dialog);
  if (!shown) return null;
  if (shown.type === 'node') return <NodePicker at={shown.at} exit={shown.exit} />;
  if (shown.type === 'port') return <PortPicker node={shown.node} />;
  if (shown.type === 'pattern') return <PatternDialog pattern={shown.pattern} exit={shown.exit} />;
  if (shown.type === 'menu') return <CanvasMenu key={JSON.stringify(shown.pointer)} pointer={shown.pointer} />;
  if (shown.type === 'commands' || shown.type === 'search') {
    return <CommandPalette withCommands={shown.type === 'commands'} />;
  }
  const Dialog = WITHOUT_PROPS[shown.type];
  return <Dialog />;
}
