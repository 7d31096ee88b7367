import type { ReactNode } from 'react';
import { own } from '../../../../document/path.ts';
import { Section } from '../../../../ui/Section.tsx';
import { RequiredCountControl } from '../controls/basic.tsx';
import { useFieldChoices } from '../controls/choices.ts';
import { PaceSection } from '../controls/limits.tsx';
import { PickerControl } from '../controls/pickers.tsx';
import { ExpressionControl } from '../expression/ExpressionControl.tsx';
import { at } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function ForeachForm({ node, graph }: FormProps<'foreach'>): ReactNode {
  const fields = useFieldChoices(own(graph.state, node.value.items.trim())?.items);
  return (
    <>
      <Section title="Items" hint="The branch runs once for each item, and must lead to a join.">
        <ExpressionControl label="List" slot={at(node, 'items')} placeholder="A field or an expression" />
        <PickerControl label="Put each item in" slot={at(node, 'as')} from={fields} />
        <RequiredCountControl label="Most items" hint="A longer list fails the run." slot={at(node, 'maxItems')} />
      </Section>
      <PaceSection most={at(node, 'maxConcurrent')} timeout={at(node, 'timeoutMs')} />
    </>
  );
}
