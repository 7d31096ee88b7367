import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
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
import { Arguments, Assignments, matchingArguments } from '../expression/bindings.tsx';
import { inspect } from '../form/navigation.ts';
import { optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function ToolNodeForm({ node, graph }: FormProps<'tool'>): ReactNode {
  const session = useSession();
  const choices = useToolChoices();
  const name = node.value.tool;
  const tool = own(graph.tools, name);
  const effect = tool && EFFECT_INFO[tool.effect];
  const args = optional(node, 'args', {});
  const matching = matchingArguments(graph, tool?.input, args.value);
  const canFill = Object.keys(matching).some((argument) => !own(args.value, argument));

  function choose(chosen: string): void {
    const input = own(session.document.graph.tools, chosen)?.input;
    node.update((old) => withFilled({ ...old, tool: chosen }, 'args', matchingArguments(graph, input, old.args)));
  }

  return (
    <>
      <Section title="Call">
        <FieldAt path={['tool']} label="Tool" hint={tool?.description}>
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
      {name !== '' && (
        <>
          <Section
            title="Arguments"
            hint={
              tool &&
              !Object.keys(tool.input?.properties ?? {}).length &&
              'This tool declares none. Add them under Edit tool.'
            }
            action={
              canFill && (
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
              )
            }
          >
            <Arguments slot={args} schema={tool?.input} open={tool?.input?.additionalProperties !== false} />
          </Section>
          <Section title="Save the result" hint="Written when the call ends ok.">
            <Assignments slot={optional(node, 'save', {})} result={tool?.output ?? {}} />
          </Section>
          <SettlesSection slot={optional(node, 'settles', [])} confirmation="An ok here" />
        </>
      )}
    </>
  );
}
