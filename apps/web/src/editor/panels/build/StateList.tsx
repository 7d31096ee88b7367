import { Lock, LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { typeName } from '../../../ui/definitions.ts';
import { useGraph } from '../../session/hooks.ts';
import { DefinitionList } from './DefinitionList.tsx';

export function StateList(): ReactNode {
  const { state = {}, inputs = [] } = useGraph();
  const rows = Object.entries(state).map(([name, field]) => ({
    name,
    aside: (
      <>
        {inputs.includes(name) && <LogIn role="img" aria-label="Input" size={12} />}
        {field.writeOnly && <Lock role="img" aria-label="Secret" size={12} />}
        {typeName(field)}
      </>
    ),
  }));
  return (
    <DefinitionList type="field" title="State" empty="The values that a run carries, such as an amount." rows={rows} />
  );
}
