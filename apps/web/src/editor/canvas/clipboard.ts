import type { GraphDocument } from '@interlock/shared';
import { copyFragment } from '../../document/fragment.ts';
import { withTheRest } from '../../ui/on-demand.tsx';
import { useCanvas } from '../session/canvas.ts';
import { currentGraph } from '../session/document.ts';
import { useView } from '../session/view.ts';

const loadPaste = withTheRest(() => import('./paste.ts'));

/** The selected nodes and notes with all that they need, if any are selected. */
export function copySelection(): GraphDocument | undefined {
  const { nodes } = useView.getState().selection;
  const { scene, selectedNotes } = useCanvas.getState();
  if (!scene || nodes.length + selectedNotes.length === 0) return undefined;
  const layout = Object.fromEntries([...scene.boxes].map(([id, { x, y }]) => [id, { x, y }]));
  return copyFragment(
    { ...currentGraph(), layout },
    nodes,
    scene.notes.filter((_, index) => selectedNotes.includes(index)),
  );
}

export async function duplicate(): Promise<void> {
  const fragment = copySelection();
  if (fragment) (await loadPaste()).paste(fragment, 'beside');
}
