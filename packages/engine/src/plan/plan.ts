import type {
  EventDefinition,
  Field,
  Graph,
  GraphNode,
  KindDefinition,
  NodeDocument,
  NodeFork,
  NodeQuestion,
  Port,
  Quota,
  Rule,
  Tool,
  ValueSchema,
} from '@interlock/shared';
import type { Expression } from '../expressions/expression.ts';

/** A graph that is ready to run, simulate or prove. It is never changed, and never stored. */
export interface Plan {
  graph: Graph;
  root: GraphPlan;
  /** The document and its subgraphs by `key`. */
  graphs: Map<string, GraphPlan>;
  /** Maps each of the document's own tools to 0. A new run's `calls` start as a copy of this. */
  noCalls: Record<string, number>;
  /** Without an irreversible tool nothing can be paid twice, so a run keeps no ledger. */
  hasIrreversibleTool: boolean;
  /** The quotas of the document and its subgraphs. Those of one name have the same `max` and window. */
  quotas: Map<string, Quota & { amountSchema?: ValueSchema }>;
  /** Whether any graph has a `receive` node. */
  receives: boolean;
  /** Whether any tool has an `undo`. */
  hasUndo: boolean;
}

export interface GraphPlan {
  /** The `path`, joined by `/`. */
  key: string;
  /** The names that lead from the document to this subgraph; empty for the document itself. */
  path: string[];
  graph: Graph;
  fields: Map<string, FieldPlan>;
  /** The schema of a run's input. */
  input: ValueSchema;
  tools: Map<string, ToolPlan>;
  /** The graph's own events, and those of the graphs around it. */
  events: Map<string, EventDefinition>;
  nodes: Map<string, NodePlan>;
  start: string;
  endRules: RulePlan[];
  /** The nodes that an expression or an approval refers to. To keep snapshots small, a run records no others. */
  watchedNodes: Set<string>;
  /** The fields that the watched nodes read or write. */
  watchedFields: Set<string>;
  /** The nodes that `visited()` refers to, and the tools whose number of calls something reads. */
  countedNodes: Set<string>;
  countedTools: Set<string>;
  /** The tools that `approvers()` refers to. A run records who gave their approvals. */
  countedApprovals: Set<string>;
  /** The nodes that `since()` refers to. A run records when it left these. */
  timedNodes: Set<string>;
  /** Whether an expression calls `now()` or `since()`, or a requirement has `withinMs`. */
  readsClock: boolean;
}

export interface FieldPlan {
  name: string;
  schema: Field;
  merge: Field['merge'];
  secret: boolean;
}

export type Expressions = Map<string, Expression>;

export interface ToolPlan {
  name: string;
  tool: Tool;
  secretArgs: Set<string>;
  /** Whether the tool's result holds a secret, or is saved to a secret field. */
  secretResult: boolean;
  emptyWhen?: Expression;
  waiver?: Expression;
  verifyArgs?: Expressions;
  undo?: UndoPlan;
  /** The tools whose `undo` names this one. */
  undoes: string[];
  rules: RulePlan[];
  quotas: QuotaPlan[];
  /** The ids of the nodes that list this tool in `authorizes`. */
  approvers: string[];
  requires: RequirementPlan[];
  /** The entries of `requires`, of any tool, that name this one. */
  requiredAs: RequirementPlan[];
}

/** An entry of a tool's `requires`. In its `where`, `earlier` is the earlier call even if a field has that name. */
export interface RequirementPlan {
  tool: string;
  same: string[];
  where?: Expression;
  withinMs?: number;
}

export interface UndoPlan {
  tool: string;
  args: Expressions;
  /** Whether `args` read the write's result, which a write that ended `unknown` does not have. */
  readsResult: boolean;
}

/** A quota, compiled for one of its tools. */
export interface QuotaPlan {
  name: string;
  quota: Quota;
  amount?: Expression;
  by?: Expression;
  isBySecret: boolean;
}

/** A rule that the graph's author wrote, compiled for one tool, for nodes, or for the end. */
export interface RulePlan {
  id: string;
  source: Rule;
  when?: Expression;
  require: Expression;
}

