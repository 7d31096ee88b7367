import type { GraphDocument, ToolDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { renameArgumentOf, renameResultOf, type Side, toolsSharing } from '../../../../document/rename-tool-members.ts';
import { shapeOf } from '../../../../document/schemas.ts';
import { useSession } from '../../../session/hooks.ts';
import { useRename } from '../form/edits.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { optional, type Slot } from '../form/slot.ts';
import { Members, OtherKeywords, SchemaDetails } from '../schema/SchemaDetails.tsx';
import { ShapeSelect } from '../schema/ShapeSelect.tsx';

export interface ToolProps {
  name: string;
  tool: Slot<ToolDocument>;
  graph: GraphDocument;
}

/** Edits a tool's arguments, which are always a record, or its result, which may be of any type. */
export function ToolSchema({ name, tool, graph, side }: ToolProps & { side: Side }): ReactNode {
  const session = useSession();
  const schema = optional(tool, side, {});
  const rename = useRename(side === 'input' ? renameArgumentOf(name) : renameResultOf(name));
  const others = (member: string): string[] => toolsSharing(graph, name, side, member).slice(1);

  function renameMember(from: string, to: string): void {
    const alongside = others(from);
    rename(from, to);
    if (alongside.length > 0)
      session.document.offerUndo(`Also renamed in ${alongside.join(', ')}, which must use the same name.`);
  }

  return (
    <>
      {side === 'output' && <ShapeSelect aria-label="Type of the result" slot={schema} />}
      {side === 'input' || shapeOf(schema.value) === 'object' ? (
        <>
          <Members
            slot={schema}
            noun={side === 'input' ? 'argument' : 'part'}
            onRename={renameMember}
            clashes={(member) =>
              others(member).flatMap((other) => Object.keys(own(graph.tools, other)?.[side]?.properties ?? {}))
            }
          />
          <OtherKeywords slot={schema} shown={['properties', 'required']} />
        </>
      ) : (
        <SchemaDetails slot={schema} />
      )}
      <ProblemsAt path={schema.path} />
    </>
  );
}
