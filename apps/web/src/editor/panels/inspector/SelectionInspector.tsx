import { ANY_PORT, type Edge, type GraphDocument, quoted, titleOfPort } from '@interlock/shared';
import { MoveRight, SquareDashedMousePointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { edgeId } from '../../../document/edges.ts';
import { findNode, nodeName } from '../../../document/subjects.ts';
import { Button } from '../../../ui/Button.tsx';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { Section } from '../../../ui/Section.tsx';
import { deleteSelection } from '../../canvas/actions.ts';
import { useSession } from '../../session/hooks.ts';
import { Destination } from './Exits.tsx';
import { Header } from './form/Header.tsx';
import { inspect, keepFocusInInspector } from './form/navigation.ts';

function NodeLink({ graph, id }: { graph: GraphDocument; id: string }): ReactNode {
  const session = useSession();
  const kind = findNode(graph, id)?.kind;
  return (
    <Button
      variant="ghost"
      icon={kind && KIND_INFO[kind].icon}
      className="-mx-1.5 justify-start! px-1.5!"
      onClick={() => inspect(session, { type: 'node', name: id })}
    >
      <span className="truncate text-ink">{nodeName(graph, id)}</span>
    </Button>
  );
}

export function EdgeInspector({ edge, graph }: { edge: Edge; graph: GraphDocument }): ReactNode {
  const session = useSession();
  return (
    <>
      <Header title="Edge" icon={MoveRight} remove={{ label: 'Delete edge', action: () => deleteSelection(session) }} />
      <Section
        title="From"
        hint={
          edge.port === ANY_PORT
            ? 'By any way out that has no edge of its own, except “unknown”.'
            : `When it leaves by ${quoted(titleOfPort(findNode(graph, edge.from), edge.port))}.`
        }
      >
        <NodeLink graph={graph} id={edge.from} />
      </Section>
      <Section title="To">
        <Destination
          aria-label="Leads to"
          graph={graph}
          exit={{ from: edge.from, port: edge.port }}
          unwired="Not connected"
        />
      </Section>
    </>
  );
}

interface SelectionInspectorProps {
  nodes: string[];
  edges: Edge[];
  graph: GraphDocument;
}

export function SelectionInspector({ nodes, edges, graph }: SelectionInspectorProps): ReactNode {
  const session = useSession();
  return (
    <>
      <Header
        title={`${nodes.length + edges.length} selected`}
        icon={SquareDashedMousePointer}
        hint="Choose one to edit it"
        remove={{ label: 'Delete selection', action: () => deleteSelection(session) }}
      />
      {nodes.length > 0 && (
        <Section title="Nodes">
          <div className="flex flex-col">
            {nodes.map((id) => (
              <NodeLink key={id} graph={graph} id={id} />
            ))}
          </div>
        </Section>
      )}
      {edges.length > 0 && (
        <Section title="Edges">
          <div className="flex flex-col">
            {edges.map((edge) => (
              <Button
                key={edgeId(edge)}
                variant="ghost"
                icon={MoveRight}
                className="-mx-1.5 justify-start! px-1.5!"
                onClick={() => {
                  keepFocusInInspector();
                  session.view.select({ nodes: [], edges: [edgeId(edge)] });
                }}
              >
                <span className="truncate text-ink">
                  {nodeName(graph, edge.from)} to {nodeName(graph, edge.to)}
                </span>
              </Button>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
