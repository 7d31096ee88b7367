import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { Assignments } from '../expression/bindings.tsx';
import { optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function SetForm({ node }: FormProps<'set'>): ReactNode {
  return (
    <Section title="Writes" hint="Every value is worked out before any is written.">
      <Assignments slot={optional(node, 'assign', {})} />
    </Section>
  );
}