/** A call that a node may make. A specialist's `args` are its bound arguments. */
export interface CallSite {
  tool: string;
  args: Expressions;
}

/** The fields, tools and subgraphs that a node uses, as recorded while it was compiled. */
export interface Uses {
  reads: Set<string>;
  /** Every field that the node may write. */
  writes: Set<string>;
  /** For each port, the fields that are sure to be written on leaving by it. */
  sureWrites: Map<string, string[]>;
  calls: CallSite[];
  /** The keys of the subgraphs that the node may run. */
  graphs: string[];
}

/** One branch of a fanout, or the body of a foreach. */
export interface Branch {
  fork: NodePlan;
  port: string;
}

export interface NodePlan<Source extends GraphNode = GraphNode, Spec = unknown> {
  id: string;
  source: Source;
  /** What the node's kind declares. `question`, `forks` and `settles` are that declaration applied to this node. */
  definition: KindDefinition<NodeDocument>;
  question: NodeQuestion | undefined;
  forks: NodeFork | undefined;
  /** The tools whose calls in doubt the node confirms when it leaves by its kind's `successPort`. */
  settles: string[];
  /** The kind's `Behaviour`. It is untyped because plans do not depend on `run/`, so read it with `behaviourAt`. */
  behaviour: object;
  /** What the `compile` of the node's kind returned. */
  spec: Spec;
  uses: Uses;
  /** The fields that the node reads or writes. A later write to one of them stops it counting as `passed`. */
  fields: string[];
  ports: Map<string, Port>;
  /** Maps each wired port to the next node. An edge from `*` is expanded to the ports that it stands for. */
  next: Map<string, string>;
  rules: RulePlan[];
  /** The innermost branch that the node lies in. */
  branch?: Branch;
  /** The join of a fanout or a foreach. */
  join?: string;
  /** The loops whose `resetBy` names this loop. Their counts restart when this loop leaves by `again`. */
  resets: string[];
  /** The node's index in an order in which every edge leads forward, except the edges that close a cycle. */
  flowIndex: number;
  /** Whether the node is a loop to which every way back passes an optional port. */
  isRetryLoop: boolean;
  /** The loops whose `again` leads to this node, and whose next round retries the calls of the round before. */
  startsRoundOf: string[];
}

/** Looks up a key that a plan without errors is sure to have, and throws if it is missing. */
export function known<Value>(map: ReadonlyMap<string, Value>, key: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The plan has no "${key}": is this run from another graph?`);
  return value;
}

/** The branches that a node lies in, from the innermost out. */
export function branchesOf(node: NodePlan): Branch[] {
  const branches: Branch[] = [];
  for (let branch = node.branch; branch; branch = branch.fork.branch) branches.push(branch);
  return branches;
}

/** Lists the graphs that can hold the last part of a path such as `outer/inner`. A specialist may run several. */
export function graphsAt(plan: Plan, path: string): GraphPlan[] {
  let graphs = [plan.root];
  for (const id of path.split('/').slice(0, -1)) {
    const keys = graphs.flatMap(({ nodes }) => nodes.get(id)?.uses.graphs ?? []);
    graphs = [...new Set(keys)].map((key) => known(plan.graphs, key));
  }
  return graphs;
}

/** Lists the nodes that a path such as `outer/inner` may name. */
export const nodesAt = (plan: Plan, path: string): NodePlan[] =>
  graphsAt(plan, path).flatMap(({ nodes }) => nodes.get(path.slice(path.lastIndexOf('/') + 1)) ?? []);

/** Every tool of a document and its subgraphs. */
export function toolsOf(plan: Plan): { name: string; tool: Tool }[] {
  return [...plan.graphs.values()].flatMap(({ tools }) =>
    [...tools.values()].map(({ name, tool }) => ({ name, tool })),
  );
}

/** The fields whose values an approver has seen or given. An approval covers only arguments that come from these. */
export const approvedFields = ({ question }: NodePlan): string[] =>
  question ? [...question.shows, ...question.writes, ...question.edits] : [];
