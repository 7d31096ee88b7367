import { LIMITS } from '@interlock/shared';
import { describeNode, describePort } from '../naming/names.ts';
import type { CompilationUnit } from '../plan/compile-context.ts';
import { type Branch, branchesOf, known, type NodePlan } from '../plan/plan.ts';

export interface BranchFault {
  node: string;
  port?: string;
  message: string;
}

/**
 * Sets each node's `branch` and each fork's `join`, by following the edges from the start. Returns the faults in the
 * shape of the branches. Only one is returned for each outermost fork, because one wrong edge causes many more.
 */
export function assignBranches({ plan: { graph, nodes } }: CompilationUnit, order: NodePlan[]): BranchFault[] {
  const named = (id: string): string => describeNode(graph, id);
  const nameOf = ({ fork, port }: Branch): string => `branch ${describePort(fork.source, port)} of ${named(fork.id)}`;
  const faults = new Map<NodePlan, BranchFault>();
  const fault = (near: NodePlan, found: BranchFault): void => {
    const outermost = branchesOf(near).at(-1)?.fork ?? near;
    if (!faults.has(outermost)) faults.set(outermost, found);
  };
  const placed = new Set(order.slice(0, 1));
  const forkOfJoin = new Map<NodePlan, NodePlan>();
  const unfinished = new Set<Branch>();

  function reachJoin(join: NodePlan, branch: Branch | undefined, edge: Omit<BranchFault, 'message'>): void {
    const owner = forkOfJoin.get(join);
    if (!branch) {
      const message = `The join ${named(join.id)} is reached from outside any branch. Only the branches of one fan-out may lead to it.`;
      fault(owner ?? join, { ...edge, message });
      return;
    }
    const { fork } = branch;
    unfinished.delete(branch);
    if (owner && owner !== fork) {
      fault(fork, {
        ...edge,
        message: `${named(owner.id)} and ${named(fork.id)} share the join ${named(join.id)}. Give each its own.`,
      });
    } else if (fork.join !== undefined && fork.join !== join.id) {
      fault(fork, {
        ...edge,
        message: `The branches of ${named(fork.id)} lead to both ${named(fork.join)} and ${named(join.id)}. Lead them to one join.`,
      });
    } else {
      fork.join = join.id;
      join.branch = fork.branch;
      forkOfJoin.set(join, fork);
      placed.add(join);
    }
  }

  function reach(node: NodePlan, branch: Branch | undefined, edge: Omit<BranchFault, 'message'>): void {
    const inside = branch ?? node.branch;
    if (placed.has(node)) {
      if (!inside || node.branch === branch) return;
      const message = `${named(node.id)} is reached both from within the ${nameOf(inside)} and from outside it. A branch is entered only at its beginning, and left only for its join.`;
      fault(inside.fork, { ...edge, message });
    } else if (branch && node.definition.flow === 'end') {
      fault(branch.fork, {
        ...edge,
        message: `The end ${named(node.id)} lies in the ${nameOf(branch)}. Lead the branch to its join, and end after that.`,
      });
    } else {
      node.branch = branch;
      placed.add(node);
    }
  }

  for (const node of order) {
    if (!placed.has(node)) continue;
    if (node.forks && (node.ports.size === 0 || branchesOf(node).length >= LIMITS.depth)) {
      const message =
        node.ports.size === 0 ? 'has no branches. Add one.' : `is past the limit of ${LIMITS.depth} levels of nesting.`;
      fault(node, { node: node.id, message: `The fan-out ${named(node.id)} ${message}` });
      continue;
    }
    for (const [port, to] of node.next) {
      const branch = node.forks ? { fork: node, port } : node.branch;
      if (branch && branch !== node.branch) unfinished.add(branch);
      const target = known(nodes, to);
      (target.definition.flow === 'join' ? reachJoin : reach)(target, branch, { node: node.id, port });
    }
  }
  for (const branch of unfinished) {
    const { fork, port } = branch;
    fault(fork, { node: fork.id, port, message: `The ${nameOf(branch)} never reaches a join. Lead it to one.` });
  }
  return [...faults.values()];
}
