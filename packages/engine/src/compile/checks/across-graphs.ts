import { quoted, titleOfSubgraph } from '@interlock/shared';
import { describeNode, describeTool } from '../../naming/names.ts';
import { type CompilationUnit, report, reportAtNode, reportAtTool } from '../../plan/compile-context.ts';
import { known, type NodePlan, type ToolPlan } from '../../plan/plan.ts';
import { checkQuotaNames } from '../quotas.ts';
import { findCycles, spellCycle } from './cycles.ts';
import { checkClassifierSizes, checkSubgraphExpansion } from './expansion.ts';

type Units = Map<string, CompilationUnit>;
type ToolFinder = (unit: CompilationUnit, node: NodePlan) => ToolPlan | undefined;

/** Returns a search for a tool that passes `test` and that a node may call, directly or through subgraphs. */
function toolFinder(units: Units, test: (tool: ToolPlan) => boolean): ToolFinder {
  const byGraph = new Map<string, ToolPlan | undefined>();
  const inGraph = (key: string): ToolPlan | undefined => {
    if (!byGraph.has(key)) {
      byGraph.set(key, undefined);
      const unit = known(units, key);
      byGraph.set(key, [...unit.plan.nodes.values()].map((node) => atNode(unit, node)).find(Boolean));
    }
    return byGraph.get(key);
  };
  const atNode: ToolFinder = ({ plan }, { uses }) =>
    uses.calls.flatMap(({ tool }) => plan.tools.get(tool) ?? []).find(test) ?? uses.graphs.map(inGraph).find(Boolean);
  return atNode;
}

function checkCalls(units: Units): void {
  const findUnsafe = toolFinder(units, ({ tool }) => tool.effect !== 'read' && !tool.concurrencySafe);
  const findIrreversible = toolFinder(units, ({ tool }) => tool.effect === 'irreversible');
  for (const unit of units.values()) {
    for (const node of unit.plan.nodes.values()) {
      const unsafe = node.branch && findUnsafe(unit, node);
      if (unsafe) {
        const message = `It may call ${describeTool(unsafe.name)}, which changes things, beside other work. Move it out of ${describeNode(unit.plan.graph, node.branch?.fork.id ?? '')}, or allow the tool to run in parallel branches.`;
        reportAtNode(unit, 'unsafe-parallel', message, { node: node.id });
      }
      const irreversible = !node.next.has('unknown') && findIrreversible(unit, node);
      const joinHandlesIt = unit.plan.nodes.get(node.branch?.fork.join ?? '')?.next.has('unknown');
      if (irreversible && !joinHandlesIt) {
        const message = `It may never learn whether ${describeTool(irreversible.name)} took effect. Connect its “unknown” port to say what happens then.`;
        reportAtNode(unit, 'unhandled-unknown', message, { node: node.id, port: 'unknown' });
      }
    }
  }
}

const titleOf = ({ plan: { path, graph } }: CompilationUnit): string =>
  quoted(titleOfSubgraph(path.at(-1) ?? '', graph));
const ownerOf = (unit: CompilationUnit): string =>
  unit.plan.path.length === 0 ? 'the main graph' : `the subgraph ${titleOf(unit)}`;

const quotaNamesOf = ({ quotas }: ToolPlan): string => `${quotas.map(({ name }) => name).sort()}`;

function checkAliases(units: Units): void {
  const byOperation = new Map<string, { plan: ToolPlan; unit: CompilationUnit }>();
  for (const unit of units.values()) {
    for (const plan of unit.plan.tools.values()) {
      const { connection, operation = plan.name, effect } = plan.tool;
      const first = byOperation.get(`${connection} ${operation}`);
      if (!first) byOperation.set(`${connection} ${operation}`, { plan, unit });
      else {
        const areReads = effect === 'read' && first.plan.tool.effect === 'read';
        if (areReads && quotaNamesOf(plan) === quotaNamesOf(first.plan)) continue;
        const other = describeTool(first.plan.name) + (first.unit === unit ? '' : ` in ${ownerOf(first.unit)}`);
        const message = `It calls the same operation on the same connection as ${other}, so one would escape the other’s ${areReads ? 'quota. Keep one, or count both' : 'rules. Keep one'}.`;
        reportAtTool(unit, 'aliased-tool', message, { tool: plan.name });
      }
    }
  }
}

/** Warns of two tools that would send equal keys. A `keyFrom` key includes the tool's name, but not its operation. */
function warnOfSharedKeys(units: Units): void {
  const byKey = new Map<string, { operation: string; unit: CompilationUnit }>();
  for (const unit of units.values()) {
    for (const { name, tool } of unit.plan.tools.values()) {
      const { connection, operation = name, effect, keyFrom } = tool;
      if (effect === 'read' || keyFrom.length === 0) continue;
      const key = JSON.stringify([connection, name, [...new Set(keyFrom)].sort()]);
      const first = byKey.get(key);
      if (!first) byKey.set(key, { operation, unit });
      else if (first.operation !== operation) {
        const message = `A tool of ${ownerOf(first.unit)} has the same name and tells requests apart by the same arguments, but calls another operation. For equal values the backend may take the second call for the first, and never carry it out. Rename one of the two and keep its operation. A new name gives new keys, so choose the one that has not been used yet.`;
        reportAtTool(unit, 'shared-key', message, { tool: name });
      }
    }
  }
}

/** Runs the checks that need a document together with all of its subgraphs. */
export function checkAcrossGraphs(units: Units): void {
  const nodesOf = (key: string): NodePlan[] => [...known(units, key).plan.nodes.values()];
  const cycles = findCycles(units.keys(), (key) => nodesOf(key).flatMap(({ uses }) => uses.graphs));
  for (const cycle of cycles) {
    const [first = '', last = first] = [cycle[0], cycle.at(-1)];
    const node = nodesOf(last).find(({ uses }) => uses.graphs.includes(first))?.id;
    report(
      known(units, last),
      'unbounded-loop',
      `The subgraphs ${spellCycle(cycle, (key) => titleOf(known(units, key)))} reach themselves. Use a Loop node instead.`,
      { node },
    );
  }
  if (cycles.length === 0) checkSubgraphExpansion(units);
  checkClassifierSizes(units);
  checkAliases(units);
  checkQuotaNames(units.values());
  warnOfSharedKeys(units);
  checkCalls(units);
}
