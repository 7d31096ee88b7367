import type { ReactNode } from 'react';
import { Section } from '../../../../ui/Section.tsx';
import { LinesControl, NumberControl, TextControl } from '../controls/basic.tsx';
import { PortList } from '../controls/PortList.tsx';
import { ExpressionControl } from '../expression/ExpressionControl.tsx';
import { at, optional } from '../form/slot.ts';
import { ClassifierTests } from './ClassifierTests.tsx';
import type { FormProps } from './form.ts';

export function ClassifierForm({ node }: FormProps<'classifier'>): ReactNode {
  return (
    <>
      <Section title="Text">
        <ExpressionControl label="Text to classify" slot={at(node, 'text')} placeholder="A field or an expression" />
      </Section>
      <Section title="Intents" hint="If none fits well enough, the run leaves by “unsure”.">
        <PortList node={node.value} slot={optional(node, 'intents', [])} noun="intent" create={(port) => ({ port })}>
          {(intent) => (
            <>
              <TextControl long label="Description" slot={optional(intent, 'description', '')} />
              <LinesControl label="Examples" placeholder="One on each line" slot={optional(intent, 'examples', [])} />
            </>
          )}
        </PortList>
      </Section>
      <Section title="Deciding">
        <TextControl
          mono
          label="Model"
          placeholder="None: decide from the examples"
          slot={optional(node, 'model', '')}
        />
        <NumberControl
          label="Least confidence"
          hint="From 0 to 1. Below it, the run leaves by “unsure”."
          min={0}
          max={1}
          placeholder="Default"
          slot={at(node, 'threshold')}
        />
      </Section>
      <ClassifierTests node={node} />
    </>
  );
}
