import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventsSeenAt, ownerOfEvent } from '../../../../document/events.ts';
import { own } from '../../../../document/path.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Section } from '../../../../ui/Section.tsx';
import { usePlace, useSession } from '../../../session/hooks.ts';
import { useEventChoices } from '../controls/choices.ts';
import { DurationControl } from '../controls/limits.tsx';
import { PickerControl } from '../controls/pickers.tsx';
import { SampleEvent } from '../definitions/EventForm.tsx';
import { Assignments } from '../expression/bindings.tsx';
import { TermControl } from '../expression/TermControl.tsx';
import { entrySlot } from '../form/edits.ts';
import { inspect } from '../form/navigation.ts';
import { at, optional, required } from '../form/slot.ts';
import type { FormProps } from './form.ts';

export function ReceiveForm({ node, graph }: FormProps<'receive'>): ReactNode {
  const session = useSession();
  const { root, path } = usePlace();
  const choices = useEventChoices();
  const name = node.value.event;
  const event = own(eventsSeenAt(root, path), name);
  const ownEvent = entrySlot(session, graph, name, (slot) => optional(slot, 'events', {}));

  function editEvent(): void {
    if (!ownEvent) session.view.enterPath([...(ownerOfEvent(root, path, name) ?? [])]);
    inspect(session, { type: 'event', name });
  }

  return (
    <>
      <Section title="Waiting">
        <PickerControl label="Event" hint={event?.description} slot={at(node, 'event')} from={choices} />
        {event && (
          <Button size="sm" icon={SlidersHorizontal} className="self-end" onClick={editEvent}>
            Edit event
          </Button>
        )}
        <TermControl
          label="With the key"
          hint="The text that tells this run’s event from others, such as a payment’s reference."
          none="Choose a field…"
          sorts={['text']}
          slot={at(node, 'key')}
        />
        <DurationControl
          required
          label="Time limit"
          hint="After that it leaves by “expired”."
          slot={required(at(node, 'timeoutMs'))}
        />
      </Section>
      <Section title="Save its value">
        {ownEvent && <SampleEvent key={name} event={ownEvent} />}
        <Assignments slot={optional(node, 'save', {})} call={{ callee: name, result: event?.schema ?? {} }} />
      </Section>
    </>
  );
}
