import { type GraphPlan, known, type Plan } from '@interlock/engine';
import type { CoverReport } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { holdsIn, type Resources } from '../smt/solver.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { Unrolling } from '../solve/unrolling.ts';
import { findExample, isFullyUnrolled } from '../witness/examples.ts';
import { namedScenarios, thresholdTitle } from './names.ts';
import { coverQuotas } from './quota-refusals.ts';
import { ScenarioSet } from './scenario-set.ts';
import { type Threshold, thresholdsOf } from './thresholds.ts';
import { withoutExamples } from './without-examples.ts';
import { formatterFor } from './words.ts';

/** How many rounds of a loop are unrolled. The greater depths are tried only for the ports that are still uncovered. */
const DEPTHS = [4, 16, 64];
const CUT_SHORT = 'The search was cut short, so some thresholds may have no scenario.';

/** Lists every port as `node.port`. A subgraph's ports are listed once for each node that runs it. */
function portsOf(plan: Plan, { nodes }: GraphPlan = plan.root): string[] {
  return [...nodes.values()].flatMap(({ id, ports, uses }) => [
    ...[...ports.keys()].map((port) => `${id}.${port}`),
    ...uses.graphs.flatMap((key) => portsOf(plan, known(plan.graphs, key))).map((inner) => `${id}/${inner}`),
  ]);
}

/** Adds scenarios at the thresholds, and returns false if the time ran out. One scenario may cover several. */
function coverThresholds({ solver, encoding }: Unrolling, scenarioSet: ScenarioSet): boolean {
  const format = formatterFor(encoding.plan);
  const fullyUnrolled = isFullyUnrolled(encoding.ctx);
  const open = new Set(thresholdsOf(encoding));
  let isComplete = true;
  for (const threshold of open) {
    open.delete(threshold);
    const band = threshold.bands.find((one) => {
      const answer = solver.check([one, fullyUnrolled]);
      isComplete &&= answer !== 'unknown';
      return answer === 'sat';
    });
    if (!band) continue;
    const nearest = ({ bands }: Threshold): Term => bands[0] ?? FALSE;
    findExample(solver, encoding, {
      name: '',
      goal: [band, fullyUnrolled],
      watched: [...open].map(nearest),
      accept({ scenario, simulation }, model): boolean {
        const title = thresholdTitle(encoding.plan, threshold, simulation.events, format);
        if (title === undefined || !scenarioSet.offer(scenario, title)) return false;
        for (const other of open) if (holdsIn(model, nearest(other))) open.delete(other);
        return true;
      },
    });
  }
  return isComplete;
}

/** Asks the solver for the ports that varying the replies does not reach. Returns whether a greater depth may help. */
function coverPorts(unrolling: Unrolling, scenarioSet: ScenarioSet, ports: string[], impossible: Set<string>): boolean {
  const { solver, encoding } = unrolling;
  const ways = grouped(encoding.exits, ({ path, port }) => `${path}.${port}`);
  let goDeeper = false;
  // Late exits are tried first, because a run that reaches one also takes many early ones.
  for (const port of new Set([...[...ways.keys()].reverse(), ...ports])) {
    scenarioSet.vary();
    if (scenarioSet.taken.has(port) || impossible.has(port)) continue;
    const occurrences = ways.get(port) ?? [];
    const goal = encoding.ctx.t.anyHappens(occurrences);
    const answer = unrolling.ask(goal);
    if (answer === 'unsat') impossible.add(port);
    if (answer === 'unsat' || answer === 'unknown') continue;
    const found = findExample(solver, encoding, {
      name: '',
      goal: [goal],
      occurrences,
      attempts: answer === 'summarised' ? 1 : undefined,
      accept: ({ scenario }) => scenarioSet.offer(scenario) && scenarioSet.taken.has(port),
    });
    goDeeper ||= !found && answer === 'summarised';
  }
  scenarioSet.vary();
  return goDeeper;
}

/** Finds a small set of scenarios that takes every reachable port, with values on both sides of each threshold. */
export function cover(plan: Plan, resources: Resources): CoverReport {
  const scenarioSet = new ScenarioSet(plan, resources.msLeft);
  const ports = [...new Set(portsOf(plan))];
  const impossible = new Set<string>();
  const missed = (): string[] => ports.filter((port) => !scenarioSet.taken.has(port) && !impossible.has(port));

  // The designer's values read better than a solver's, so the variations start from those.
  for (const scenario of plan.graph.scenarios) if (resources.msLeft() > 0) scenarioSet.offer(scenario);
  let triedThresholds = false;
  for (const depth of DEPTHS) {
    const unrolling = Unrolling.open(plan, resources, depth);
    if (!unrolling) break;
    // One hard query must leave time for the others.
    unrolling.solver.queryTimeoutMs = resources.msLeft() / 8;
    const goDeeper = coverPorts(unrolling, scenarioSet, missed(), impossible);
    if (depth === DEPTHS[0]) coverQuotas(unrolling, scenarioSet);
    if (depth === DEPTHS[0]) triedThresholds = coverThresholds(unrolling, scenarioSet);
    unrolling.close();
    if (!goDeeper) break;
  }
  scenarioSet.vary();
  return {
    scenarios: namedScenarios(plan, scenarioSet).map((scenario) => withoutExamples(plan, scenario)),
    impossible: ports.filter((port) => impossible.has(port) && !scenarioSet.taken.has(port)),
    missed: missed(),
    ...((!triedThresholds || resources.msLeft() <= 0) && { caveat: CUT_SHORT }),
  };
}
