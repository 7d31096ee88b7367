import type { GraphDocument, Kind, NodeDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { namespaceOf } from '../../../document/namespaces.ts';
import { renameNode } from '../../../document/rename-graph-parts.ts';
import { namesOf, type Subject } from '../../../document/subjects.ts';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { useIsLocked } from '../../../ui/Locked.tsx';
import { deleteSelection } from '../../canvas/actions.ts';
import { usePlace, useSession } from '../../session/hooks.ts';
import { WaysSection } from '../../widgets/reach/WaysSection.tsx';
import { LabelControl } from './controls/LabelControl.tsx';
import { NameControl } from './controls/NameControl.tsx';
import { Exits } from './Exits.tsx';
import { useRename } from './form/edits.ts';
import { Header } from './form/Header.tsx';
import { ProblemScope } from './form/problems.tsx';
import { at, type Slot } from './form/slot.ts';
import type { FormProps } from './kinds/form.ts';
import { FORMS } from './kinds/index.ts';

export function NodeInspector({ node, graph }: { node: Slot<NodeDocument>; graph: GraphDocument }): ReactNode {
  const session = useSession();
  const { id, kind } = node.value;
  const subject: Subject = { type: 'node', name: id };
  const rename = useRename(renameNode);
  const Form = FORMS[kind] as (props: FormProps<Kind>) => ReactNode;
  const taken = namespaceOf(usePlace(), 'node');
  const ids = namesOf(graph, 'node');
  // Only someone who writes expressions has a use for the id.
  const showsId = !useIsLocked();

  function setId(from: string, to: string): void {
    // If two nodes share the id, only this one is renamed, and all references stay with the other.
    if (ids.indexOf(from) === ids.lastIndexOf(from)) rename(from, to);
    else at(node, 'id').set(to);
    session.view.followRename(subject, to);
  }

  return (
    <>
      <Header {...KIND_INFO[kind]} remove={{ label: 'Delete node', action: () => deleteSelection(session) }} />
      <ProblemScope subject={subject}>
        <div className="grid auto-cols-[2fr] grid-flow-col grid-cols-[3fr] items-start gap-2 border-line border-b p-3">
          <LabelControl node={node} />
          {showsId && <NameControl label="ID" type="node" name={id} taken={taken} path={['id']} onRename={setId} />}
        </div>
        <Form node={node} graph={graph} />
        {node.value.kind === 'tool' && <WaysSection tool={node.value.tool} />}
        <Exits node={node.value} graph={graph} />
      </ProblemScope>
    </>
  );
}
