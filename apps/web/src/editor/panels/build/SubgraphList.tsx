import type { ReactNode } from 'react';
import { useGraph } from '../../session/document.ts';
import { enterPath, useView } from '../../session/view.ts';
import { DefinitionList } from './DefinitionList.tsx';

export function SubgraphList(): ReactNode {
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
      onDoubleClick={(name) => enterPath([...path, name])}
    />
  );
}
