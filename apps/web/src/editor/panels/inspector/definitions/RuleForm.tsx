import { authorsNoteOf, describeRule } from '@interlock/engine';
import type { GraphDocument, Rule } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { RuleSentence } from '../../../../common/rules/RuleSentence.tsx';
import { variablesOfRule } from '../../../../document/expressions/vocabulary.ts';
import { listOf } from '../../../../document/records.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { ProofSection } from '../../../widgets/rules/ProofSection.tsx';
import { FieldAt, TextControl } from '../controls/basic.tsx';
import { nodeChoices, useToolChoices } from '../controls/choices.ts';
import { ChipsControl } from '../controls/pickers.tsx';
import { ConditionControl } from '../expression/ConditionControl.tsx';
import { useEarlierValues } from '../form/earlier.ts';
import { at, optional, type Slot, viewAs } from '../form/slot.ts';

const TARGETS = [
  { value: 'tool', label: 'Before a tool is called' },
  { value: 'node', label: 'On reaching a node' },
  { value: 'end', label: 'When the run ends' },
] as const;

type Target = (typeof TARGETS)[number]['value'];

export function RuleForm({ rule, graph }: { rule: Slot<Rule>; graph: GraphDocument }): ReactNode {
  const tools = useToolChoices();
  const place = at(rule, 'at');
  const target: Target = place.value.end ? 'end' : place.value.node === undefined ? 'tool' : 'node';
  const given = variablesOfRule(rule.value, graph);
  const switchTarget = useEarlierValues<Rule['at'][Target]>(place.path);

  function setTarget(next: Target): void {
    const value = switchTarget(target, place.value[target], next) ?? (next === 'end' ? true : '');
    place.update(({ tool: _tool, node: _node, end: _end, ...rest }) => ({ ...rest, [next]: value }));
  }

  return (
    <>
      <Section title="Rule">
        <p className="rounded-lg bg-accent-soft px-2.5 py-2 wrap-anywhere">
          <RuleSentence words={describeRule(rule.value, graph)} />
        </p>
        <FieldAt path={place.path} label="Checked">
          <Select value={target} options={TARGETS} onChange={setTarget} />
        </FieldAt>
        {target !== 'end' && (
          <ChipsControl
            label={target === 'tool' ? 'Tools' : 'Nodes'}
            from={target === 'tool' ? tools : nodeChoices(graph)}
            slot={viewAs(
              at(place, target),
              (names) => listOf(names).filter(Boolean),
              (names) => (names.length > 1 ? names : (names[0] ?? '')),
            )}
          />
        )}
        <ConditionControl label="When" placeholder="Always" given={given} slot={optional(rule, 'when', '')} />
        <ConditionControl
          label="Require that"
          hint="If this does not hold, the run is blocked on the spot."
          given={given}
          slot={at(rule, 'require')}
        />
      </Section>
      <ProofSection id={rule.value.id} />
      <NoteSection description={optional(rule, 'description', '')} />
    </>
  );
}

function NoteSection({ description }: { description: Slot<string> }): ReactNode {
  // The note's box stays while the user is typing, even if the text comes to look like a generated description.
  const [isTyping, setTyping] = useState(false);
  const isGenerated = description.value.trim() !== '' && !authorsNoteOf({ description: description.value });
  if (isGenerated && !isTyping) {
    return (
      <Section
        title="Author’s note"
        hint="This rule has a generated description, which may no longer be true and is not shown."
      >
        <Button size="sm" className="self-start" onClick={() => description.set('')}>
          Remove it
        </Button>
      </Section>
    );
  }
  return (
    <Section title="Author’s note" hint="Why the rule is there. Only the rule above is proved, never this note.">
      <div onFocusCapture={() => setTyping(true)}>
        <TextControl
          long
          hideLabel
          label="Description"
          placeholder="The reason, in your own words"
          slot={description}
        />
      </div>
    </Section>
  );
}
