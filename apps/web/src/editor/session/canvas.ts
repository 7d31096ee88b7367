import type { GraphDocument } from '@interlock/shared';
import { create } from 'zustand';
import type { Scene } from '../../common/drawing/scene.ts';
import { graphAt } from '../../document/path.ts';
import { useDocument } from './document.ts';
import { useView } from './view.ts';

interface CanvasState {
  /** What the canvas shows now, for the commands that act on it. */
  scene?: Scene;
  /** Notes go by their index. */
  selectedNotes: number[];
  editingNote?: number;
  /** In a large graph, the card under the pointer. */
  pointedAt?: string;
  /** The subgraph nodes that were entered, since two nodes may use one subgraph. */
  enteredBy: string[];
}

export const useCanvas = create<CanvasState>(() => ({ selectedNotes: [], enteredBy: [] }));

function runPrefix(root: GraphDocument, path: string[], enteredBy: string[]): string {
  return path
    .map((name, depth) => {
      const users = graphAt(root, path.slice(0, depth))?.nodes.filter(
        (node) => node.kind === 'subgraph' && node.graph === name,
      );
      return `${(users?.find(({ id }) => id === enteredBy[depth]) ?? users?.[0])?.id}/`;
    })
    .join('');
}

/** What a run puts before the ids of the nodes shown: `outer/` inside the subgraph node `outer`. */
export function useRunPrefix(): string {
  const path = useView((view) => view.path);
  const enteredBy = useCanvas((canvas) => canvas.enteredBy);
  return useDocument(({ document }) => runPrefix(document, path, enteredBy));
}

export function currentRunPrefix(): string {
  return runPrefix(useDocument.getState().document, useView.getState().path, useCanvas.getState().enteredBy);
}

/** The card that stands for a node of a run: its own, or that of the subgraph that it is in. */
export function cardFor(nodePath: string, prefix: string): string {
  return nodePath.startsWith(prefix) ? (nodePath.slice(prefix.length).split('/')[0] ?? '') : '';
}
