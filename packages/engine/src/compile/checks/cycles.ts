import { describeNode } from '../../naming/names.ts';
import { type CompilationUnit, report } from '../../plan/compile-context.ts';
import type { NodePlan } from '../../plan/plan.ts';

/** Finds the cycles of a directed graph. Where several cycles overlap, only the first is returned. */
export function findCycles(names: Iterable<string>, successors: (name: string) => string[]): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  const stack: { name: string; targets: string[] }[] = [];
  /** Maps each name on the stack to its height there. */
  const open = new Map<string, number>();
  /** The stack below this height belongs to a cycle that is already reported. */
  let reportedBelow = 0;
  const reach = (name: string): void => {
    const height = open.get(name);
    if (height !== undefined && height >= reportedBelow) {
      cycles.push(stack.slice(height).map((frame) => frame.name));
      reportedBelow = stack.length;
    }
    if (seen.has(name)) return;
    seen.add(name);
    open.set(name, stack.length);
    stack.push({ name, targets: successors(name).toReversed() });
  };
  for (const name of names) {
    reach(name);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const target = top.targets.pop();
      if (target !== undefined) reach(target);
      else {
        open.delete(top.name);
        stack.pop();
        reportedBelow = Math.min(reportedBelow, stack.length);
      }
    }
  }
  return cycles;
}

const LONGEST_SHOWN = 8;

export function spellCycle(cycle: string[], titleOf: (name: string) => string): string {
  const titles = [...cycle, ...cycle.slice(0, 1)].map(titleOf);
  const shown =
    cycle.length > LONGEST_SHOWN ? [...titles.slice(0, LONGEST_SHOWN - 2), '…', ...titles.slice(-2)] : titles;
  return shown.join(' → ');
}

function unboundedTargets(node: NodePlan | undefined): string[] {
  const exits = [...(node?.next ?? [])];
  return exits.filter(([port]) => !(node?.definition.flow === 'loop' && port === 'again')).map(([, to]) => to);
}

export function checkLoops(unit: CompilationUnit): void {
  const { graph, nodes, start } = unit.plan;
  const titleOf = (id: string): string => describeNode(graph, id);
  for (const cycle of findCycles([start, ...nodes.keys()], (id) => unboundedTargets(nodes.get(id)))) {
    const message = `${spellCycle(cycle, titleOf)} could go round for ever. Lead it through the “again” port of a Loop node.`;
    report(unit, 'unbounded-loop', message, { node: cycle.at(-1) });
  }
  for (const cycle of findCycles(nodes.keys(), (id) => nodes.get(id)?.resets ?? [])) {
    const message = `The loops ${spellCycle(cycle, titleOf)} reset each other, so they might never end. Let one of them never start counting again.`;
    report(unit, 'unbounded-loop', message, { node: cycle[0], path: ['resetBy'] });
  }
}
