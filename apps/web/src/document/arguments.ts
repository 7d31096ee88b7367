import type { GraphDocument, NodeDocument, ToolDocument, ValueSchema } from '@interlock/shared';
import { selector } from './expressions/rewrite.ts';
import { own } from './path.ts';
import { addProperty, valueSchemaOf } from './schemas.ts';

/** Adds a required argument or part. If a field has the same name, the new member takes its type. */
export function withMember(graph: GraphDocument, record: ValueSchema, name: string): ValueSchema {
  return addProperty(record, name, valueSchemaOf(own(graph.state, name) ?? { type: 'string' }));
}

/**
 * Gives each empty, required argument of a tool node the field of the same name, if an edit has just added the one or
 * the other. An argument that the author has emptied stays empty.
 */
export function fillNewArguments(before: GraphDocument, after: GraphDocument): GraphDocument {
  if (before.tools === after.tools && before.state === after.state) return after;
  const requiredBy = (graph: GraphDocument, tool: string): string[] => own(graph.tools, tool)?.input?.required ?? [];

  function fill(node: NodeDocument): NodeDocument {
    if (node.kind !== 'tool') return node;
    const isNew = (name: string): boolean => !own(before.state, name) || !requiredBy(before, node.tool).includes(name);
    const names = requiredBy(after, node.tool).filter(
      (name) => own(after.state, name) && !own(node.args, name) && isNew(name),
    );
    if (names.length === 0) return node;
    return { ...node, args: { ...node.args, ...Object.fromEntries(names.map((name) => [name, name])) } };
  }

  const nodes = after.nodes.map(fill);
  return nodes.every((node, index) => node === after.nodes[index]) ? after : { ...after, nodes };
}

/**
 * Makes the undo of `write` by the tool `reverse`. An argument is filled from the write's own of that name if it can
 * be, since a write that ended `unknown` has no result.
 */
export function undoBy({ tools }: GraphDocument, write: string, reverse: string): ToolDocument['undo'] {
  const { input, output } = own(tools, write) ?? {};
  const args = Object.keys(own(tools, reverse)?.input?.properties ?? {}).flatMap((name) => {
    const holder = own(input?.properties, name) ? 'args' : own(output?.properties, name) ? 'result' : undefined;
    return holder ? [[name, holder + selector(name)]] : [];
  });
  return args.length > 0 ? { tool: reverse, args: Object.fromEntries(args) } : { tool: reverse };
}
