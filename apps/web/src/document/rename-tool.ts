import type { NodeDocument, ToolDocument } from '@interlock/shared';
import { renameLiterals } from './expressions/rewrite.ts';
import { mapExpressions } from './expressions/sites.ts';
import { changeAt } from './path.ts';
import { mapValues, patch, type Swap, swap, withKey } from './records.ts';
import { renameInChecks } from './rename-checks.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInScenarios } from './rename-scenarios.ts';

export function renameToolInNode(node: NodeDocument, { name, list }: Swap): NodeDocument {
  if (node.kind === 'tool') return patch(node, { tool: name, settles: list });
  if (node.kind === 'interrupt') return patch(node, { authorizes: list, settles: list });
  if (node.kind !== 'specialist') return node;
  return patch(renameInChecks(node, 'tool', name), {
    tools: (entries) =>
      entries.map((entry) => {
        if (typeof entry === 'string') return name(entry);
        return 'tool' in entry ? patch(entry, { tool: name }) : entry;
      }),
  });
}

/** The tool goes on calling the same operation, which until now may have been implied by its name. */
export const renameTool: Rename = (root, path, from, to) => {
  const names = swap(from, to);
  const { name, oneOrList, keys } = names;
  const inTool = (tool: ToolDocument, key: string): ToolDocument => {
    const operation = tool.operation ?? from;
    return patch(key === from ? withKey(tool, 'operation', operation === to ? undefined : operation) : tool, {
      verify: (verify) => patch(verify, { tool: name }),
      requires: (earlier) => earlier.map((one) => patch(one, { tool: name })),
    });
  };
  const inScenarios = renameInScenarios(root, path, {
    own: (scenario) => patch(scenario, { expect: (expect) => patch(expect, { calls: keys }) }),
    reply: (reply) => patch(reply, { calls: (calls) => calls.map((call) => patch(call, { tool: name })) }),
    rule: (id) => id.replace(/(?<=^(approval|requires):).*/, name),
  });
  return changeAt(inScenarios, path, (graph) =>
    patch(
      mapExpressions(graph, (source) => renameLiterals(source, ['tool'], name)),
      {
        tools: (tools) => keys(mapValues(tools, inTool)),
        nodes: (nodes) => nodes.map((node) => renameToolInNode(node, names)),
        rules: (rules) => rules.map((rule) => patch(rule, { at: (at) => patch(at, { tool: oneOrList }) })),
      },
    ),
  );
};
