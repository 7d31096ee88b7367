import type { EventDocument, ToolDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { withKey } from '../../../../document/records.ts';
import { renamePartOfEvent } from '../../../../document/rename-event.ts';
import { shapeOf } from '../../../../document/schemas.ts';
import { Section } from '../../../../ui/Section.tsx';
import { TextControl } from '../controls/basic.tsx';
import { useRename } from '../form/edits.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { at, optional, type Slot, viewAs } from '../form/slot.ts';
import { Members, OtherKeywords, SchemaDetails } from '../schema/SchemaDetails.tsx';
import { ShapeSelect } from '../schema/ShapeSelect.tsx';
import { ExampleControl } from './ExampleControl.tsx';
import { SampleReply } from './SampleReply.tsx';

export function SampleEvent({ event }: { event: Slot<EventDocument> }): ReactNode {
  const result = viewAs<EventDocument, Pick<ToolDocument, 'output' | 'example'>>(
    event,
    ({ schema, example }) => ({ output: schema, example }),
    ({ output, example }) => withKey(withKey(event.value, 'schema', output), 'example', example),
  );
  return <SampleReply noun="event" tool={result} />;
}

export function EventForm({ name, event }: { name: string; event: Slot<EventDocument> }): ReactNode {
  const schema = optional(event, 'schema', {});
  const renamePart = useRename(renamePartOfEvent(name));
  return (
    <>
      <Section title="Meaning">
        <TextControl
          long
          label="Description"
          placeholder="Who sends it, and when"
          slot={optional(event, 'description', '')}
        />
      </Section>
      <Section title="Value" hint="An event that does not fit is skipped, and the run goes on waiting.">
        <SampleEvent event={event} />
        <ShapeSelect aria-label="Type of the value" slot={schema} />
        {shapeOf(schema.value) === 'object' ? (
          <>
            <Members slot={schema} noun="part" onRename={renamePart} />
            <OtherKeywords slot={schema} shown={['properties', 'required']} />
          </>
        ) : (
          <SchemaDetails slot={schema} />
        )}
        <ProblemsAt path={schema.path} />
      </Section>
      <Section title="Example" hint="What a simulation sends when it scripts no value.">
        <ExampleControl slot={at(event, 'example')} schema={schema.value} />
      </Section>
    </>
  );
}
