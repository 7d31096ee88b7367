// The parts of a form in which a person replies in place of a tool or a model, in a simulation or in a sandbox run.
import { isJsonObject, type Json, type ValueSchema } from '@interlock/shared';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { ValueInput } from '../../ui/ValueInput.tsx';
import { FieldInputs } from './FieldInputs.tsx';

interface ReplyChoiceProps {
  legend: ReactNode;
  choices: { value: string; label?: ReactNode }[];
  value: string;
  onChange: (value: string) => void;
}

export function ReplyChoice({ legend, choices, value, onChange }: ReplyChoiceProps): ReactNode {
  const group = useId();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1">
      <legend className="mb-2 font-medium wrap-anywhere">{legend}</legend>
      {choices.map((choice) => (
        <label
          key={choice.value}
          className="relative flex min-h-6 items-center gap-1 rounded-xl border px-2.5 text-muted text-xs wrap-anywhere hover:bg-sunken has-checked:border-accent has-checked:bg-accent-soft has-checked:font-medium has-checked:text-accent"
        >
          <input
            type="radio"
            name={group}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
            className="absolute inset-0 cursor-pointer appearance-none rounded-xl"
          />
          {choice.label ?? choice.value}
        </label>
      ))}
    </fieldset>
  );
}

interface ReplyValueProps extends Pick<ComponentProps<typeof FieldInputs>, 'missing' | 'placeholderOf'> {
  /** Labels the one box of a schema that lists no members. */
  label: string;
  schema: ValueSchema;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

export function ReplyValue({ label, schema, value, onChange, ...rest }: ReplyValueProps): ReactNode {
  if (!schema.properties) return <ValueInput label={label} schema={schema} value={value} onChange={onChange} />;
  return (
    <FieldInputs schemas={schema.properties} values={isJsonObject(value) ? value : {}} onChange={onChange} {...rest} />
  );
}
