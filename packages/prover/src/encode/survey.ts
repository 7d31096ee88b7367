import {
  type Branch,
  branchesOf,
  type Expression,
  type GraphPlan,
  known,
  type NodePlan,
  type Plan,
} from '@interlock/engine';
import { CELL } from './state.ts';
import { traitsOf } from './traits.ts';

/** What a graph's expressions and approvals ask about. Nothing else of a run's history is kept. */
export interface Survey {
  /** Cells, and the variables `problem` and `transcript`. */
  asked: Set<string>;
  /** Node → its `passed` cells. */
  passes: Map<string, string[]>;
  /** Field → the `passed` cells that a write to it lapses. */
  lapses: Map<string, string[]>;
  /** The nodes of each branch, and of the graph outside any, in an order in which only cycles lead back. */
  regions: Map<Branch | undefined, Stage[]>;
}

/** One node, or the nodes of a knot of cycles. */
export interface Stage {
  nodes: NodePlan[];
  isCycle: boolean;
}

function expressionsIn(part: unknown): Expression[] {
  if (typeof part !== 'object' || part === null) return [];
  if ('program' in part && typeof part.program === 'function') return [part as Expression];
  return (part instanceof Map ? [...part.values()] : Object.values(part)).flatMap(expressionsIn);
}

/** A fork leads to what its join does. A branch's own join is no part of it. */
function successorsOf({ nodes }: GraphPlan, node: NodePlan): NodePlan[] {
  const { next } = node.join === undefined ? node : known(nodes, node.join);
  return [...new Set(next.values())]
    .map((id) => known(nodes, id))
    .filter(({ definition }) => definition.flow !== 'join');
}

/** Kosaraju's algorithm, which keeps each knot in reverse postorder, so that its first node is where it is entered. */
function stagesFrom(graph: GraphPlan, first: NodePlan): Stage[] {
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
  const stageOf = new Map<NodePlan, Stage>();
  for (const node of finished.reverse()) {
    if (!stageOf.has(node)) {
      const stage: Stage = { nodes: [], isCycle: false };
      const knot = new Set([node]);
      for (const member of knot) {
        stageOf.set(member, stage);
        for (const before of predecessors.get(member) ?? []) {
          stage.isCycle ||= before === node;
          if (!stageOf.has(before)) knot.add(before);
        }
      }
    }
    stageOf.get(node)?.nodes.push(node);
  }
  return [...new Set(stageOf.values())];
}

function takeSurvey(graph: GraphPlan): Survey {
  const survey: Survey = { asked: new Set(), passes: new Map(), lapses: new Map(), regions: new Map() };
  const ask = (type: 'visited' | 'passed', node: string, port?: string): void => {
    const cell = CELL[type](node, port);
    if (type === 'passed' && !survey.asked.has(cell)) {
      survey.passes.set(node, [...(survey.passes.get(node) ?? []), cell]);
      for (const field of known(graph.nodes, node).fields)
        if (!survey.lapses.get(field)?.push(cell)) survey.lapses.set(field, [cell]);
    }
    survey.asked.add(cell);
  };
  const [nodes, tools] = [[...graph.nodes.values()], [...graph.tools.values()]];
  const holders = [
    nodes.map(({ spec, rules }) => [spec, rules]),
    tools.map(({ rules, waiver, emptyWhen }) => [rules, waiver, emptyWhen]),
    graph.endRules,
  ];
  for (const reference of expressionsIn(holders).flatMap(({ references }) => references)) {
    if (reference.type === 'calls') survey.asked.add(CELL.calls(reference.name));
    else if (reference.type !== 'variable') ask(reference.type, reference.name, reference.port);
    else if (!graph.fields.has(reference.name)) survey.asked.add(reference.name);
  }
  for (const approver of tools.flatMap(({ approvers }) => approvers)) ask('passed', approver, 'approved');
  return survey;
}

const surveys = new WeakMap<GraphPlan, Survey>();

export function surveyOf(graph: GraphPlan): Survey {
  const survey = surveys.get(graph) ?? takeSurvey(graph);
  surveys.set(graph, survey);
  return survey;
}

/** The stages of the graph, or of the branch, that begins at `first`. */
export function stagesOf(graph: GraphPlan, first: NodePlan): Stage[] {
  const { regions } = surveyOf(graph);
  const stages = regions.get(first.branch) ?? stagesFrom(graph, first);
  regions.set(first.branch, stages);
  return stages;
}

const itemsAround = (node: NodePlan): number =>
  branchesOf(node).reduce(
    (count, { fork }) => count * (fork.forks?.into === 'item' ? (traitsOf(fork).batch?.maxItems ?? Infinity) : 1),
    1,
  );

const stepCounts = new WeakMap<GraphPlan, number>();

/** No visit to a graph takes more steps than this. */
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
