import { AlignStartHorizontal, AlignStartVertical, Boxes, ClipboardPaste, Copy, Ellipsis } from 'lucide-react';
import { align } from '../canvas/actions.ts';
import { copyToClipboard, pasteFromClipboard } from '../canvas/clipboard.ts';
import type { Session } from '../session/session.ts';
import type { Command } from './command.ts';

const selectedCards = ({ view }: Session): number => view.state.selection.nodes.length;
const EDITS_GRAPH = { edits: true, onGraph: true } as const;

export const ON_SELECTION = {
  menu: {
    title: 'Open the menu',
    icon: Ellipsis,
    keys: ['Shift+F10', 'ContextMenu'],
    onGraph: true,
    applies: () => document.activeElement?.closest('aside, header') === null,
    run: (session) => session.dialog.open({ type: 'menu' }),
  },
  copy: {
    title: 'Copy',
    icon: Copy,
    browserKeys: 'Mod+C',
    onGraph: true,
    applies: (session) => selectedCards(session) + session.canvas.state.selectedNotes.length > 0,
    run: copyToClipboard,
  },
  paste: { title: 'Paste', ...EDITS_GRAPH, icon: ClipboardPaste, browserKeys: 'Mod+V', run: pasteFromClipboard },
  alignLeft: {
    title: 'Align in a column',
    ...EDITS_GRAPH,
    icon: AlignStartVertical,
    applies: (session) => selectedCards(session) > 1,
    run: (session) => align(session, 'x'),
  },
  alignTop: {
    title: 'Align in a row',
    ...EDITS_GRAPH,
    icon: AlignStartHorizontal,
    applies: (session) => selectedCards(session) > 1,
    run: (session) => align(session, 'y'),
  },
  makeSubgraph: {
    title: 'Make a subgraph of this',
    ...EDITS_GRAPH,
    icon: Boxes,
    keys: ['G'],
    applies: (session) => selectedCards(session) > 0,
    run: (session) => session.dialog.open({ type: 'subgraph' }),
  },
} satisfies Record<string, Command>;
