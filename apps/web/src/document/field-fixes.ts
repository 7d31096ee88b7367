// Quick fixes for a field or an argument that has no value.
import { type Diagnostic, type GraphDocument, referencesOf } from '@interlock/shared';
import { addField, nameProblem, setInput } from './definitions.ts';
import type { Fix } from './fixes.ts';
import { own } from './path.ts';
import { valueSchemaOf } from './schemas.ts';
import { findNode } from './subjects.ts';

const MAKE_INPUT = 'Make it an input';

/** A field that some node writes is not offered, since a caller could then supply what that node is there to find out. */
export function unsetFieldFix(graph: GraphDocument, field: string): Fix | undefined {
  if (graph.nodes.some((node) => referencesOf(node, 'field', 'write').includes(field))) return undefined;
  return { label: MAKE_INPUT, apply: (before) => setInput(before, field, true) };
}

/** Gives an argument that is empty, or that names a missing field, a field: the one of its name, or a new input. */
export function argumentFix(graph: GraphDocument, { node: id = '', path = [] }: Diagnostic): Fix | undefined {
  const node = findNode(graph, id);
  if (node?.kind !== 'tool' || path[0] !== 'args') return undefined;
  const argument = String(path[1]);
  const schema = own(own(graph.tools, node.tool)?.input?.properties, argument);
  const source = own(node.args, argument)?.trim() ?? '';
  const field = source || argument;
  const exists = own(graph.state, field) !== undefined;
  if (!schema || nameProblem('field', field, []) || (exists && source !== '')) return undefined;
  const filled = { ...node, args: { ...node.args, [argument]: field } };
  const fill = (before: GraphDocument): GraphDocument => ({
    ...before,
    nodes: before.nodes.map((other) => (other.id === id ? filled : other)),
  });
  if (exists) return { label: 'Fill it from the field', apply: fill };
  return {
    label: MAKE_INPUT,
    apply: (before) => setInput(addField(fill(before), field, valueSchemaOf(schema)), field, true),
  };
}

/** A field that merges its writes needs something to merge the first one into. */
export function mergeFix(graph: GraphDocument, name: string): Fix | undefined {
  const field = own(graph.state, name);
  if (!field?.merge || field.default !== undefined) return undefined;
  const isList = field.merge === 'append';
  if (!(isList ? ['array'] : ['integer', 'number']).includes(String(field.type))) return undefined;
  return {
    label: isList ? 'Start it empty' : 'Start it at 0',
    apply: (before) => addField(before, name, { ...field, default: isList ? [] : 0 }),
  };
}
