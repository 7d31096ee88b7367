import {
  Boxes,
  Braces,
  Cable,
  CalendarClock,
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
import { announce } from '../../common/announce.ts';
import { chooseFileToImport } from '../../common/files/importer.ts';
import { navigate } from '../../common/navigation/route.ts';
import { toggleMinimap, togglePanel, toggleTheme } from '../../common/preferences.ts';
import { findSpecialist } from '../../document/specialists.ts';
import { preloadable } from '../../ui/on-demand.tsx';
import {
  deleteSelection,
  hasSelection,
  impliedExit,
  placeNote,
  selectAll,
  subgraphOf,
  tidy,
} from '../canvas/actions.ts';
import { duplicate } from '../canvas/clipboard.ts';
import { openElement } from '../canvas/gestures.ts';
import { enterSpecialist, leaveSpecialist } from '../canvas/specialists.ts';
import type { Dialog } from '../session/dialog.ts';
import type { Session } from '../session/session.ts';
import { ZOOM_STEP } from '../session/viewport.ts';
import type { Command } from './command.ts';
import type { Format } from './export.ts';
import { enterPanel } from './focus.ts';
import { ON_SELECTION } from './selection.ts';
import { SIMULATING } from './simulating.ts';

const loadExports = preloadable(() => import('./export.ts'));

function opens(dialog: Dialog): Command['run'] {
  return (session) => session.dialog.open(dialog);
}

function downloads(format: Format): Command['run'] {
  return async (session) => (await loadExports()).downloadGraph(session, format);
}

function onlyNode(session: Session): string | undefined {
  const { nodes } = session.view.state.selection;
  return nodes.length === 1 ? nodes[0] : undefined;
}

function portsOfSelected(session: Session): string[] {
  const card = session.canvas.state.scene?.cards.get(onlyNode(session) ?? '');
  return card ? [...card.ports.map(({ name }) => name), ...card.folded] : [];
}

function connectSelected(session: Session): void {
  const [from, [port, ...others]] = [onlyNode(session), portsOfSelected(session)];
  if (from === undefined || port === undefined) return;
  session.dialog.open(others.length ? { type: 'port', node: from } : { type: 'node', exit: { from, port } });
}

function canEnter(session: Session): boolean {
  const id = onlyNode(session);
  return subgraphOf(session, id) !== undefined || findSpecialist(session.document.graph, id) !== undefined;
}

/** A subgraph that a specialist calls is left for that specialist's tools, from which it was entered. */
function leave(session: Session): void {
  const { view, document } = session;
  if (view.state.specialist !== undefined) {
    leaveSpecialist(session);
    return;
  }
  const caller = document.callers?.at(-1)?.node;
  document.leaveSubgraph();
  const specialist = findSpecialist(document.graph, caller);
  if (specialist) enterSpecialist(session, specialist.id);
  session.viewport.focusCanvas();
}

const EDITING = {
  add: {
    title: 'Add a node',
    onGraph: true,
    edits: true,
    icon: Plus,
    keys: ['A'],
    run: (session) => session.dialog.open({ type: 'node', exit: impliedExit(session) }),
  },
  connect: {
    title: 'Connect a port',
    onGraph: true,
    edits: true,
    icon: Cable,
    keys: ['C'],
    applies: (session) => portsOfSelected(session).length > 0,
    run: connectSelected,
  },
  note: { title: 'Add a note', onGraph: true, edits: true, icon: StickyNote, keys: ['N'], run: placeNote },
  duplicate: {
    title: 'Duplicate',
    onGraph: true,
    edits: true,
    icon: CopyPlus,
    keys: ['Mod+D'],
    applies: hasSelection,
    run: duplicate,
  },
  delete: {
    title: 'Delete the selection',
    onGraph: true,
    edits: true,
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    applies: hasSelection,
    run: deleteSelection,
  },
  selectAll: { title: 'Select all', onGraph: true, icon: SquareDashed, keys: ['Mod+A'], run: selectAll },
  ...ON_SELECTION,
  undo: {
    title: 'Undo',
    edits: true,
    icon: Undo2,
    keys: ['Mod+Z'],
    run: (session) => announce(session.document.undo() ? 'Undone' : 'Nothing to undo'),
  },
  redo: {
    title: 'Redo',
    edits: true,
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: (session) => announce(session.document.redo() ? 'Redone' : 'Nothing to redo'),
  },
  tidy: { title: 'Tidy the layout', onGraph: true, edits: true, icon: LayoutDashboard, keys: ['T'], run: tidy },
} satisfies Record<string, Command>;

const MOVING = {
  commands: { title: 'Search and commands', icon: CommandIcon, keys: ['Mod+K'], run: opens({ type: 'commands' }) },
  search: { title: 'Find in the graph', icon: Search, keys: ['/', 'Mod+F'], run: opens({ type: 'search' }) },
  enter: {
    title: 'Open the subgraph or the specialist',
    icon: Boxes,
    keys: ['E'],
    onGraph: true,
    applies: canEnter,
    run: (session) => openElement(session, onlyNode(session) ?? ''),
  },
  leave: {
    title: 'Leave the subgraph or the specialist',
    icon: CornerLeftUp,
    keys: ['U'],
    applies: ({ view: { state } }) => state.path.length > 0 || state.specialist !== undefined,
    run: leave,
  },
  run: { title: 'Go to the Run panel', icon: Play, keys: ['R'], run: (session) => enterPanel(session, 'run') },
  home: { title: 'All graphs', icon: House, run: () => navigate('/') },
} satisfies Record<string, Command>;

const VIEWING = {
  fit: { title: 'Fit to the window', icon: Maximize, keys: ['F'], run: (session) => session.viewport.fitGraph() },
  zoomIn: { title: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: (session) => session.viewport.zoomBy(ZOOM_STEP) },
  zoomOut: { title: 'Zoom out', icon: ZoomOut, keys: ['-'], run: (session) => session.viewport.zoomBy(1 / ZOOM_STEP) },
  actualSize: { title: 'Actual size', icon: Scan, keys: ['0'], run: (session) => session.viewport.zoomBy() },
  minimap: { title: 'Show or hide the minimap', onGraph: true, icon: MapIcon, keys: ['M'], run: toggleMinimap },
  leftPanel: { title: 'Show or hide the left panel', icon: PanelLeft, keys: ['['], run: () => togglePanel('left') },
  rightPanel: { title: 'Show or hide the right panel', icon: PanelRight, keys: [']'], run: () => togglePanel('right') },
  bottomPanel: {
    title: 'Show or hide the bottom panel',
    icon: PanelBottom,
    keys: ['\\'],
    run: () => togglePanel('bottom'),
  },
  theme: { title: 'Switch between light and dark', icon: SunMoon, run: toggleTheme },
  shortcuts: { title: 'Keyboard shortcuts', icon: Keyboard, keys: ['?'], run: opens({ type: 'shortcuts' }) },
} satisfies Record<string, Command>;

const FILES = {
  import: { title: 'Import a graph…', edits: true, icon: Upload, run: chooseFileToImport },
  importTools: { title: 'Import tools…', edits: true, icon: Import, run: opens({ type: 'import-tools' }) },
  connections: { title: 'Connections…', icon: Plug, run: opens({ type: 'connections' }) },
  history: { title: 'History…', icon: History, run: opens({ type: 'history' }) },
  publish: { title: 'Publish…', icon: Rocket, run: opens({ type: 'publish' }) },
  schedules: { title: 'Schedules…', icon: CalendarClock, run: opens({ type: 'schedules' }) },
  exportJson: { title: 'Export JSON', icon: FileJson, run: downloads('json') },
  exportCode: { title: 'Export code…', icon: Code, run: opens({ type: 'code' }) },
  exportSvg: { title: 'Export SVG', icon: FileImage, run: downloads('svg') },
  exportPng: { title: 'Export PNG', icon: Image, run: downloads('png') },
  exportMermaid: { title: 'Export Mermaid', icon: FileCode, run: downloads('mermaid') },
  json: { title: 'View as JSON', icon: Braces, run: opens({ type: 'json' }) },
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
