import type { GraphDocument } from '@interlock/shared';
import { graphAt } from '../../../../document/path.ts';
import { resolveSubgraph } from '../../../../document/subgraphs.ts';
import type { Subject } from '../../../../document/subjects.ts';
import { usePlace } from '../../../session/hooks.ts';
import type { Session } from '../../../session/session.ts';

/**
 * Moves the focus to the inspector itself. Call it before replacing the form, or the focus is lost with the old
 * control.
 */
export function keepFocusInInspector(): void {
  document.activeElement?.closest<HTMLElement>('[data-inspector]')?.focus();
}

export function inspect(session: Session, { type, name }: Subject): void {
  const [node] = session.view.state.selection.nodes;
  keepFocusInInspector();
  if (type === 'node') session.view.revealNode(name);
  else session.view.focusOn({ type, name }, node);
}

export function openSubgraph(session: Session, path: string[]): void {
  keepFocusInInspector();
  session.view.enterPath(path);
}

/** Gives a function that finds the subgraph which a name means in the current graph. */
export function useFindSubgraph(): (name: string) => { path: string[]; graph: GraphDocument } | undefined {
  const { root, path: from } = usePlace();
  return (name) => {
    const path = resolveSubgraph(root, from, name);
    const graph = path && graphAt(root, path);
    return graph && { path, graph };
  };
}
