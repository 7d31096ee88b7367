import {
  type GraphDocument,
  type Kind,
  type ToolEffect,
  titleOfField,
  titleOfNode,
  titleOfTool,
  type ValueSchema,
} from '@interlock/shared';
import {
  addDefinition,
  addField,
  addTool,
  type DefinitionType,
  nameProblem,
} from '../../../../document/definitions.ts';
import { eventsSeenAt } from '../../../../document/events.ts';
import { namespaceOf } from '../../../../document/namespaces.ts';
import { runnableSubgraphs } from '../../../../document/subgraphs.ts';
import { EFFECT_INFO, typeName } from '../../../../ui/definitions.ts';
import { KIND_INFO } from '../../../../ui/kinds.ts';
import type { Choice, Choices } from '../../../../ui/Picker.tsx';
import { useGraph, usePlace, useSession } from '../../../session/hooks.ts';
import { editWithNext } from '../form/edits.ts';

const COMMON_TYPES: ValueSchema[] = [
  { type: 'string' },
  { type: 'integer' },
  { type: 'number' },
  { type: 'boolean' },
  { type: 'array', items: { type: 'string' } },
];

interface Variant {
  detail?: string;
  add: (graph: GraphDocument, name: string) => GraphDocument;
}

function useCreatable(type: DefinitionType, choices: Choice[], variants: Variant[]): Choices {
  const session = useSession();
  const noun = `${type === 'event' ? 'an' : 'a'} ${type}`;
  return {
    choices,
    search: `Find or create ${noun}`,
    empty: `Type a name to create ${noun}.`,
    creation: (name) =>
      nameProblem(type, name, namespaceOf(session.document.place, type)) ??
      variants.map(({ detail, add }) => ({
        label: `Create “${name}”`,
        detail,
        create: () => editWithNext(session, (before) => add(before, name)),
      })),
  };
}

/** Offers the graph's fields. A new field gets the schema `likely`, or else a common type that the user picks. */
export function useFieldChoices(likely?: ValueSchema): Choices {
  const choices = Object.entries(useGraph().state ?? {}).map(([value, field]) => ({
    value,
    label: titleOfField(value, field),
    detail: typeName(field),
  }));
  const variants = (likely ? [likely] : COMMON_TYPES).map(
    (schema): Variant => ({ detail: typeName(schema), add: (before, name) => addField(before, name, schema) }),
  );
  return useCreatable('field', choices, variants);
}

/** Enter takes the first way to create a tool, so the effect that is guarded most comes first. */
export function useToolChoices(effects: ToolEffect[] = ['irreversible', 'write', 'read']): Choices {
  const choices = Object.entries(useGraph().tools ?? {})
    .filter(([, { effect }]) => effects.includes(effect))
    .map(([value, { effect }]) => ({ value, label: titleOfTool(value), detail: EFFECT_INFO[effect].title }));
  const variants = effects.map(
    (effect): Variant => ({ detail: EFFECT_INFO[effect].title, add: (before, name) => addTool(before, name, effect) }),
  );
  return useCreatable('tool', choices, variants);
}

/** Offers the subgraphs that the current graph can run. */
export function useSubgraphChoices(): Choices {
  const { root, path } = usePlace();
  const choices = runnableSubgraphs(root, path).map((value) => ({
    value,
    label: titleOfTool(value),
    detail: 'Subgraph',
  }));
  return useCreatable('subgraph', choices, [{ add: (before, name) => addDefinition(before, 'subgraph', name) }]);
}

/** Offers the events that the current graph can wait for. */
export function useEventChoices(): Choices {
  const { root, path } = usePlace();
  const choices = Object.keys(eventsSeenAt(root, path)).map((value) => ({ value, label: titleOfTool(value) }));
  return useCreatable('event', choices, [{ add: (before, name) => addDefinition(before, 'event', name) }]);
}

export function nodeChoices(graph: GraphDocument, kind?: Kind, except?: string): Choices {
  const noun = kind ? KIND_INFO[kind].title.toLowerCase() : 'node';
  return {
    choices: graph.nodes
      .filter((node) => node.id !== except && (!kind || node.kind === kind))
      .map((node) => ({ value: node.id, label: titleOfNode(node), detail: KIND_INFO[node.kind].title })),
    search: 'Find a node',
    empty: `There is no other ${noun} to choose.`,
  };
}

export function argumentChoices(names: string[]): Choices {
  return {
    choices: names.map((value) => ({ value, label: titleOfField(value) })),
    search: 'Find an argument',
    empty: 'There is no argument to add.',
  };
}

export function without(all: Choices, chosen: readonly string[]): Choices {
  return { ...all, choices: all.choices.filter(({ value }) => !chosen.includes(value)) };
}
