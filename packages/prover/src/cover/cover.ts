import { type GraphPlan, known, type Plan } from '@interlock/engine';
import type { CoverReport } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { holdsIn, type Workspace } from '../smt/solver.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { Stage } from '../solve/unrolling.ts';
import { findExample, isSpeltOut } from '../witness/examples.ts';
import { Collection } from './collection.ts';
import { namedScenarios, thresholdTitle } from './names.ts';
import { type Threshold, thresholdsOf } from './thresholds.ts';
import { spellerFor } from './words.ts';

/** How many rounds of a loop are spelt out. The larger ones are tried only for the ports that are left. */
const DEPTHS = [4, 16, 64];
const CUT_SHORT = 'The search was cut short, so some thresholds may have no scenario.';

/** Every port as `node.port`, those of a subgraph once for each node that runs it. */
function portsOf(plan: Plan, { nodes }: GraphPlan = plan.root): string[] {
  return [...nodes.values()].flatMap(({ id, ports, uses }) => [
    ...[...ports.keys()].map((port) => `${id}.${port}`),
    ...uses.graphs.flatMap((key) => portsOf(plan, known(plan.graphs, key))).map((inner) => `${id}/${inner}`),
  ]);
}

/** False where time ran out. One scenario may stand at several thresholds, such as a router's and a waiver's. */
function coverThresholds({ solver, encoding }: Stage, collection: Collection): boolean {
  const spell = spellerFor(encoding.plan);
  const speltOut = isSpeltOut(encoding.world);
  const open = new Set(thresholdsOf(encoding));
  let isComplete = true;
  for (const threshold of open) {
    open.delete(threshold);
    const band = threshold.bands.find((one) => {
      const answer = solver.check([one, speltOut]);
      isComplete &&= answer !== 'unknown';
      return answer === 'sat';
    });
    if (!band) continue;
    const nearest = ({ bands }: Threshold): Term => bands[0] ?? FALSE;
    findExample(solver, encoding, {
      name: '',
      goal: [band, speltOut],
      watched: [...open].map(nearest),
      accept({ scenario, simulation }, model): boolean {
        const title = thresholdTitle(threshold, simulation.events, spell);
        if (title === undefined || !collection.offer(scenario, title)) return false;
        for (const other of open) if (holdsIn(model, nearest(other))) open.delete(other);
        return true;
      },
    });
  }
  return isComplete;
}

/** Asks the solver only about the ports that varying the replies does not reach. Says whether a greater depth may help. */
function coverPorts(stage: Stage, collection: Collection, ports: string[], impossible: Set<string>): boolean {
  const { solver, encoding } = stage;
  const ways = grouped(encoding.exits, ({ path, port }) => `${path}.${port}`);
  let goDeeper = false;
  // The encoding lists exits in the order of time, and a run to a late one takes many early ones.
  for (const port of new Set([...[...ways.keys()].reverse(), ...ports])) {
    collection.vary();
    if (collection.taken.has(port) || impossible.has(port)) continue;
    const sites = ways.get(port) ?? [];
    const goal = encoding.world.t.any(sites.map(({ when }) => when));
    const answer = stage.ask(goal);
    if (answer === 'unsat') impossible.add(port);
    if (answer === 'unsat' || answer === 'unknown') continue;
    const found = findExample(solver, encoding, {
      name: '',
      goal: [goal],
      sites,
      attempts: answer === 'summarised' ? 1 : undefined,
      accept: ({ scenario }) => collection.offer(scenario) && collection.taken.has(port),
    });
    goDeeper ||= !found && answer === 'summarised';
  }
  collection.vary();
  return goDeeper;
}

/** A small set of scenarios that takes every port that can be taken, with values on both sides of each threshold. */
export function cover(plan: Plan, workspace: Workspace): CoverReport {
  const collection = new Collection(plan, workspace.msLeft);
  const ports = [...new Set(portsOf(plan))];
  const impossible = new Set<string>();
  const missed = (): string[] => ports.filter((port) => !collection.taken.has(port) && !impossible.has(port));

  // The designer's values read better than a solver's, so the variations start from those.
  for (const scenario of plan.graph.scenarios) if (workspace.msLeft() > 0) collection.offer(scenario);
  let triedThresholds = false;
  for (const depth of DEPTHS) {
    const stage = Stage.open(plan, workspace, depth);
    if (!stage) break;
    // One hard question must leave time for the others.
    stage.solver.patienceMs = workspace.msLeft() / 8;
    const goDeeper = coverPorts(stage, collection, missed(), impossible);
    if (depth === DEPTHS[0]) triedThresholds = coverThresholds(stage, collection);
    stage.close();
    if (!goDeeper) break;
  }
  collection.vary();
  return {
    scenarios: namedScenarios(plan, collection),
    impossible: ports.filter((port) => impossible.has(port) && !collection.taken.has(port)),
    missed: missed(),
    ...((!triedThresholds || workspace.msLeft() <= 0) && { caveat: CUT_SHORT }),
  };
}
