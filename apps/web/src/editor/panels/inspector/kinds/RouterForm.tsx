import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { PortList } from '../controls/PortList.tsx';
import { ConditionControl } from '../expression/ConditionControl.tsx';
import { at, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function RouterForm({ node }: FormProps<'router'>): ReactNode {
  return (
    <Section title="Cases" hint="The first case that holds is taken. If none does, the run leaves by “otherwise”.">
      <PortList
        node={node.value}
        slot={optional(node, 'cases', [])}
        noun="case"
        create={(port) => ({ port, when: '' })}
      >
        {(entry) => <ConditionControl label="When" slot={at(entry, 'when')} />}
      </PortList>
    </Section>
  );
}
