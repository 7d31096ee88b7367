import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { TemplateControl } from '../expression/ExpressionControl.tsx';
import { at } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function SayForm({ node }: FormProps<'say'>): ReactNode {
  return (
    <Section title="Message">
      <TemplateControl label="What the user is told" slot={at(node, 'text')} />
    </Section>
  );
}
