import type { ToolDocument } from '@interlock/shared';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { own } from '../../../../document/path.ts';
import { withFilled } from '../../../../document/records.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { Picker } from '../../../../ui/Picker.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { useSession } from '../../../session/hooks.ts';
import { moveFocusBeforeRemoval } from '../../../widgets/Card.tsx';
import { FieldAt } from '../controls/basic.tsx';
import { useToolChoices } from '../controls/choices.ts';
import { SettlesSection } from '../controls/SettlesSection.tsx';
import { NewTool } from '../definitions/NewTool.tsx';
import { SampleReply } from '../definitions/SampleReply.tsx';
import { AddArguments, ToolPurpose, toolSlot } from '../definitions/ToolParts.tsx';
import { Arguments, Assignments, type Bindings, matchingArguments } from '../expression/bindings.tsx';
import { useEarlierValues } from '../form/earlier.ts';
import { inspect } from '../form/navigation.ts';
import { ProblemScope } from '../form/problems.tsx';
import { optional, type Slot } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function ToolNodeForm({ node, graph }: FormProps<'tool'>): ReactNode {
  const session = useSession();
  const choices = useToolChoices();
  const [made, setMade] = useState<string>();
  const name = node.value.tool;
  const tool = toolSlot(session, graph, name);
  const effect = tool && EFFECT_INFO[tool.value.effect];
  const switchTool = useEarlierValues<Bindings>(['args']);

  function choose(chosen: string): void {
    const input = own(session.document.graph.tools, chosen)?.input;
    const args = switchTool(name, node.value.args, chosen) ?? matchingArguments(graph, input, node.value.args);
    node.update((old) => withFilled({ ...old, tool: chosen }, 'args', args));
  }

  return (
    <>
      <Section title="Call">
        <FieldAt path={['tool']} label="Tool" hint={tool?.value.description}>
          <Picker {...choices} value={name} placeholder="Choose or create a tool…" onPick={choose} />
        </FieldAt>
        {effect && (
          <div className="flex items-center justify-between gap-2">
            <Badge icon={effect.icon}>{effect.title}</Badge>
            <Button size="sm" icon={SlidersHorizontal} onClick={() => inspect(session, { type: 'tool', name })}>
              Edit tool
            </Button>
          </div>
        )}
      </Section>
      {name === '' ? (
        <NewTool
          suggestion={node.value.id}
          onMade={(tool) => {
            setMade(tool);
            choose(tool);
          }}
        />
      ) : (
        <Call key={name} node={node} graph={graph} tool={tool} isJustMade={name === made} />
      )}
    </>
  );
}

interface CallProps extends FormProps<'tool'> {
  /** The tool that is called, unless it is missing. */
  tool?: Slot<ToolDocument>;
  isJustMade: boolean;
}

function Call({ node, graph, tool, isJustMade }: CallProps): ReactNode {
  const name = node.value.tool;
  const { input, output = {} } = tool?.value ?? {};
  const args = optional(node, 'args', {});
  const save = optional(node, 'save', {});
  const matching = matchingArguments(graph, input, args.value);
  const fill = Object.keys(matching).some((argument) => !own(args.value, argument)) && (
    <Button
      size="sm"
      variant="ghost"
      onClick={({ currentTarget }) => {
        moveFocusBeforeRemoval(currentTarget);
        args.update((old) => ({ ...old, ...matching }));
      }}
    >
      Fill from fields
    </Button>
  );
  return (
    <>
      <Section title="Arguments" action={fill}>
        <Arguments slot={args} schema={input} />
        {tool && <AddArguments tool={tool} except={Object.keys({ ...save.value, ...args.value })} />}
      </Section>
      <Section title="Save the result">
        {tool && <SampleReply tool={tool} autoFocus={isJustMade} />}
        <Assignments slot={save} call={{ callee: name, result: output }} />
      </Section>
      {tool && (
        <Section title="Description and connection" collapsible defaultOpen={false}>
          <ProblemScope subject={{ type: 'tool', name }}>
            <ToolPurpose name={name} tool={tool} />
          </ProblemScope>
        </Section>
      )}
      <SettlesSection slot={optional(node, 'settles', [])} confirmation="An ok here" />
    </>
  );
}
