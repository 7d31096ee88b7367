import type { Diagnostic, ValueSchema } from '@interlock/shared';
import type { ReactNode } from 'react';
import type { ExtraVariables } from '../../../../document/expressions/vocabulary.ts';
import { Field } from '../../../../ui/Field.tsx';
import { onDemand } from '../../../../ui/on-demand.tsx';
import type { Bound } from '../controls/basic.tsx';
import { notesOf, useProblems } from '../form/problems.tsx';
import type { Slot } from '../form/slot.ts';

export interface CodeOptions {
  /** Whether the source is a template: text with `{{ expression }}` in it. */
  template?: boolean;
  given?: ExtraVariables;
  /** The expression sees only `given`, and neither the fields nor the run's history. */
  onlyGiven?: boolean;
  /** The schema of the value that the expression should give. */
  expected?: ValueSchema;
  placeholder?: string;
}

export interface CodeProps extends CodeOptions {
  slot: Slot<string>;
  problems: Diagnostic[];
}

function PlainCode(props: CodeProps): ReactNode {
  return (
    <div
      className={
        props.template ? 'control min-h-12 whitespace-pre-wrap py-[3px]' : 'control py-[3px] font-mono text-xs/5'
      }
    >
      {props.slot.value}
    </div>
  );
}

export const CodeInput = onDemand(async () => (await import('./CodeEditor.tsx')).CodeEditor, PlainCode);

export function ExpressionControl({
  slot,
  label,
  hideLabel,
  hint,
  aside,
  ...options
}: Bound<string> & CodeOptions): ReactNode {
  const problems = useProblems(slot.path);
  return (
    <Field {...{ label, hideLabel, hint, aside }} {...notesOf(problems)}>
      <CodeInput slot={slot} problems={problems} {...options} />
    </Field>
  );
}

/** Edits the expression that gives a value to the field or argument named above it. */
export function AssignedValue({
  name,
  ...props
}: { name: string } & Omit<Bound<string>, 'label'> & CodeOptions): ReactNode {
  return (
    <div className="grid grid-cols-[auto_1fr] gap-1.5 pl-1">
      <span aria-hidden className="text-muted leading-7">
        =
      </span>
      <ExpressionControl hideLabel label={`Value of ${name}`} {...props} />
    </div>
  );
}

export function TemplateControl(props: Bound<string> & CodeOptions): ReactNode {
  return <ExpressionControl template hint="Type {{ to put a value in." {...props} />;
}
