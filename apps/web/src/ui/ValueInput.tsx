import {
  askForValue,
  currencyOf,
  fromMinor,
  isJsonObject,
  type Json,
  type JsonObject,
  type ValueSchema,
  type ValueType,
} from '@interlock/shared';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import { Group } from './Group.tsx';
import { IconButton } from './IconButton.tsx';
import { NumberInput } from './NumberInput.tsx';
import { Select } from './Select.tsx';
import { TextInput } from './TextInput.tsx';
import { useReportUnsaved } from './unsaved-text.ts';
import { blankValue, showValue, TYPE_NAMES, typeOfValue, typesOf } from './values.ts';

interface ValueInputProps {
  schema: ValueSchema;
  value: Json | undefined;
  /** Receives `undefined` when the value is cleared. */
  onChange: (value: Json | undefined) => void;
  label: string;
  /** The value cannot be cleared. An empty box is then an error for a number, and the empty string for a text. */
  required?: boolean;
  /** The placeholder for an empty box, which replaces the schema's default. */
  placeholder?: string;
  error?: string;
  /** Whether the form needs this value and it is empty. The input then asks for one. */
  isMissing?: boolean;
  /** Content for the far end of the label's line. */
  aside?: ReactNode;
}

const ANY_TYPE: ValueType[] = ['string', 'number', 'boolean', 'array', 'object', 'null'];

/** A form for a JSON value, built from its schema. Where the schema leaves the type open, the user chooses it. */
export function ValueInput(props: ValueInputProps): ReactNode {
  const { schema, value, onChange, label, error } = props;
  const [chosen, choose] = useState<ValueType>();
  const [earlier] = useState(() => new Map<ValueType, Json | undefined>());
  const named = typesOf(schema);
  const types = named.length > 0 ? named : ANY_TYPE;
  const held = value === undefined ? chosen : typeOfValue(value);
  const type = types.find((one) => one === held || (one === 'integer' && held === 'number')) ?? types[0] ?? 'string';

  const aside = (
    <span className="flex shrink-0 items-center gap-1 empty:hidden">
      {types.length > 1 && !schema.enum && (
        <Select
          aria-label={`Type of ${label}`}
          value={type}
          options={types.map((one) => ({ value: one, label: TYPE_NAMES[one] }))}
          onChange={(next) => {
            choose(next);
            earlier.set(type, value);
            onChange(earlier.get(next) ?? blankValue({ type: next }));
          }}
        />
      )}
      {props.aside}
    </span>
  );
  // A number box shows its own "missing" message, in the place where it also explains a refused text.
  const isNumberBox = !schema.enum && (type === 'integer' || type === 'number');
  const request = props.isMissing && !isNumberBox ? askForValue(schema) : undefined;
  const frame = { label, hint: schema.description, error: error ?? request, aside };
  if (!schema.enum && (type === 'object' || type === 'array')) {
    return <Group {...frame}>{type === 'object' ? <Members {...props} /> : <Items {...props} />}</Group>;
  }
  return (
    <Field {...frame}>
      <Scalar
        {...props}
        type={type}
        onChange={(next) => {
          choose(type);
          onChange(next);
        }}
      />
    </Field>
  );
}

function Scalar(props: ValueInputProps & { type: ValueType }): ReactNode {
  const { schema, type, value, required, onChange } = props;
  const currency = currencyOf(schema);
  const show = (one: Json): string =>
    currency && Number.isSafeInteger(one) ? `${fromMinor(one as number, currency)} ${currency.code}` : showValue(one);
  const fallback = schema.default === undefined || required ? undefined : show(schema.default);
  const placeholder = props.placeholder ?? fallback;
  const choices = schema.enum ?? (type === 'boolean' ? [true, false] : undefined);
  if (choices) {
    const options = choices.map((choice) => ({
      value: JSON.stringify(choice),
      label: typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : show(choice),
    }));
    const unset = { value: '', label: props.placeholder || (placeholder ? `Default (${placeholder})` : 'Not set') };
    return (
      <Select
        value={JSON.stringify(value)}
        options={required ? options : [unset, ...options]}
        onChange={(text) => onChange(text === '' ? undefined : JSON.parse(text))}
      />
    );
  }
  if (type === 'null') return null;
  if (type === 'string') {
    return (
      <TextInput
        type={schema.writeOnly ? 'password' : 'text'}
        placeholder={placeholder}
        value={value === undefined || value === null ? '' : showValue(value)}
        onChange={(text) => onChange(text === '' && !required ? undefined : text)}
      />
    );
  }
  return (
    <NumberInput
      integer={type === 'integer'}
      currency={currency}
      required={required}
      problem={props.isMissing ? askForValue({ type }) : undefined}
      placeholder={placeholder}
      value={typeof value === 'number' ? value : undefined}
      onChange={onChange}
    />
  );
}

function Items({ schema: { items = {}, maxItems }, value, onChange, label }: ValueInputProps): ReactNode {
  const list = Array.isArray(value) ? value : [];
  return (
    <>
      {list.map((item, index) => (
        <ValueInput
          // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
          key={index}
          label={`${label} ${index + 1}`}
          schema={items}
          required
          value={item}
          onChange={(next = item) => onChange(list.with(index, next))}
          aside={
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${label} ${index + 1}`}
              onClick={() => onChange(list.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <Button
        size="sm"
        variant="ghost"
        icon={Plus}
        className="self-start"
        aria-label={`Add item to ${label}`}
        disabled={list.length === maxItems}
        onClick={() => onChange([...list, blankValue(items)])}
      >
        Add item
      </Button>
    </>
  );
}

function Members({ schema, value, onChange, label }: ValueInputProps): ReactNode {
  const [newName, setNewName] = useState('');
  const box = useRef<HTMLInputElement>(null);
  useReportUnsaved(box, { text: newName || undefined, prompt: 'Press Add to keep the new entry' });
  const record: JsonObject = isJsonObject(value) ? value : {};
  const declared = new Map(Object.entries(schema.properties ?? {}));
  const others = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {};
  const isOpen = schema.additionalProperties !== false && (declared.size === 0 || Boolean(schema.additionalProperties));
  const names = [...new Set([...declared.keys(), ...Object.keys(record)])];

  function put(name: string, member: Json | undefined): void {
    const { [name]: _, ...rest } = record;
    onChange(member === undefined ? rest : { ...record, [name]: member });
  }

  return (
    <>
      {names.length === 0 && !isOpen && <p className="text-faint text-xs">Nothing to fill in.</p>}
      {names.map((name) => {
        const member = Object.hasOwn(record, name) ? record[name] : undefined;
        const own = declared.get(name);
        return (
          <ValueInput
            key={name}
            label={own?.title ?? name}
            schema={own ?? others}
            value={member}
            required={!own}
            onChange={(next) => put(name, next)}
            aside={
              !own && <IconButton size="sm" icon={X} label={`Remove ${name}`} onClick={() => put(name, undefined)} />
            }
          />
        );
      })}
      {isOpen && (
        <div className="flex gap-1.5">
          <TextInput
            ref={box}
            aria-label={`New entry in ${label}`}
            placeholder="Name of a new entry"
            value={newName}
            onChange={setNewName}
          />
          <Button
            disabled={newName === '' || names.includes(newName)}
            onClick={() => {
              put(newName, blankValue(others));
              setNewName('');
            }}
          >
            Add
          </Button>
        </div>
      )}
    </>
  );
}
