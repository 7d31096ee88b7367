import type { GraphDocument } from '@interlock/shared';
import { create } from 'zustand';
import { graphAt } from '../../../../document/path.ts';
import { resolveSubgraph, runnableSubgraphs } from '../../../../document/subgraphs.ts';
import type { Subject } from '../../../../document/subjects.ts';
import { useDocument } from '../../../session/document.ts';
import { enterPath, focusOn, revealNode, useView } from '../../../session/view.ts';

/** For a control that is about to replace the form it is in, and would take the focus with it. */
export function keepFocusInInspector(): void {
  document.activeElement?.closest<HTMLElement>('[data-inspector]')?.focus();
}

/** The node from whose form the definition on show was opened. */
export const useOrigin = create<{ node?: string }>(() => ({}));

useView.subscribe(({ focus }) => focus || useOrigin.setState({ node: undefined }));

export function inspect({ type, name }: Subject): void {
  const [node] = useView.getState().selection.nodes;
  keepFocusInInspector();
  if (type === 'node') revealNode(name);
  else focusOn({ type, name });
  if (type !== 'node' && node !== undefined) useOrigin.setState({ node });
}

export function openSubgraph(path: string[]): void {
  keepFocusInInspector();
  enterPath(path);
}

interface Subgraphs {
  /** The names that the graph shown can run. */
  names: string[];
  find: (name: string) => { path: string[]; graph: GraphDocument } | undefined;
}

export function useSubgraphs(): Subgraphs {
  const root = useDocument(({ document }) => document);
  const from = useView((view) => view.path);
  return {
    names: runnableSubgraphs(root, from),
    find: (name) => {
      const path = resolveSubgraph(root, from, name);
      const graph = path && graphAt(root, path);
      return graph && { path, graph };
    },
  };
}
