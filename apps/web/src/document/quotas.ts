import type { GraphDocument, Quota } from '@interlock/shared';
import { mapValues, patch, pick, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { mapGraphs } from './subgraphs.ts';

/** The quotas that count any of the tools which `has` accepts, each with only those tools. */
export function quotasOn({ quotas = {} }: GraphDocument, has: (tool: string) => boolean): Record<string, Quota> {
  const counting = pick(quotas, (name) => quotas[name]?.tools.some(has) ?? false);
  return mapValues(counting, (quota) => ({ ...quota, tools: quota.tools.filter(has) }));
}

/** Quotas of one name share their count, so it is renamed in every graph. Otherwise each would get the whole limit. */
export const renameQuota: Rename = (root, _path, from, to) => {
  const { keys } = swap(from, to);
  return mapGraphs(root, (graph) =>
    patch(graph, { quotas: keys, scenarios: (all) => all.map((scenario) => patch(scenario, { used: keys })) }),
  );
};
