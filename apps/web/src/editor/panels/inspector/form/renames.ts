import type { Rename } from '../../../../document/rename-graph-parts.ts';
import { useSession, useView } from '../../../session/hooks.ts';

/** Binds a rename to the graph that is shown now, even if another is shown by the time the name is applied. */
export function useRename(rename: Rename): (from: string, to: string) => void {
  const session = useSession();
  const path = useView((view) => view.path);
  return (from, to) => session.document.editRoot((root) => rename(root, path, from, to));
}
