import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { findNode, nodeName, type Subject } from '../../../../document/subjects.ts';
import { usesOf } from '../../../../document/uses.ts';
import { Button } from '../../../../ui/Button.tsx';
import { DEFINITION_INFO } from '../../../../ui/definitions.ts';
import { KIND_INFO } from '../../../../ui/kinds.ts';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { inspect } from '../form/navigation.ts';

/** Links to everything in the current graph that refers to a definition. */
export function UsedBy({ graph, subject }: { graph: GraphDocument; subject: Subject }): ReactNode {
  const session = useSession();
  const uses = usesOf(graph, subject);
  return (
    <Section title="Used by" hint={uses.length === 0 && 'Nothing in this graph yet.'}>
      {uses.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {uses.map((use) => {
            const { icon } =
              use.type === 'node' ? KIND_INFO[findNode(graph, use.name)?.kind ?? 'start'] : DEFINITION_INFO[use.type];
            return (
              <Button
                key={`${use.type} ${use.name}`}
                size="sm"
                icon={icon}
                className="max-w-full"
                onClick={() => inspect(session, use)}
              >
                <span className="truncate">{use.type === 'node' ? nodeName(graph, use.name) : use.name}</span>
              </Button>
            );
          })}
        </div>
      )}
    </Section>
  );
}
