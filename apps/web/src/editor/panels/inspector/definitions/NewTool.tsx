import { type ToolEffect, toolEffectSchema } from '@interlock/shared';
import { type ReactNode, useRef, useState } from 'react';
import { addTool, nameProblem } from '../../../../document/definitions.ts';
import { freeName } from '../../../../document/free-name.ts';
import { namespaceOf } from '../../../../document/namespaces.ts';
import { EFFECT_INFO } from '../../../../ui/definitions.ts';
import { Field } from '../../../../ui/Field.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { TextInput } from '../../../../ui/TextInput.tsx';
import { useReportUnsaved } from '../../../../ui/unsaved-text.ts';
import { usePlace, useSession } from '../../../session/hooks.ts';
import { editWithNext } from '../form/edits.ts';

/** Makes a tool with one click, on its effect. No effect is chosen beforehand, so none can be taken by oversight. */
export function NewTool({ suggestion, onMade }: { suggestion: string; onMade: (name: string) => void }): ReactNode {
  const session = useSession();
  const taken = namespaceOf(usePlace(), 'tool');
  const [typed, setTyped] = useState('');
  const box = useRef<HTMLInputElement>(null);
  const suggested = freeName(suggestion, taken);
  const name = typed.trim() || suggested;
  const problem = nameProblem('tool', name, taken);
  const settle = useReportUnsaved(box, { text: typed.trim() || undefined, prompt: 'Choose what the new tool does' });

  function make(effect: ToolEffect): void {
    if (problem) {
      box.current?.focus();
      return;
    }
    settle();
    editWithNext(session, (before) => addTool(before, name, effect));
    onMade(name);
  }

  return (
    <Section title="New tool">
      <Field label="Name of the new tool" error={problem}>
        <TextInput ref={box} mono placeholder={suggested} value={typed} onChange={setTyped} />
      </Field>
      <fieldset className="flex flex-col gap-1">
        <legend className="mb-1 font-medium text-muted text-xs">What does a call of it do?</legend>
        {toolEffectSchema.options.map((effect) => {
          const { icon: Icon, title, hint } = EFFECT_INFO[effect];
          return (
            <button
              key={effect}
              type="button"
              aria-label={`New tool: ${title}`}
              aria-description={hint}
              className="flex items-start gap-2 rounded-md border border-line-strong bg-raised px-2 py-1.5 text-left enabled:hover:bg-sunken"
              onClick={() => make(effect)}
            >
              <Icon aria-hidden size={14} className="mt-0.5 shrink-0 text-muted" />
              <span>
                <span className="block font-medium">{title}</span>
                <span className="block text-muted text-xs">{hint}</span>
              </span>
            </button>
          );
        })}
      </fieldset>
    </Section>
  );
}
