import type { ToolDocument } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { renameLiterals } from './expressions/rewrite.ts';
import { changeAt } from './path.ts';
import { mapValues, patch, swap, withKey } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInNodes } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';

/**
 * Renames a tool. Its operation defaults to its name, so the old name is written out to keep it calling the same one.
 */
export const renameTool: Rename = (root, path, from, to) => {
  const { name, list, oneOrList, keys } = swap(from, to);
  const inTool = (tool: ToolDocument, key: string): ToolDocument => {
    const operation = tool.operation ?? from;
    return patch(key === from ? withKey(tool, 'operation', operation === to ? undefined : operation) : tool, {
      verify: (verify) => patch(verify, { tool: name }),
      undo: (undo) => patch(undo, { tool: name }),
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
        nodes: (nodes) => renameInNodes(nodes, 'tool', name),
        quotas: (quotas) => mapValues(quotas, (quota) => patch(quota, { tools: list })),
        rules: (rules) => rules.map((rule) => patch(rule, { at: (at) => patch(at, { tool: oneOrList }) })),
      },
    ),
  );
};
