import {
  type Field,
  FORMAT_VERSION,
  fieldNameSchema,
  foreignNameSchema,
  type GraphDocument,
  nameSchema,
  type Rule,
  ruleIdSchema,
  type Scenario,
  type ToolDocument,
  type ToolEffect,
} from '@interlock/shared';
import { fillNewArguments } from './arguments.ts';
import type { Namespace } from './namespaces.ts';
import { own } from './path.ts';
import { listOf, patch, withFilled, withKey } from './records.ts';
import { graphsIn } from './subgraphs.ts';
import { MAP_KEYS, type Subject } from './subjects.ts';

export type DefinitionType = Exclude<Subject['type'], 'node'>;

const NAME_SCHEMAS = {
  node: nameSchema,
  port: nameSchema,
  tool: nameSchema,
  subgraph: nameSchema,
  field: fieldNameSchema,
  event: nameSchema,
  rule: ruleIdSchema,
  quota: ruleIdSchema,
  /** A member is a tool's argument, a part of its result, or a property of a record. */
  member: foreignNameSchema,
};

export type NameType = keyof typeof NAME_SCHEMAS;

/** Explains why a name cannot be used, or returns undefined if it can. */
export function nameProblem(type: NameType, name: string, taken: Namespace | readonly string[]): string | undefined {
  const isTaken = (one: string): boolean => ('has' in taken ? taken.has(one) : taken.includes(one));
  const holder = 'has' in taken && taken.stillNamedBy(name);
  if (holder) return `${holder} still names a missing ${type} “${name}”. Mend that first, or choose another name.`;
  if (isTaken(name)) return `The name “${name}” is already in use.`;
  const [issue] = NAME_SCHEMAS[type].safeParse(name).error?.issues ?? [];
  if (!issue) return undefined;
  const joined = name.trim().toLowerCase().replace(/\s+/g, '_');
  const isUsable = /\s/.test(name) && !isTaken(joined) && NAME_SCHEMAS[type].safeParse(joined).success;
  return isUsable ? `A name has no spaces. Try ${joined}.` : `This name ${issue.message}.`;
}

export function addField(graph: GraphDocument, name: string, field: Field = { type: 'string' }): GraphDocument {
  return fillNewArguments(graph, { ...graph, state: { ...graph.state, [name]: field } });
}

/**
 * A new tool starts with the connection of the last tool added, since most graphs talk to one system. Until its author
 * says otherwise, it has the effect that is guarded most.
 */
export function addTool(graph: GraphDocument, name: string, effect: ToolEffect = 'irreversible'): GraphDocument {
  const tool: ToolDocument = {
    effect,
    connection: Object.values(graph.tools ?? {}).at(-1)?.connection ?? 'backend',
    input: { type: 'object', additionalProperties: false },
    output: { type: 'object' },
  };
  return { ...graph, tools: { ...graph.tools, [name]: tool } };
}

/** The first irreversible tool, or else the first tool. */
function gravestTool(graph: GraphDocument): string | undefined {
  const tools = Object.entries(graph.tools ?? {});
  return (tools.find(([, { effect }]) => effect === 'irreversible') ?? tools[0])?.[0];
}

function addEvent(graph: GraphDocument, name: string): GraphDocument {
  return { ...graph, events: { ...graph.events, [name]: { schema: { type: 'object' } } } };
}

/** A new quota allows one call in a run, until its author says how much more. */
function addQuota(graph: GraphDocument, name: string): GraphDocument {
  return { ...graph, quotas: { ...graph.quotas, [name]: { tools: listOf(gravestTool(graph)), max: 1 } } };
}

/** A new rule starts at a tool, or at the end of the run if there is none. */
function addRule(graph: GraphDocument, id: string): GraphDocument {
  const tool = gravestTool(graph);
  const rule: Rule = { id, at: tool === undefined ? { end: true } : { tool }, require: '' };
  return { ...graph, rules: [...(graph.rules ?? []), rule] };
}

function addSubgraph(graph: GraphDocument, name: string): GraphDocument {
  const subgraph: GraphDocument = {
    interlock: FORMAT_VERSION,
    name,
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
  };
  return { ...graph, subgraphs: { ...graph.subgraphs, [name]: subgraph } };
}

export function addDefinition(graph: GraphDocument, type: DefinitionType, name: string): GraphDocument {
  return { field: addField, tool: addTool, rule: addRule, subgraph: addSubgraph, event: addEvent, quota: addQuota }[
    type
  ](graph, name);
}

export function setInput(graph: GraphDocument, field: string, isInput: boolean): GraphDocument {
  const others = (graph.inputs ?? []).filter((name) => name !== field);
  return withFilled(graph, 'inputs', isInput ? [...others, field] : others);
}

/** A scenario may only use up a quota that some graph has. */
function withoutUse(graph: GraphDocument, quota: string): GraphDocument {
  if (graphsIn(graph).some(({ quotas }) => own(quotas, quota))) return graph;
  const unused = (scenario: Scenario): Scenario =>
    withFilled(scenario, 'used', withKey(scenario.used ?? {}, quota, undefined));
  return patch(graph, { scenarios: (all) => all.map(unused) });
}

/**
 * References to the removed definition stay and show as problems. Dropping them silently could weaken a rule or an
 * approval.
 */
export function removeDefinition(graph: GraphDocument, type: DefinitionType, name: string): GraphDocument {
  if (type === 'rule') {
    const others = graph.rules?.filter(({ id }) => id !== name);
    return withFilled(graph, 'rules', others);
  }
  const key = MAP_KEYS[type];
  const without = withFilled(graph, key, withKey(graph[key] ?? {}, name, undefined));
  if (type === 'quota') return withoutUse(without, name);
  return type === 'field' ? setInput(without, name, false) : without;
}
