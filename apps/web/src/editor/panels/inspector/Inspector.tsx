import type { ReactNode } from 'react';
import { LockedUnlessAllowed } from '../../../common/account/Allowed.tsx';
import { edgeId } from '../../../document/edges.ts';
import { namesOf } from '../../../document/subjects.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { EditsGraph } from '../../../ui/unsaved-text.ts';
import { useGraph, useSession, useView } from '../../session/hooks.ts';
import { nodeSlot } from './form/edits.ts';
import { undoInForm } from './form/undo-keys.ts';
import { GraphSettings } from './GraphSettings.tsx';

const DefinitionInspector = onDemand(
  async () => (await import('./definitions/DefinitionInspector.tsx')).DefinitionInspector,
);
const EdgeInspector = onDemand(async () => (await import('./SelectionInspector.tsx')).EdgeInspector);
const NodeInspector = onDemand(async () => (await import('./NodeInspector.tsx')).NodeInspector);
const SelectionInspector = onDemand(async () => (await import('./SelectionInspector.tsx')).SelectionInspector);

/** Shows the form of the selected node or definition, or the graph's settings if nothing is selected. */
export function Inspector(): ReactNode {
  const session = useSession();
  const { formKey } = session.view;
  const graph = useGraph();
  const selection = useView((view) => view.selection);
  const focus = useView((view) => view.focus);
  const place = useView((view) => view.path.join('/'));

  function form(): ReactNode {
    if (focus && namesOf(graph, focus.type).includes(focus.name))
      return <DefinitionInspector key={formKey(focus)} focus={focus} graph={graph} />;
    const selectedEdges = new Set(selection.edges);
    const edges = graph.edges.filter((edge) => selectedEdges.has(edgeId(edge)));
    const [[id], [edge]] = [selection.nodes, edges];
    if (selection.nodes.length + selectedEdges.size > 1)
      return <SelectionInspector nodes={selection.nodes} edges={edges} graph={graph} />;
    const node = id === undefined ? undefined : nodeSlot(session, graph, id);
    if (node) return <NodeInspector key={formKey({ type: 'node', name: node.value.id })} node={node} graph={graph} />;
    return edge ? <EdgeInspector edge={edge} graph={graph} /> : <GraphSettings graph={graph} />;
  }

  return (
    <section
      aria-label="Inspector"
      data-inspector
      tabIndex={-1}
      className="pb-6 outline-none"
      onKeyDown={(event) => undoInForm(session, event)}
    >
      <LockedUnlessAllowed to="edit">
        <EditsGraph value key={place}>
          {form()}
        </EditsGraph>
      </LockedUnlessAllowed>
    </section>
  );
}
