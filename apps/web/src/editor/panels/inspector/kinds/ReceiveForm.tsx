import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { TextControl } from '../controls/basic.tsx';
import { ExpressionControl } from '../expression/ExpressionControl.tsx';
import { at } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function ReceiveForm({ node }: FormProps<'receive'>): ReactNode {
  return (
    <Section title="Waiting">
      <TextControl label="Event" slot={at(node, 'event')} />
      <ExpressionControl label="Key" slot={at(node, 'key')} />
    </Section>
  );
}
