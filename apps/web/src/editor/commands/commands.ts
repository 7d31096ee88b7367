import {
  Boxes,
  Braces,
  Cable,
  Code,
  Command as CommandIcon,
  CopyPlus,
  CornerLeftUp,
  FileCode,
  FileImage,
  FileJson,
  History,
  House,
  Image,
  Import,
  Keyboard,
  LayoutDashboard,
  type LucideIcon,
  Map as MapIcon,
  Maximize,
  PanelBottom,
  PanelLeft,
  PanelRight,
  Play,
  Plug,
  Plus,
  Redo2,
  Rocket,
  Scan,
  Search,
  SquareDashed,
  StickyNote,
  SunMoon,
  Trash2,
  Undo2,
  Upload,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { mayNow } from '../../common/account/account.ts';
import { announce } from '../../common/announce.ts';
import { chooseFileToImport } from '../../common/files/importer.ts';
import { navigate } from '../../common/navigation/route.ts';
import { toggleMinimap, togglePanel, toggleTheme } from '../../common/preferences.ts';
import { withTheRest } from '../../ui/on-demand.tsx';
import {
  deleteSelection,
  enterSubgraph,
  hasSelection,
  impliedExit,
  placeNote,
  selectAll,
  subgraphOf,
  tidy,
} from '../canvas/actions.ts';
import { duplicate } from '../canvas/clipboard.ts';
import { useCanvas } from '../session/canvas.ts';
import { showOverlay } from '../session/dialog.ts';
import { redo, undo } from '../session/document.ts';
import { enterPath, useView } from '../session/view.ts';
import { fitGraph, focusCanvas, ZOOM_STEP, zoomBy } from '../session/viewport.ts';
import { enterPanel } from './focus.ts';
import { SIMULATING } from './simulating.ts';

const loadExports = withTheRest(() => import('./export.ts'));

export interface Command {
  title: string;
  icon: LucideIcon;
  /** The first is the one shown. */
  keys?: string[];
  /** Whether there is anything for it to act on now. */
  applies?: () => boolean;
  /** It changes the graph, or makes one. */
  edits?: true;
  run: () => void;
}

export const isAvailable = ({ edits, applies }: Command): boolean =>
  (!edits || mayNow('edit')) && applies?.() !== false;

function onlyNode(): string | undefined {
  const { nodes } = useView.getState().selection;
  return nodes.length === 1 ? nodes[0] : undefined;
}

function portsOfSelected(): string[] {
  const card = useCanvas.getState().scene?.cards.get(onlyNode() ?? '');
  return card ? [...card.ports.map(({ name }) => name), ...card.folded] : [];
}

function connectSelected(): void {
  const [from, [port, ...others]] = [onlyNode(), portsOfSelected()];
  if (from === undefined || port === undefined) return;
  showOverlay(others.length ? { type: 'port', node: from } : { type: 'node', exit: { from, port } });
}

function leaveSubgraph(): void {
  enterPath(useView.getState().path.slice(0, -1));
  focusCanvas();
}

const EDITING = {
  add: {
    title: 'Add a node',
    edits: true,
    icon: Plus,
    keys: ['A'],
    run: () => showOverlay({ type: 'node', exit: impliedExit() }),
  },
  connect: {
    title: 'Connect a port',
    edits: true,
    icon: Cable,
    keys: ['C'],
    applies: () => portsOfSelected().length > 0,
    run: connectSelected,
  },
  note: { title: 'Add a note', edits: true, icon: StickyNote, keys: ['N'], run: () => placeNote() },
  duplicate: {
    title: 'Duplicate',
    edits: true,
    icon: CopyPlus,
    keys: ['Mod+D'],
    applies: hasSelection,
    run: duplicate,
  },
  delete: {
    title: 'Delete the selection',
    edits: true,
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    applies: hasSelection,
    run: deleteSelection,
  },
  selectAll: { title: 'Select all', icon: SquareDashed, keys: ['Mod+A'], run: selectAll },
  undo: {
    title: 'Undo',
    edits: true,
    icon: Undo2,
    keys: ['Mod+Z'],
    run: () => announce(undo() ? 'Undone' : 'Nothing to undo'),
  },
  redo: {
    title: 'Redo',
    edits: true,
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: () => announce(redo() ? 'Redone' : 'Nothing to redo'),
  },
  tidy: { title: 'Tidy the layout', edits: true, icon: LayoutDashboard, keys: ['T'], run: tidy },
} satisfies Record<string, Command>;

const MOVING = {
  commands: {
    title: 'Search and commands',
    icon: CommandIcon,
    keys: ['Mod+K'],
    run: () => showOverlay({ type: 'commands' }),
  },
  search: {
    title: 'Find in the graph',
    icon: Search,
    keys: ['/', 'Mod+F'],
    run: () => showOverlay({ type: 'search' }),
  },
  enter: {
    title: 'Enter the subgraph',
    icon: Boxes,
    keys: ['E'],
    applies: () => subgraphOf(onlyNode()) !== undefined,
    run: () => enterSubgraph(onlyNode() ?? ''),
  },
  leave: {
    title: 'Leave the subgraph',
    icon: CornerLeftUp,
    keys: ['U'],
    applies: () => useView.getState().path.length > 0,
    run: leaveSubgraph,
  },
  run: { title: 'Go to the Run panel', icon: Play, keys: ['R'], run: () => enterPanel('run') },
  home: { title: 'All graphs', icon: House, run: () => navigate('/') },
} satisfies Record<string, Command>;

const VIEWING = {
  fit: { title: 'Fit to the window', icon: Maximize, keys: ['F'], run: () => fitGraph() },
  zoomIn: { title: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => zoomBy(ZOOM_STEP) },
  zoomOut: { title: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP) },
  actualSize: { title: 'Actual size', icon: Scan, keys: ['0'], run: () => zoomBy() },
  minimap: { title: 'Show or hide the minimap', icon: MapIcon, keys: ['M'], run: toggleMinimap },
  leftPanel: { title: 'Show or hide the left panel', icon: PanelLeft, keys: ['['], run: () => togglePanel('left') },
  rightPanel: { title: 'Show or hide the right panel', icon: PanelRight, keys: [']'], run: () => togglePanel('right') },
  bottomPanel: {
    title: 'Show or hide the bottom panel',
    icon: PanelBottom,
    keys: ['\\'],
    run: () => togglePanel('bottom'),
  },
  theme: { title: 'Switch between light and dark', icon: SunMoon, run: toggleTheme },
  shortcuts: {
    title: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    run: () => showOverlay({ type: 'shortcuts' }),
  },
} satisfies Record<string, Command>;

