import type { GraphDocument } from '@interlock/shared';
import { loadImporter } from '../../common/files/importer.ts';
import { keysLabel } from '../../common/keys.ts';
import { copyFragment } from '../../document/fragment.ts';
import { changeAt } from '../../document/path.ts';
import { copyText } from '../../ui/copy-text.ts';
import { preloadable } from '../../ui/on-demand.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Session } from '../session/session.ts';

const loadPaste = preloadable(() => import('./paste.ts'));

/** Copies the selected nodes and notes, with the definitions that they use. Returns undefined if none are selected. */
export function copySelection(session: Session): GraphDocument | undefined {
  const { nodes } = session.view.state.selection;
  const { scene, selectedNotes } = session.canvas.state;
  if (!scene || nodes.length + selectedNotes.length === 0) return undefined;
  const layout = Object.fromEntries([...scene.boxes].map(([id, { x, y }]) => [id, { x, y }]));
  const { root, path } = session.document.place;
  return copyFragment(
    { root: changeAt(root, path, (graph) => ({ ...graph, layout })), path },
    nodes,
    scene.notes.filter((_, index) => selectedNotes.includes(index)),
  );
}

/** Copies from a menu or a button. The keys go through the browser's own event, which needs no permission. */
export async function copyToClipboard(session: Session): Promise<void> {
  const fragment = copySelection(session);
  if (fragment) await copyText(JSON.stringify(fragment), `Press ${keysLabel('Mod+C')} instead.`);
}

export async function pasteFromClipboard(): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  if (text === undefined) toast(`The browser does not allow pasting from a menu. Press ${keysLabel('Mod+V')} instead.`);
  else if (text.trim()) await (await loadImporter()).importPasted(text);
  else toast('The clipboard is empty.');
}

export async function duplicate(session: Session): Promise<void> {
  const fragment = copySelection(session);
  if (fragment) (await loadPaste()).paste(session, fragment, 'beside');
}

export async function pasteNodes(session: Session, fragment: GraphDocument): Promise<void> {
  (await loadPaste()).paste(session, fragment, 'middle');
}
