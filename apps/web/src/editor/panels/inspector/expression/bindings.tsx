import { type GraphDocument, titleOfField, type ValueSchema } from '@interlock/shared';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addField } from '../../../../document/definitions.ts';
import { selector } from '../../../../document/expressions/rewrite.ts';
import type { ExtraVariables } from '../../../../document/expressions/vocabulary.ts';
import { namespaceOf } from '../../../../document/namespaces.ts';
import { own } from '../../../../document/path.ts';
import { swap, withKey } from '../../../../document/records.ts';
import { fieldFor, partsOfResult, type ResultPart } from '../../../../document/result-parts.ts';
import { valueSchemaOf } from '../../../../document/schemas.ts';
import { Button } from '../../../../ui/Button.tsx';
import { typeName } from '../../../../ui/definitions.ts';
import { Picker } from '../../../../ui/Picker.tsx';
import { useGraph, useSession } from '../../../session/hooks.ts';
import { Card, moveFocusBeforeRemoval, RemoveButton } from '../../../widgets/Card.tsx';
import { useFieldChoices, without } from '../controls/choices.ts';
import { AddPicker } from '../controls/pickers.tsx';
import { editWithNext } from '../form/edits.ts';
import { ProblemsAt } from '../form/problems.tsx';
import { at, entriesOf, optional, type Slot } from '../form/slot.ts';
import { AssignedValue, ExpressionControl } from './ExpressionControl.tsx';

/** Maps each name to the expression that gives its value. */
export type Bindings = Record<string, string>;

/** Builds the schema of a subgraph's arguments from its inputs. */
export function inputSchemaOf(graph: GraphDocument | undefined): ValueSchema {
  const inputs = (graph?.inputs ?? []).map((name) => [name, own(graph?.state, name) ?? {}] as const);
  return {
    properties: Object.fromEntries(inputs),
    required: inputs.filter(([, field]) => field.default === undefined).map(([name]) => name),
  };
}

/** Binds each argument of `schema` that can be filled from a field of the same name. */
export function matchingArguments(
  graph: GraphDocument,
  schema: ValueSchema | undefined,
  current: Bindings = {},
): Bindings {
  const sources = Object.keys(schema?.properties ?? {}).map((name) => [
    name,
    own(current, name) ?? (own(graph.state, name) ? name : ''),
  ]);
  return Object.fromEntries(sources.filter(([, source]) => source !== ''));
}

interface ArgumentsProps {
  slot: Slot<Bindings>;
  schema: ValueSchema | undefined;
  given?: ExtraVariables;
  onlyGiven?: boolean;
  /** The placeholder for an empty box, which otherwise says whether the argument is required. */
  placeholder?: string;
}

/** Shows a box for each declared argument, and for each undeclared one that has a value. */
export function Arguments({ slot, schema = {}, given, onlyGiven, placeholder }: ArgumentsProps): ReactNode {
  const names = [...new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(slot.value)])].filter(
    (name) => !name.startsWith('x-'),
  );
  return (
    <>
      {names.map((name) => {
        const declared = own(schema.properties, name);
        return (
          <ExpressionControl
            key={name}
            label={titleOfField(name, declared)}
            slot={declared ? optional(slot, name, '') : at(slot, name)}
            given={given}
            onlyGiven={onlyGiven}
            expected={declared}
            placeholder={placeholder ?? (schema.required?.includes(name) ? 'A field or an expression' : 'Optional')}
            hint={declared?.description}
            aside={
              declared ? (
                <span className="text-2xs text-faint">{typeName(declared)}</span>
              ) : (
                <RemoveButton
                  what={`argument ${name}`}
                  onRemove={() => slot.update((all) => withKey(all, name, undefined))}
                />
              )
            }
          />
        );
      })}
      <ProblemsAt path={slot.path} />
    </>
  );
}

/** The tool or subgraph whose result is saved. */
interface Call {
  callee: string;
  result: ValueSchema;
}

/** Edits the expressions that are written to fields. */
export function Assignments({ slot, call }: { slot: Slot<Bindings>; call?: Call }): ReactNode {
  const graph = useGraph();
  const result = call?.result;
  const fields = useFieldChoices();
  const sourceFor = (name: string): string => (own(result?.properties, name) ? `result${selector(name)}` : '');
  const add = (name: string): void => slot.update((all) => ({ ...all, [name]: sourceFor(name) }));

  return (
    <>
      {entriesOf(slot).map(([name, entry], index) => (
        <Card
          // biome-ignore lint/suspicious/noArrayIndexKey: the name changes while its picker has the focus
          key={index}
          what={`write to ${name}`}
          onRemove={() => slot.update((all) => withKey(all, name, undefined))}
          head={
            <Picker
              {...without(
                fields,
                Object.keys(slot.value).filter((other) => other !== name),
              )}
              aria-label={`Field ${index + 1}`}
              value={name}
              onPick={(to) => slot.update(swap(name, to).keys)}
            />
          }
        >
          <AssignedValue
            name={name}
            slot={entry}
            given={result && { result }}
            expected={own(graph.state, name)}
            placeholder="Its new value"
            hint={MERGE_HINTS[own(graph.state, name)?.merge ?? 'replace']}
          />
        </Card>
      ))}
      <ProblemsAt path={slot.path} />
      {call && <UnsavedParts slot={slot} {...call} />}
      <AddPicker noun="field" from={without(fields, Object.keys(slot.value))} onPick={add} />
    </>
  );
}

const MOST_PARTS_OFFERED = 10;

/** Offers each part of a result that is not saved yet. A click makes a field for it. */
function UnsavedParts({ slot, callee, result }: Call & { slot: Slot<Bindings> }): ReactNode {
  const session = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const parts = partsOfResult(result).filter(({ source }) => !Object.values(slot.value).includes(source));
  const shown = showsAll ? parts : parts.slice(0, MOST_PARTS_OFFERED);

  function save(part: ResultPart): void {
    const { graph, place } = session.document;
    const name = fieldFor(graph, namespaceOf(place, 'field'), callee, part);
    if (!own(graph.state, name)) editWithNext(session, (before) => addField(before, name, valueSchemaOf(part.schema)));
    slot.update((all) => ({ ...all, [name]: part.source }));
  }

  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {shown.map((part) => (
        <Button
          key={part.source}
          size="sm"
          icon={Plus}
          className="max-w-full"
          title={typeName(part.schema)}
          onClick={({ currentTarget }) => {
            moveFocusBeforeRemoval(currentTarget);
            save(part);
          }}
        >
          <span className="truncate">Save {part.path.join(' › ') || 'the result'}</span>
        </Button>
      ))}
      {parts.length > MOST_PARTS_OFFERED && (
        <Button size="sm" variant="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${parts.length}`}
        </Button>
      )}
    </div>
  );
}

const MERGE_HINTS = {
  replace: undefined,
  append: 'A list, appended to what the field holds.',
  sum: 'Added to what the field holds.',
};
