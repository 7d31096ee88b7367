import { type ReactNode, useEffect, useState } from 'react';
import type { Filters } from '../../common/listing/filters.ts';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/TextInput.tsx';

const PAUSE_MS = 300;

/** Searches once typing pauses. Only whole values match, so searching at every key would keep saying "No runs". */
export function ValueSearch({ filters: { chosen, choose } }: { filters: Filters }): ReactNode {
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      choose({ value: typed });
      setTyped(undefined);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, choose]);
  return (
    <Field label="Find by value" className="max-sm:col-span-2 sm:w-44">
      <TextInput type="search" placeholder="Reference or key" value={typed ?? chosen.value ?? ''} onChange={setTyped} />
    </Field>
  );
}
