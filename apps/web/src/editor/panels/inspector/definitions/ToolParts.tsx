// The parts of a tool's form that also stand in the form of a node which calls the tool.
import { type GraphDocument, type ToolDocument, toolEffectSchema } from '@interlock/shared';
import { ChevronRight, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withMember } from '../../../../document/arguments.ts';
import { nameProblem } from '../../../../document/definitions.ts';
import { AddByName } from '../../../../ui/AddByName.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { useGraph, useSession } from '../../../session/hooks.ts';
import type { Session } from '../../../session/session.ts';
import { moveFocusBeforeRemoval } from '../../../widgets/Card.tsx';
import { Pair, SelectControl, TextControl } from '../controls/basic.tsx';
import { entrySlot } from '../form/edits.ts';
import { ProblemScope } from '../form/problems.tsx';
import { at, optional, type Slot } from '../form/slot.ts';
import { SampleReply } from './SampleReply.tsx';

const EFFECTS = toolEffectSchema.options.map((value) => ({ value, label: EFFECT_INFO[value].title }));
const MOST_FIELDS_OFFERED = 12;

export function toolSlot(session: Session, graph: GraphDocument, name: string): Slot<ToolDocument> | undefined {
  return entrySlot(session, graph, name, (slot) => optional(slot, 'tools', {}));
}

export function ToolPurpose({ name, tool }: { name: string; tool: Slot<ToolDocument> }): ReactNode {
  const effect = at(tool, 'effect');
  return (
    <>
      <TextControl
        long
        label="Description"
        placeholder="What it does, when not to use it, its units, and when it finds nothing"
        slot={optional(tool, 'description', '')}
      />
      <SelectControl label="Effect" hint={EFFECT_INFO[effect.value]?.hint} slot={effect} options={EFFECTS} />
      <Pair>
        <TextControl mono label="Connection" slot={at(tool, 'connection')} />
        <TextControl mono label="Operation" placeholder={name} slot={optional(tool, 'operation', '')} />
      </Pair>
      <p className="text-muted text-xs">What a real run calls. A simulation calls nothing.</p>
    </>
  );
}

/** Adds arguments to a tool by name. A tool that had none when its form opened is also offered the fields. */
export function AddArguments({ tool, except = [] }: { tool: Slot<ToolDocument>; except?: string[] }): ReactNode {
  const graph = useGraph();
  const input = optional(tool, 'input', {});
  const names = Object.keys(input.value.properties ?? {});
  const [isNew] = useState(names.length === 0);
  const offered = Object.keys(graph.state ?? {}).filter((name) => !names.includes(name) && !except.includes(name));
  const add = (name: string): void => input.update((schema) => withMember(graph, schema, name));
  return (
    <div className="flex flex-col gap-1.5">
      {isNew && offered.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {offered.slice(0, MOST_FIELDS_OFFERED).map((name) => (
            <Button
              key={name}
              size="sm"
              icon={Plus}
              className="max-w-full"
              onClick={({ currentTarget }) => {
                moveFocusBeforeRemoval(currentTarget);
                add(name);
              }}
            >
              <span className="truncate">Send {name}</span>
            </Button>
          ))}
        </div>
      )}
      <AddByName noun="argument" problem={(name) => nameProblem('member', name, names)} onAdd={add} />
    </div>
  );
}

/** Defines a tool in a specialist's list. It starts unfolded if the tool is still bare. */
export function ToolSetup({ name }: { name: string }): ReactNode {
  const tool = toolSlot(useSession(), useGraph(), name);
  const { description, input, output, example } = tool?.value ?? {};
  const [isOpen, setOpen] = useState(!description && !input?.properties && !output?.properties && !example);
  if (!tool) return null;
  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        icon={ChevronRight}
        aria-expanded={isOpen}
        aria-label={`Set up ${name}`}
        className="self-start px-1! aria-expanded:*:first:rotate-90"
        onClick={() => setOpen(!isOpen)}
      >
        Set up
      </Button>
      {isOpen && (
        // biome-ignore lint/a11y/useSemanticElements: the group has no title of its own to be its legend
        <div role="group" aria-label={`Setup of ${name}`} className="flex flex-col gap-2 px-1 pb-1">
          <ProblemScope subject={{ type: 'tool', name }}>
            <ToolPurpose name={name} tool={tool} />
            <SampleReply tool={tool} />
            <AddArguments tool={tool} />
          </ProblemScope>
        </div>
      )}
    </>
  );
}
