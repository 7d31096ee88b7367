import { type ReactNode, useState } from 'react';
import { readCondition, writeCondition } from '../../../../document/expressions/conditions.ts';
import { type ExtraVariables, termsOf } from '../../../../document/expressions/vocabulary.ts';
import { Field } from '../../../../ui/Field.tsx';
import { useGraph } from '../../../session/hooks.ts';
import type { Bound } from '../controls/basic.tsx';
import { notesOf, useProblems } from '../form/problems.tsx';
import { CodeInput } from './ExpressionControl.tsx';
import { ModeToggle } from './ModeToggle.tsx';
import { Sentence } from './Sentence.tsx';

interface ConditionControlProps extends Bound<string> {
  given?: ExtraVariables;
  /** Says what an empty condition means. */
  placeholder?: string;
}

/** Edits a condition as a sentence with drop-downs if it is simple enough, and otherwise as an expression. */
export function ConditionControl({
  slot,
  given,
  placeholder = 'Choose what to check…',
  label,
  hint,
}: ConditionControlProps): ReactNode {
  const terms = termsOf(useGraph(), given);
  const condition = readCondition(slot.value, terms);
  const [prefersCode, setPrefersCode] = useState(false);
  const problems = useProblems(slot.path);
  const isSentence = condition && !prefersCode;
  const toggle = (
    <ModeToggle
      label={label}
      plain="sentence"
      isPlain={Boolean(isSentence)}
      canBePlain={Boolean(condition)}
      onClick={() => setPrefersCode(!prefersCode)}
    />
  );

  return (
    <Field label={label} hint={hint} aside={toggle} {...notesOf(problems)}>
      {isSentence ? (
        <Sentence
          label={label}
          condition={condition}
          terms={terms}
          placeholder={placeholder}
          onChange={(next, isTyping) => (isTyping ? slot.type : slot.set)(writeCondition(next))}
        />
      ) : (
        // Focus pins the code view, so that an expression that becomes simple does not turn into a sentence while being
        // typed.
        <div onFocusCapture={() => setPrefersCode(true)}>
          <CodeInput slot={slot} problems={problems} given={given} placeholder="A condition" />
        </div>
      )}
    </Field>
  );
}