const FILES = {
  import: { title: 'Import a graph…', edits: true, icon: Upload, run: chooseFileToImport },
  importTools: { title: 'Import tools…', edits: true, icon: Import, run: () => showOverlay({ type: 'import-tools' }) },
  connections: { title: 'Connections…', icon: Plug, run: () => showOverlay({ type: 'connections' }) },
  history: { title: 'History…', icon: History, run: () => showOverlay({ type: 'history' }) },
  publish: { title: 'Publish…', icon: Rocket, run: () => showOverlay({ type: 'publish' }) },
  exportJson: { title: 'Export JSON', icon: FileJson, run: async () => (await loadExports()).downloadJson() },
  exportCode: { title: 'Export code…', icon: Code, run: () => showOverlay({ type: 'code' }) },
  exportSvg: { title: 'Export SVG', icon: FileImage, run: async () => (await loadExports()).downloadImage('svg') },
  exportPng: { title: 'Export PNG', icon: Image, run: async () => (await loadExports()).downloadImage('png') },
  exportMermaid: { title: 'Export Mermaid', icon: FileCode, run: async () => (await loadExports()).downloadMermaid() },
  json: { title: 'View as JSON', icon: Braces, run: () => showOverlay({ type: 'json' }) },
} satisfies Record<string, Command>;

export type CommandName = keyof (typeof EDITING & typeof MOVING & typeof SIMULATING & typeof VIEWING & typeof FILES);

/** Keys, menus, the command palette and the sheet of shortcuts all come from this one table. */
export const COMMAND_GROUPS: Record<string, Record<string, Command>> = {
  Edit: EDITING,
  'Get around': MOVING,
  Simulate: SIMULATING,
  View: VIEWING,
  Files: FILES,
};
export const COMMANDS: Record<CommandName, Command> = { ...EDITING, ...MOVING, ...SIMULATING, ...VIEWING, ...FILES };
