import type { Expression, GraphPlan, NodePlan, Plan, ToolPlan } from '@interlock/engine';
import type { FinalStatus } from '@interlock/shared';
import type { Atom } from '../expressions/translate.ts';
import type { Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Unknown } from '../values/unknown.ts';
import type { Value } from '../values/value.ts';

/** Something that can happen at a node. A node in a cycle, a batch or a subgraph has one for each unrolled visit. */
export interface Occurrence {
  /** The node's path as events give it, such as `outer/inner` inside a subgraph. */
  path: string;
  graph: GraphPlan;
  node: NodePlan;
  /** The engine's scope id without the numbers of subgraph visits. `[*]` stands for any item that is not unrolled. */
  scopePath: string;
  /** The condition under which it happens. */
  when: Term;
  /** Within one run, a later occurrence has a greater `order`, unless the two are in parallel branches. */
  order: number;
}

/** A node is left by a port. */
export interface Exit extends Occurrence {
  port: string;
}

/** A call of a tool is started. */
export interface Call extends Occurrence {
  tool: ToolPlan;
  args: Value;
  /** `ok` and `unknown` are true if the call ends by the port of that name. */
  ok: Term;
  unknown: Term;
  /** True if the call ends with the code `maybe_repeat`. It is tracked only in a graph that reads `problem`. */
  unclear: Term;
  result?: Value;
  /** Returns what the call takes of a quota, if it counts against that one. */
  amountOf(quota: string): Term | undefined;
  /** The clock when the call starts and when it ends, if the plan reads the clock. */
  startedAt?: Term;
  endedAt?: Term;
}

/** A prediction of how the engine treats a write that equals an earlier one. It guides examples, never proofs. */
export interface Repeat {
  isRepeat: Term;
  /** Maps each earlier call to the condition under which this call repeats it. */
  firsts: Map<Call, Term>;
  /** True if the engine answers the repeat without calling the backend. */
  isUnsent: Term;
  /** True if the repeated call is in doubt. */
  followsDoubt: Term;
  /** True if the call is no repeat, or ends in a way that is possible for such a repeat. */
  hasPossibleOutcome: Term;
}

export interface Ending extends Occurrence {
  /** The status that the run reached, before an irreversible call may turn it into `unknown`. */
  status: FinalStatus;
  /** True if the status turns into `unknown`. It is set only at an `end` node or a port that has no edge. */
  turnsUnknown?: Term;
  inDoubt?: Term;
  output?: Value;
}

/** One way to answer a request. For a tool, `port` can also be `timeout`, `invalid`, `unconfirmed`, `unclear`, `quota` or `late`. */
export interface Option {
  port: string;
  when: Term;
  value?: Unknown;
  message?: Unknown;
}

/** A call of a tool or a subgraph that a specialist's model asks for. */
export interface ModelCall {
  when: Term;
  name: string;
  args: Unknown;
  tool?: ToolPlan;
  options: Option[];
  /** `isValid` is true if the arguments fit their schema, and `isAllowed` if the rules hold as well. */
  isValid: Term;
  isAllowed: Term;
}

/** The time that a reply takes, and the outage after it. Both come on top of a delay's own time, or of a timeout. */
export interface Wait {
  afterMs: Term;
  downMs: Term;
}

/** A request to a tool, a model or a person, or a wait for an event or a time, with its possible replies. */
export interface Exchange extends Occurrence {
  /** It is set if the plan reads the clock. */
  wait?: Wait;
  options: Option[];
  /** True if the reply arrives after the enclosing time limit, `limitMs`. */
  late: Term;
  limitMs: number;
  tool?: ToolPlan;
  /** The call that this request belongs to, at a tool node. */
  call?: Call;
  calls: ModelCall[];
  /** Who approves, if `approvers()` counts them. A service is 0. */
  people?: Term[];
}

/** A rule is checked. It is proved if `blocks` cannot be true at any of its checks. */
export interface Check extends Occurrence {
  /** The rule's id with the path of its subgraph, as in `brokenRules`. */
  rule: string;
  /** The rule's id within its own graph. */
  id: string;
  applies: Term;
  blocks: Term;
}

/** One round from an arbitrary state, which stands for all the rounds of a loop that are not unrolled. */
export interface Summary {
  /** True if the summarised round takes place. It is free until `findInvariants` ties it to an invariant. */
  active: Term;
  /** True if the summarised round leads to another round. */
  goesOn: Term;
  /** Returns the predicates for an invariant, both in the round's start state and in each state that enters a round. */
  predicates(aboutFields: boolean): { assumed: Term[]; arrivals: { when: Term; truthValues: Term[] }[] };
}

/**
 * The formula for all runs of a plan. Every real run is a solution. A solution in which none of `ctx.approximations` is
 * true is probably a real run, but only a replay can confirm that. Within each scope, the lists are in order of time.
 */
export interface Encoding {
  plan: Plan;
  ctx: SymbolicContext;
  input: Unknown;
  /** When the run starts, in milliseconds since 1970. It is set only if the plan reads the clock. */
  start?: Term;
  exchanges: Exchange[];
  /** Each time that a node is entered. */
  steps: Occurrence[];
  /** For each visit to a `foreach`, the condition that its list has the most items allowed. */
  fullBatches: Term[];
  exits: Exit[];
  /** The atoms of the conditions of routers, rules and waivers. `when` is true if the condition is evaluated. */
  comparisons: (Occurrence & Atom & { expression: Expression })[];
  calls: Call[];
  /** Returns the prediction for each write that may be a repeat. It is computed on first use. */
  repeats(): ReadonlyMap<Call, Repeat>;
  checks: Check[];
  /** The ways in which the run can end. In parallel work several can be true, and the earliest counts. */
  endings: Ending[];
  summaries: Summary[];
}
