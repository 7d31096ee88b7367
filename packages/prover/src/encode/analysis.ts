import {
  type Branch,
  branchesOf,
  type Expression,
  type GraphPlan,
  known,
  type NodePlan,
  type Plan,
} from '@interlock/engine';
import { addTo } from '../common/grouped.ts';
import { CELL } from './state.ts';
import { traitsOf } from './traits.ts';

/** What a graph's expressions and approvals read of a run's history. The encoding tracks nothing else of it. */
export interface Analysis {
  /** The cells that are read, and the variables `problem` and `transcript` if they are. */
  asked: Set<string>;
  /** Maps each node to its `passed` cells. */
  passes: Map<string, string[]>;
  /** Maps each field to the `passed` cells that lapse when the field is written. */
  lapses: Map<string, string[]>;
  /** The components of each branch, and of the graph outside any branch, in topological order. */
  regions: Map<Branch | undefined, Component[]>;
}

/** A strongly connected component: a single node, or nodes that lie on cycles with each other. */
export interface Component {
  nodes: NodePlan[];
  isCycle: boolean;
}

/** Finds the expressions anywhere in a part of a plan. Missing one would make proofs about its history unsound. */
function expressionsIn(part: unknown): Expression[] {
  if (typeof part !== 'object' || part === null) return [];
  if (typeof (part as Expression).program === 'function') return [part as Expression];
  return (part instanceof Map ? [...part.values()] : Object.values(part)).flatMap(expressionsIn);
}

/** Returns the nodes that follow a node in its own scope. A fork skips to what follows its join. */
function successorsOf({ nodes }: GraphPlan, node: NodePlan): NodePlan[] {
  const { next } = node.join === undefined ? node : known(nodes, node.join);
  return [...new Set(next.values())]
    .map((id) => known(nodes, id))
    .filter(({ definition }) => definition.flow !== 'join');
}

/** Runs Kosaraju's algorithm. Each component is in reverse postorder, so its first node is where it is entered. */
function componentsFrom(graph: GraphPlan, first: NodePlan): Component[] {
  const predecessors = new Map<NodePlan, NodePlan[]>([[first, []]]);
  const finished: NodePlan[] = [];
  const stack = [{ node: first, targets: successorsOf(graph, first) }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const target = top.targets.pop();
    if (!target) {
      finished.push(top.node);
      stack.pop();
    } else if (!predecessors.get(target)?.push(top.node)) {
      predecessors.set(target, [top.node]);
      stack.push({ node: target, targets: successorsOf(graph, target) });
    }
  }
  const componentOf = new Map<NodePlan, Component>();
  for (const node of finished.reverse()) {
    if (!componentOf.has(node)) {
      const component: Component = { nodes: [], isCycle: false };
      const members = new Set([node]);
      for (const member of members) {
        componentOf.set(member, component);
        for (const before of predecessors.get(member) ?? []) {
          component.isCycle ||= before === node;
          if (!componentOf.has(before)) members.add(before);
        }
      }
    }
    componentOf.get(node)?.nodes.push(node);
  }
  return [...new Set(componentOf.values())];
}

function analyse(graph: GraphPlan): Analysis {
  const analysis: Analysis = { asked: new Set(), passes: new Map(), lapses: new Map(), regions: new Map() };
  const ask = (type: 'visited' | 'passed', node: string, port?: string): void => {
    const cell = CELL[type](node, port);
    if (type === 'passed' && !analysis.asked.has(cell)) {
      addTo(analysis.passes, node, cell);
      for (const field of known(graph.nodes, node).fields) addTo(analysis.lapses, field, cell);
    }
    analysis.asked.add(cell);
  };
  const [nodes, tools] = [[...graph.nodes.values()], [...graph.tools.values()]];
  const holders = [
    nodes.map(({ spec, rules }) => [spec, rules]),
    tools.map(({ rules, waiver, emptyWhen, requires }) => [rules, waiver, emptyWhen, requires]),
    graph.endRules,
  ];
  for (const reference of expressionsIn(holders).flatMap(({ references }) => references)) {
    if (reference.type === 'calls') analysis.asked.add(CELL.calls(reference.name));
    else if (reference.type === 'since') {
      analysis.asked.add(CELL.leftAt(reference.name, reference.port));
      ask('visited', reference.name, reference.port);
    } else if (reference.type === 'now' || reference.type === 'approvers') continue;
    else if (reference.type !== 'variable') ask(reference.type, reference.name, reference.port);
    else if (!graph.fields.has(reference.name)) analysis.asked.add(reference.name);
  }
  for (const approver of tools.flatMap(({ approvers }) => approvers)) ask('passed', approver, 'approved');
  return analysis;
}

const analyses = new WeakMap<GraphPlan, Analysis>();

export function analysisOf(graph: GraphPlan): Analysis {
  const analysis = analyses.get(graph) ?? analyse(graph);
  analyses.set(graph, analysis);
  return analysis;
}

/** Whether anything in a plan depends on the clock. There is one clock for the document and all of its subgraphs. */
export const readsClock = ({ graphs }: Plan): boolean => [...graphs.values()].some((graph) => graph.readsClock);

/** Returns the components of the graph or the branch that begins at `first`. */
export function componentsOf(graph: GraphPlan, first: NodePlan): Component[] {
  const { regions } = analysisOf(graph);
  const components = regions.get(first.branch) ?? componentsFrom(graph, first);
  regions.set(first.branch, components);
  return components;
}

const itemsAround = (node: NodePlan): number =>
  branchesOf(node).reduce(
    (count, { fork }) => count * (fork.forks?.into === 'item' ? (traitsOf(fork).batch?.maxItems ?? Infinity) : 1),
    1,
  );

const stepCounts = new WeakMap<GraphPlan, number>();

/** Returns an upper bound on the steps of one visit to a graph. It must never be too low, and may be infinite. */
export function mostSteps(plan: Plan, graph: GraphPlan): number {
  const counted = stepCounts.get(graph);
  if (counted !== undefined) return counted;
  let [passes, steps] = [1, 0];
  for (const node of graph.nodes.values()) {
    const { definition, uses } = node;
    const { loop } = traitsOf(node);
    if (definition.flow === 'loop')
      passes += loop && loop.resetBy === undefined && itemsAround(node) === 1 ? loop.max : Infinity;
    const inner = uses.graphs.map((key) =>
      definition.calls === 'subgraph' ? mostSteps(plan, known(plan.graphs, key)) : Infinity,
    );
    steps += itemsAround(node) * (1 + Math.max(0, ...inner));
  }
  stepCounts.set(graph, passes * steps);
  return passes * steps;
}
