import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { PaceSection } from '../controls/limits.tsx';
import { PortList } from '../controls/PortList.tsx';
import { at, optional } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function FanoutForm({ node }: FormProps<'fanout'>): ReactNode {
  return (
    <>
      <Section title="Branches" hint="They run side by side, and must all lead to one join.">
        <PortList node={node.value} slot={optional(node, 'branches', [])} noun="branch" create={(port) => port} />
      </Section>
      <PaceSection most={at(node, 'maxConcurrent')} timeout={at(node, 'timeoutMs')} />
    </>
  );
}
