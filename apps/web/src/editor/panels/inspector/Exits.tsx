import {
  ANY_PORT,
  type GraphDocument,
  type NodeDocument,
  type Port,
  portsOf,
  titleOfNode,
  titleOfPort,
} from '@interlock/shared';
import type { ReactNode } from 'react';
import { connect, type Exit, edgeId, removeEdges } from '../../../document/edges.ts';
import { isStart } from '../../../document/nodes.ts';
import { cx } from '../../../ui/cx.ts';
import { Section } from '../../../ui/Section.tsx';
import { Select } from '../../../ui/Select.tsx';
import { editInPlace } from '../../canvas/actions.ts';
import { useSession } from '../../session/hooks.ts';
import { ProblemsAt, portPath } from './form/problems.tsx';

interface DestinationProps {
  graph: GraphDocument;
  exit: Exit;
  /** Describes what happens while the port has no edge. */
  unwired: string;
  'aria-label'?: string;
}

/** A picker for the node that a port leads to. */
export function Destination({ graph, exit, unwired, ...rest }: DestinationProps): ReactNode {
  const session = useSession();
  const to = graph.edges.find(({ from, port }) => from === exit.from && port === exit.port)?.to ?? '';
  const targets = graph.nodes
    .filter((node) => !isStart(node))
    .map((node) => ({ value: node.id, label: titleOfNode(node), group: 'Go to' }));
  return (
    <Select
      {...rest}
      className={cx('flex-1', to === '' && '*:text-faint')}
      value={to}
      options={[{ value: '', label: unwired }, ...targets]}
      onChange={(next) =>
        editInPlace(session, (before) =>
          next === '' ? removeEdges(before, [edgeId(exit)]) : connect(before, { ...exit, to: next }),
        )
      }
    />
  );
}

/** Lists every port of a node, so that it can be wired without the canvas. */
export function Exits({ node, graph }: { node: NodeDocument; graph: GraphDocument }): ReactNode {
  const ports = portsOf(node, graph.tools);
  const wired = graph.edges.filter(({ from }) => from === node.id).map(({ port }) => port);
  const isCovered = ({ name, unwired }: Port): boolean => unwired !== undefined && name !== 'unknown';

  function fallback(port: Port): string {
    if (!port.unwired) return 'Not connected';
    return isCovered(port) && wired.includes(ANY_PORT) ? 'As “any other”' : `End as ${port.unwired.replace('_', ' ')}`;
  }

  const rows = new Map(ports.map((port) => [port.name, fallback(port)]));
  if (ports.filter(isCovered).length > 1) rows.set(ANY_PORT, 'Not connected');
  for (const port of wired) if (!rows.has(port)) rows.set(port, 'Not connected');
  if (rows.size === 0) return null;

  return (
    <Section title="Next">
      <div className="flex flex-col gap-1.5">
        {[...rows].map(([port, unwired]) => {
          const name = port === ANY_PORT ? 'any other' : titleOfPort(node, port);
          return (
            <div key={port} className="flex flex-col gap-1">
              <div className="flex items-center gap-2">
                <span title={name} className="w-19 shrink-0 truncate font-medium text-muted text-xs">
                  {name}
                </span>
                <Destination
                  aria-label={`After ${name}`}
                  graph={graph}
                  exit={{ from: node.id, port }}
                  unwired={unwired}
                />
              </div>
              <ProblemsAt path={portPath(port)} />
            </div>
          );
        })}
      </div>
    </Section>
  );
}
