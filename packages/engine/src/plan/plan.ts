import type {
  Field,
  Graph,
  GraphNode,
  KindDefinition,
  NodeDocument,
  NodeFork,
  NodeQuestion,
  Port,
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
  /** Each of the document's own tools → 0. */
  noCalls: Record<string, number>;
  /** Without one nothing can be paid twice, and a run keeps no ledger. */
  hasIrreversibleTool: boolean;
}

export interface GraphPlan {
  /** `path` joined by `/`. */
  key: string;
  /** The names that lead from the document to this subgraph; empty for the document itself. */
  path: string[];
  graph: Graph;
  fields: Map<string, FieldPlan>;
  /** The schema of a run's input. */
  input: ValueSchema;
  tools: Map<string, ToolPlan>;
  nodes: Map<string, NodePlan>;
  start: string;
  endRules: RulePlan[];
  /** The nodes that an expression or an approval asks about. A run remembers no others, which keeps snapshots small. */
  watchedNodes: Set<string>;
  /** The fields of those nodes. */
  watchedFields: Set<string>;
  /** The nodes that `visited` asks about, and the tools whose calls anything counts. */
  countedNodes: Set<string>;
  countedTools: Set<string>;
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
  /** Its result is, or is saved as, a secret. */
  secretResult: boolean;
  emptyWhen?: Expression;
  waiver?: Expression;
  verifyArgs?: Expressions;
  rules: RulePlan[];
  /** The interrupts that authorize it. */
  approvers: string[];
  /** Each `same` list by which another tool `requires` this one. */
  requiredAs: string[][];
}

/** A designer's rule at one tool, one node or the end. */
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

/** What a node names in its own keys. */
export interface Uses {
  reads: Set<string>;
  /** Every field that it may write. */
  writes: Set<string>;
  /** Port → the fields that are sure to be written on leaving by it. */
  sureWrites: Map<string, string[]>;
  calls: CallSite[];
  /** The keys of the subgraphs that it may run. */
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
  /** What its kind declares. The three keys after this one are that declaration applied to this node. */
  definition: KindDefinition<NodeDocument>;
  question: NodeQuestion | undefined;
  forks: NodeFork | undefined;
  /** The tools whose doubtful calls it confirms when it leaves by its kind's `successPort`. */
  settles: string[];
  /** What its kind does in a run. Only the code that runs a plan knows its type: see `behaviourAt`. */
  behaviour: object;
  /** What its kind compiled it to. */
  spec: Spec;
  uses: Uses;
  /** What it reads or writes: a write to any of these lapses its `passed`. */
  fields: string[];
  ports: Map<string, Port>;
  /** Port → node, with `*` spelt out. */
  next: Map<string, string>;
  rules: RulePlan[];
  /** The innermost branch that it lies in. */
  branch?: Branch;
  /** On a fanout or a foreach: its join. */
  join?: string;
  /** On a loop: the loops that start again when it leaves by `again`. */
  resets: string[];
  /** Its place in an order in which every edge leads forward, except those that close a cycle. */
  flowIndex: number;
  /** It is a loop that comes round only after a failure. */
  isRetryLoop: boolean;
  /** The loops whose `again` leads here, and tries the calls of the round before again. */
  startsRoundOf: string[];
}

/** Looks up what a plan without errors is sure to have. */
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

/** Every tool of a document and its subgraphs. */
export function toolsOf(plan: Plan): { name: string; tool: Tool }[] {
  return [...plan.graphs.values()].flatMap(({ tools }) =>
    [...tools.values()].map(({ name, tool }) => ({ name, tool })),
  );
}

/** The fields whose values an approver has seen or given. An approval covers only arguments that come from these. */
export const approvedFields = ({ question }: NodePlan): string[] =>
  question ? [...question.shows, ...question.writes, ...question.edits] : [];
