import {
  type GraphDocument,
  isJsonObject,
  type Json,
  kindOf,
  type NodeDocument,
  type Reply,
  referencesOf,
  type ToolDocument,
} from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { referencesIn } from './expressions/references.ts';
import { renameMember } from './expressions/rewrite.ts';
import { changeAt, graphAt, own } from './path.ts';
import { listOf, mapValues, patch, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameArguments } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { renameProperty } from './schemas.ts';

export type Side = 'input' | 'output';

/**
 * Lists `tool`, followed by the tools that must use the same name for one of its members. Tools share an argument
 * through `requires`, or a common rule or quota, and a part of the result through `verify`.
 */
export function toolsSharing(graph: GraphDocument, tool: string, side: Side, member: string): string[] {
  const tools = Object.entries(graph.tools ?? {});
  const readsArgument = (source = ''): boolean =>
    referencesIn(source).some((one) => one.type === 'member' && one.of === 'args' && one.name === member);
  const groups =
    side === 'output'
      ? tools.map(([name, { verify }]) => [name, ...listOf(verify?.tool)])
      : [
          ...tools.flatMap(([name, { requires = [] }]) =>
            requires.filter(({ same }) => same?.includes(member)).map((earlier) => [name, earlier.tool]),
          ),
          ...(graph.rules ?? [])
            .filter((rule) => [rule.when, rule.require].some(readsArgument))
            .map(({ at }) => listOf(at.tool)),
          ...Object.values(graph.quotas ?? {})
            .filter(({ amount, by }) => [amount, by].some(readsArgument))
            .map((quota) => quota.tools),
        ];
  const sharing = new Set([tool]);
  // A set's iterator also visits entries that are added during the loop.
  for (const name of sharing) {
    for (const other of groups.filter((group) => group.includes(name)).flat()) {
      if (own(own(graph.tools, other)?.[side]?.properties, member)) sharing.add(other);
    }
  }
  return [...sharing];
}

/** Whether the node itself calls one of these tools, so that a scenario's arguments and replies for it are the tool's. */
const callsOneOf = (node: NodeDocument, tools: string[]): boolean =>
  kindOf(node).calls === 'tool' && referencesOf(node, 'tool', 'call').some((name) => tools.includes(name));

/** Renames a member of the arguments or the result of the tools that `has` accepts, also where theirs is the earlier call. */
function renameInExpressions(
  graph: GraphDocument,
  part: 'args' | 'result',
  has: (tool: string) => boolean,
  from: string,
  to: string,
): GraphDocument {
  return mapExpressions(graph, (source, context) => {
    const renamed = context[part]?.some(has) ? renameMember(source, part, from, to) : source;
    return listOf(context.earlier).some(has) ? renameMember(renamed, `earlier.${part}`, from, to) : renamed;
  });
}

export function renameArgumentOf(tool: string): Rename {
  return (root, path, from, to) => {
    const { name: argument, list, keys } = swap(from, to);
    const sharing = toolsSharing(graphAt(root, path) ?? root, tool, 'input', from);
    const has = (name: string): boolean => sharing.includes(name);
    const inTool = (one: ToolDocument, name: string): ToolDocument => {
      const calling = patch(one, {
        verify: (verify) => (has(verify.tool) ? patch(verify, { args: keys }) : verify),
        undo: (undo) => (has(undo.tool) ? patch(undo, { args: keys }) : undo),
      });
      if (!has(name)) return calling;
      return patch(calling, {
        input: (schema) => renameProperty(schema, from, to),
        keyFrom: list,
        requires: (earlier) => earlier.map((call) => patch(call, { same: list })),
      });
    };
    const inScenarios = renameInScenarios(root, path, {
      args: (args, node) => (callsOneOf(node, sharing) ? keys(args) : args),
      reply: (reply) =>
        patch(reply, { calls: (calls) => calls.map((call) => (has(call.tool) ? patch(call, { args: keys }) : call)) }),
    });
    return changeAt(inScenarios, path, (graph) => {
      const inCallers = renameArguments(graph, ({ type, name }) => type === 'tool' && has(name), argument);
      const inExpressions = renameInExpressions(inCallers, 'args', has, from, to);
      return patch(inExpressions, { tools: (tools) => mapValues(tools, inTool) });
    });
  };
}

export function renameResultOf(tool: string): Rename {
  return (root, path, from, to) => {
    const before = graphAt(root, path) ?? root;
    const sharing = toolsSharing(before, tool, 'output', from);
    const has = (name: string): boolean => sharing.includes(name);
    const value = (result: Json): Json => (isJsonObject(result) ? swap(from, to).keys(result) : result);
    const inTool = (one: ToolDocument, name: string): ToolDocument =>
      has(name) ? patch(one, { output: (schema) => renameProperty(schema, from, to), example: value }) : one;
    const reply = (one: Reply, node: NodeDocument): Reply =>
      callsOneOf(node, sharing)
        ? patch(one, { value })
        : patch(one, { calls: (calls) => calls.map((call) => (has(call.tool) ? patch(call, { value }) : call)) });
    const undoReply = (one: Reply, node: NodeDocument): Reply => {
      const undos = referencesOf(node, 'tool', 'call').flatMap((name) => listOf(own(before.tools, name)?.undo?.tool));
      return undos.some(has) ? patch(one, { value }) : one;
    };
    return changeAt(renameInScenarios(root, path, { reply, undoReply }), path, (graph) =>
      patch(renameInExpressions(graph, 'result', has, from, to), { tools: (tools) => mapValues(tools, inTool) }),
    );
  };
}
