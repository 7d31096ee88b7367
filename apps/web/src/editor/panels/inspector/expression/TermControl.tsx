import { type ReactNode, useState } from 'react';
import { sortOf } from '../../../../document/expressions/conditions.ts';
import { type ExtraVariables, termsOf } from '../../../../document/expressions/vocabulary.ts';
import { Field } from '../../../../ui/Field.tsx';
import { Select } from '../../../../ui/Select.tsx';
import { useGraph } from '../../../session/hooks.ts';
import type { Bound } from '../controls/basic.tsx';
import { notesOf, useProblems } from '../form/problems.tsx';
import { CodeInput } from './ExpressionControl.tsx';
import { ModeToggle } from './ModeToggle.tsx';

interface TermControlProps extends Bound<string> {
  sorts: ReturnType<typeof sortOf>[];
  given?: ExtraVariables;
  /** Says what an empty expression means. */
  none: string;
}

/** Edits an expression as a choice among the fields and arguments if it is just one of them. */
export function TermControl({ slot, sorts, given, none, label, hint }: TermControlProps): ReactNode {
  const terms = termsOf(useGraph(), given).filter(
    (term) => ['Fields', 'Arguments'].includes(term.group) && sorts.includes(sortOf(term)),
  );
  const options = [
    { value: '', label: none },
    ...terms.map(({ source, label, group }) => ({ value: source, label, group })),
  ];
  const [prefersCode, setPrefersCode] = useState(false);
  const problems = useProblems(slot.path);
  const canBePlain = options.some(({ value }) => value === slot.value.trim());
  const isPlain = canBePlain && !prefersCode;
  const toggle = (
    <ModeToggle
      label={label}
      plain="choice"
      isPlain={isPlain}
      canBePlain={canBePlain}
      onClick={() => setPrefersCode(!prefersCode)}
    />
  );
  return (
    <Field label={label} hint={hint} aside={toggle} {...notesOf(problems)}>
      {isPlain ? (
        <Select value={slot.value.trim()} options={options} onChange={slot.set} />
      ) : (
        <div onFocusCapture={() => setPrefersCode(true)}>
          <CodeInput slot={slot} problems={problems} given={given} placeholder={none} />
        </div>
      )}
    </Field>
  );
}
