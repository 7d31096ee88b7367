import type { ReactNode } from 'react';
import { Badge } from '../../../ui/Badge.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import { useGraph } from '../../session/hooks.ts';
import { ConnectionButtons } from './ConnectionButtons.tsx';
import { DefinitionList } from './DefinitionList.tsx';

export function ToolList(): ReactNode {
  const rows = Object.entries(useGraph().tools ?? {}).map(([name, { effect }]) => {
    const { title, icon } = EFFECT_INFO[effect];
    return { name, aside: effect === 'irreversible' ? <Badge icon={icon}>{title}</Badge> : title };
  });
  return (
    <DefinitionList type="tool" title="Tools" empty="What a run can look up or do in other systems." rows={rows}>
      <ConnectionButtons />
    </DefinitionList>
  );
}
