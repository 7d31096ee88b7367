import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { type Option, Select } from '../../ui/Select.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { type Filters, useGraphNames } from './filters.ts';

interface ChoiceProps {
  filters: Filters;
  name: string;
  label: string;
  /** The label of the option that turns this filter off. */
  all: string;
  options: Option[];
}

export function Choice({ filters: { chosen, choose }, name, label, all, options }: ChoiceProps): ReactNode {
  return (
    <Field label={label} className="sm:w-48">
      <Select
        value={chosen[name] ?? ''}
        options={[{ value: '', label: all }, ...options]}
        onChange={(value) => choose({ [name]: value })}
      />
    </Field>
  );
}

/** Shows the graph and date filters, with the page's own filters (`children`) between them. */
export function FilterBar({ filters, children }: { filters: Filters; children: ReactNode }): ReactNode {
  const { chosen, choose } = filters;
  const graphs = [...(useGraphNames() ?? [])].map(([value, label]) => ({ value, label }));
  const clear = (): void => choose(Object.fromEntries(Object.keys(chosen).map((name) => [name, undefined])));
  return (
    <search className="grid grid-cols-2 items-end gap-3 max-sm:*:first:col-span-2 sm:flex sm:flex-wrap">
      <Choice filters={filters} name="graphId" label="Graph" all="All graphs" options={graphs} />
      {children}
      <Field label="From">
        <TextInput type="date" value={chosen.from ?? ''} max={chosen.to} onChange={(from) => choose({ from })} />
      </Field>
      <Field label="To">
        <TextInput type="date" value={chosen.to ?? ''} min={chosen.from} onChange={(to) => choose({ to })} />
      </Field>
      {Object.keys(chosen).length > 0 && (
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear filters
        </Button>
      )}
    </search>
  );
}
