import type { ReactNode } from 'react';
import { useGraph, useSession, useView } from '../../session/hooks.ts';
import { DefinitionList } from './DefinitionList.tsx';

export function SubgraphList(): ReactNode {
  const session = useSession();
  const path = useView((view) => view.path);
  const rows = Object.entries(useGraph().subgraphs ?? {}).map(([name, { nodes }]) => ({
    name,
    aside: nodes.length === 1 ? '1 node' : `${nodes.length} nodes`,
  }));
  return (
    <DefinitionList
      type="subgraph"
      title="Subgraphs"
      empty="Graphs that this one runs as a single step."
      rows={rows}
      onDoubleClick={(name) => session.view.enterPath([...path, name])}
    />
  );
}
