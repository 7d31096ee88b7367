import type { GraphDocument, Kind, ValueSchema } from '@interlock/shared';
import {
  addDefinition,
  addField,
  addTool,
  type DefinitionType,
  nameProblem,
} from '../../../../document/definitions.ts';
import { namespaceOf } from '../../../../document/namespaces.ts';
import { EFFECT_INFO, typeName } from '../../../../ui/definitions.ts';
import { KIND_INFO } from '../../../../ui/kinds.ts';
import type { Choice, Choices } from '../../../../ui/Picker.tsx';
import type { Session } from '../../../session/session.ts';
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

function creatable(session: Session, type: DefinitionType, choices: Choice[], variants: Variant[]): Choices {
  return {
    choices,
    search: `Find or create a ${type}`,
    empty: `Type a name to create a ${type}.`,
    creation: (name) =>
      nameProblem(type, name, namespaceOf(session.document.place, type)) ??
      variants.map(({ detail, add }) => ({
        label: `Create “${name}”`,
        detail,
        create: () => editWithNext(session, (before) => add(before, name)),
      })),
  };
}

/**
 * Lists the fields to pick from. A field created here gets the schema `likely`, or else a common type that the user
 * picks.
 */
export function fieldChoices(session: Session, graph: GraphDocument, likely?: ValueSchema): Choices {
  return creatable(
    session,
    'field',
    Object.entries(graph.state ?? {}).map(([value, field]) => ({ value, detail: typeName(field) })),
    (likely ? [likely] : COMMON_TYPES).map((schema) => ({
      detail: typeName(schema),
      add: (before, name) => addField(before, name, schema),
    })),
  );
}

export function toolChoices(
  session: Session,
  graph: GraphDocument,
  effects: (keyof typeof EFFECT_INFO)[] = ['read', 'write', 'irreversible'],
): Choices {
  return creatable(
    session,
    'tool',
    Object.entries(graph.tools ?? {})
      .filter(([, { effect }]) => effects.includes(effect))
      .map(([value, { effect }]) => ({ value, detail: EFFECT_INFO[effect].title })),
    effects.map((effect) => ({
      detail: EFFECT_INFO[effect].title,
      add: (before, name) => addTool(before, name, effect),
    })),
  );
}

export function subgraphChoices(session: Session, visible: string[]): Choices {
  const choices = visible.map((value) => ({ value, detail: 'Subgraph' }));
  return creatable(session, 'subgraph', choices, [{ add: (before, name) => addDefinition(before, 'subgraph', name) }]);
}

export function nodeChoices(graph: GraphDocument, kind?: Kind, except?: string): Choices {
  const noun = kind ? KIND_INFO[kind].title.toLowerCase() : 'node';
  return {
    choices: graph.nodes
      .filter((node) => node.id !== except && (!kind || node.kind === kind))
      .map((node) => ({ value: node.id, label: node.label || node.id, detail: KIND_INFO[node.kind].title })),
    search: 'Find a node',
    empty: `There is no other ${noun} to choose.`,
  };
}

export function argumentChoices(names: string[]): Choices {
  return {
    choices: names.map((value) => ({ value })),
    search: 'Find an argument',
    empty: 'There is no argument to add.',
  };
}

export function without(all: Choices, chosen: readonly string[]): Choices {
  return { ...all, choices: all.choices.filter(({ value }) => !chosen.includes(value)) };
}
