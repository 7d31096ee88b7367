import { type GraphDocument, titleOfTool } from '@interlock/shared';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { removeDefinition } from '../../../../document/definitions.ts';
import { namespaceForRenaming } from '../../../../document/namespaces.ts';
import { renameQuota } from '../../../../document/quotas.ts';
import { renameEvent } from '../../../../document/rename-event.ts';
import { renameField } from '../../../../document/rename-field.ts';
import { renameRule } from '../../../../document/rename-graph-parts.ts';
import { renameSubgraph } from '../../../../document/rename-subgraph.ts';
import { renameTool } from '../../../../document/rename-tool.ts';
import { findNode, nodeName, type Subject } from '../../../../document/subjects.ts';
import { usesOf } from '../../../../document/uses.ts';
import { Button } from '../../../../ui/Button.tsx';
import { DEFINITION_INFO } from '../../../../ui/definitions.ts';
import { KIND_INFO } from '../../../../ui/kinds.ts';
import { Section } from '../../../../ui/Section.tsx';
import { usePlace, useSession, useView } from '../../../session/hooks.ts';
import type { Focus } from '../../../session/view.ts';
import { WaysSection } from '../../../widgets/reach/WaysSection.tsx';
import { TextControl } from '../controls/basic.tsx';
import { NameControl } from '../controls/NameControl.tsx';
import { entrySlot, ruleSlot, useRename } from '../form/edits.ts';
import { Header } from '../form/Header.tsx';
import { inspect, openSubgraph } from '../form/navigation.ts';
import { ProblemScope } from '../form/problems.tsx';
import { at, optional } from '../form/slot.ts';
import { EventForm } from './EventForm.tsx';
import { FieldForm } from './FieldForm.tsx';
import { QuotaForm } from './QuotaForm.tsx';
import { RuleForm } from './RuleForm.tsx';
import { ToolForm } from './ToolForm.tsx';
import { toolSlot } from './ToolParts.tsx';

const RENAMES = {
  field: renameField,
  tool: renameTool,
  rule: renameRule,
  subgraph: renameSubgraph,
  event: renameEvent,
  quota: renameQuota,
};

/** These names mean something outside the graph, so a rename does more than it does for the others. */
const NAME_HINTS: Partial<Record<Focus['type'], string>> = {
  event: 'Other systems send the event under this name.',
  quota: 'Quotas of one name share a count, and a new name starts at zero.',
};

interface DefinitionProps {
  focus: Focus;
  graph: GraphDocument;
}

export function DefinitionInspector({ focus, graph }: DefinitionProps): ReactNode {
  const session = useSession();
  const { type, name } = focus;
  const place = usePlace();
  const rename = useRename(RENAMES[type]);

  const origin = useView((view) => view.origin);
  const back =
    origin === undefined
      ? undefined
      : { label: `Back to ${nodeName(graph, origin)}`, action: () => inspect(session, { type: 'node', name: origin }) };

  function remove(): void {
    session.document.edit((before) => removeDefinition(before, type, name));
    session.view.focusOn(undefined);
    session.document.offerUndo(`Deleted the ${type} ${name}.`);
  }

  return (
    <>
      <Header {...DEFINITION_INFO[type]} back={back} remove={{ label: `Delete ${type}`, action: remove }} />
      <ProblemScope subject={focus}>
        <div className="border-line border-b p-3">
          <NameControl
            label="Name"
            hint={NAME_HINTS[type]}
            type={type}
            name={name}
            taken={namespaceForRenaming(place, focus)}
            path={['id']}
            onRename={(from, to) => {
              rename(from, to);
              session.view.followRename(focus, to);
            }}
          />
        </div>
        {type === 'tool' && <WaysSection tool={name} />}
        <DefinitionForm focus={focus} graph={graph} />
        {type !== 'rule' && <UsedBy graph={graph} subject={focus} />}
      </ProblemScope>
    </>
  );
}

function DefinitionForm({ focus: { type, name }, graph }: DefinitionProps): ReactNode {
  const session = useSession();
  const path = useView((view) => view.path);
  switch (type) {
    case 'field': {
      const field = entrySlot(session, graph, name, (slot) => optional(slot, 'state', {}));
      return field && <FieldForm name={name} field={field} graph={graph} />;
    }
    case 'tool': {
      const tool = toolSlot(session, graph, name);
      return tool && <ToolForm name={name} tool={tool} graph={graph} />;
    }
    case 'rule': {
      const rule = ruleSlot(session, graph, name);
      return rule && <RuleForm rule={rule} graph={graph} />;
    }
    case 'event': {
      const event = entrySlot(session, graph, name, (slot) => optional(slot, 'events', {}));
      return event && <EventForm name={name} event={event} />;
    }
    case 'quota': {
      const quota = entrySlot(session, graph, name, (slot) => optional(slot, 'quotas', {}));
      return quota && <QuotaForm quota={quota} graph={graph} />;
    }
    case 'subgraph': {
      const inner = entrySlot(session, graph, name, (slot) => optional(slot, 'subgraphs', {}));
      return (
        inner && (
          <Section title="Contents" hint="It has its own fields, tools and rules, and sees only its inputs.">
            <Button
              variant="primary"
              icon={LogIn}
              className="self-start"
              onClick={() => openSubgraph(session, [...path, name])}
            >
              Open subgraph
            </Button>
            <TextControl label="Title" slot={at(inner, 'name')} />
            <TextControl
              long
              label="Description"
              placeholder="What it does, and when not to use it"
              slot={optional(inner, 'description', '')}
            />
          </Section>
        )
      );
    }
  }
}

/** Links to everything in the current graph that refers to a definition. */
function UsedBy({ graph, subject }: { graph: GraphDocument; subject: Subject }): ReactNode {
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
                <span className="truncate">
                  {use.type === 'node' ? nodeName(graph, use.name) : titleOfTool(use.name.replaceAll('-', '_'))}
                </span>
              </Button>
            );
          })}
        </div>
      )}
    </Section>
  );
}
