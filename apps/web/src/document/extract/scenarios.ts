import { type Plan, runScenario } from '@interlock/engine';
import { type Expectation, type GraphDocument, quoted } from '@interlock/shared';
import type { Place } from '../namespaces.ts';
import { own } from '../path.ts';
import { patch, pick, withFilled } from '../records.ts';
import { renameInScenarios } from '../rename-scenarios.ts';
import type { Definitions } from './definitions.ts';
import { type Region, refuse } from './region.ts';

/** A run counts only its own graph's calls, so a count of a tool that has moved becomes a visit to its node. */
function withoutCounts(expect: Expectation, region: Region, caller: string, kept: Definitions['tools']): Expectation {
  let { visits = [], avoids = [] } = expect;
  const calls = pick(expect.calls, (tool) => {
    const [node, other] = region.inside.filter(({ uses }) => uses.calls.some((call) => call.tool === tool));
    if (own(kept, tool) || node?.source.kind !== 'tool' || other) return true;
    if (expect.calls?.[tool]) visits = [...visits, `${caller}/${node.id}`];
    else avoids = [...avoids, ...[...node.ports.keys()].map((port) => `${caller}/${node.id}.${port}`)];
    return false;
  });
  if (Object.keys(calls).length === Object.keys(expect.calls ?? {}).length) return expect;
  const counted = withFilled(expect, 'calls', calls);
  return withFilled(withFilled(counted, 'visits', [...new Set(visits)]), 'avoids', [...new Set(avoids)]);
}

/** Makes scenarios name the region's nodes and rules as they are named inside the node `caller`. */
export function followInScenarios(
  { root, path }: Place,
  region: Region,
  caller: string,
  outer: Definitions,
): GraphDocument {
  const rules = [
    ...outer.rules.map(({ id }) => id),
    ...Object.keys(outer.tools).flatMap((tool) => [`approval:${tool}`, `requires:${tool}`]),
  ];
  return renameInScenarios(root, path, {
    node: (id) => (region.has(id) ? `${caller}/${id}` : id),
    rule: (id) => (rules.includes(id) ? id : `${caller}/${id}`),
    own: (scenario) => patch(scenario, { expect: (expect) => withoutCounts(expect, region, caller, outer.tools) }),
  });
}

/** Refuses if a scenario that passed no longer does. */
export function checkScenarios(before: Plan, after: Plan): void {
  for (const [index, scenario] of after.graph.scenarios.entries()) {
    const [failure] = runScenario(after, scenario).failures;
    const earlier = before.graph.scenarios[index];
    if (failure && earlier && runScenario(before, earlier).passed)
      refuse(`The scenario ${quoted(scenario.name)} would no longer pass. ${failure}`);
  }
}
