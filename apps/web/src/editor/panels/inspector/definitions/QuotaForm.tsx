import { amountSchemaOf, describeQuota } from '@interlock/engine';
import { currencyOf, type GraphDocument, type Quota } from '@interlock/shared';
import type { ReactNode } from 'react';
import { sharedArgumentsOf } from '../../../../document/expressions/vocabulary.ts';
import { UNIT_MS } from '../../../../ui/duration.ts';
import { Section } from '../../../../ui/Section.tsx';
import { NumberControl, PresenceControl } from '../controls/basic.tsx';
import { useToolChoices } from '../controls/choices.ts';
import { DurationControl } from '../controls/limits.tsx';
import { ChipsControl } from '../controls/pickers.tsx';
import { TermControl } from '../expression/TermControl.tsx';
import { at, optional, required, type Slot } from '../form/slot.ts';

export function QuotaForm({ quota, graph }: { quota: Slot<Quota>; graph: GraphDocument }): ReactNode {
  const tools = useToolChoices();
  const given = sharedArgumentsOf(graph, quota.value.tools);
  const window = at(quota, 'windowMs');
  return (
    <Section title="Limit" hint="A call that would pass it is not made, and its node leaves by “refused”.">
      <p className="rounded-lg bg-accent-soft px-2.5 py-2 wrap-anywhere">{describeQuota(quota.value, graph)}</p>
      <ChipsControl label="Counts the calls of" slot={at(quota, 'tools')} from={tools} />
      <TermControl
        label="Adds up"
        none="The number of calls"
        sorts={['number']}
        given={given}
        slot={optional(quota, 'amount', '')}
      />
      <NumberControl
        required
        label="At most"
        currency={currencyOf(amountSchemaOf(quota.value, graph))}
        min={0}
        slot={required(at(quota, 'max'))}
      />
      <TermControl
        label="Separately for each"
        none="Nothing: one count"
        sorts={['text', 'number']}
        given={given}
        slot={optional(quota, 'by', '')}
      />
      <PresenceControl label="Counts all runs, and not only this one" slot={window} initial={UNIT_MS.days} />
      {window.value !== undefined && (
        <DurationControl
          required
          label="In any"
          hint="The window rolls, and does not start again at midnight."
          slot={window}
        />
      )}
    </Section>
  );
}
