import type { Expression, GraphPlan, NodePlan, Plan, ToolPlan } from '@interlock/engine';
import type { FinalStatus } from '@interlock/shared';
import type { Atom } from '../expressions/translate.ts';
import type { Term } from '../smt/terms.ts';
import type { Unknown } from '../values/unknown.ts';
import type { Value } from '../values/value.ts';
import type { World } from '../values/world.ts';

/** One visit that a run may make. A node in a cycle, an item or a subgraph has several. */
export interface Site {
  /** As in events: `outer/inner` inside a subgraph. */
  path: string;
  graph: GraphPlan;
  node: NodePlan;
  /** The engine's scope id, without the numbers of subgraph visits; `[*]` is any further item. */
  lane: string;
  /** True in the runs in which it happens. */
  when: Term;
  /** Of two things that happen in one run, and not in parallel, the later has the greater `order`. */
  order: number;
}

/** `when` is true where the node is left by the port. */
export interface Exit extends Site {
  port: string;
}

/** A call of a tool. `when` is true where it is started. */
export interface Call extends Site {
  tool: ToolPlan;
  args: Value;
  /** True where it ends by that port. */
  ok: Term;
  unknown: Term;
  /** True where it ends with the code `maybe_repeat`. That is told from other codes only where the graph reads `problem`. */
  unclear: Term;
  result?: Value;
}

/** What the engine will most likely make of a write that is equal to an earlier one. No proof rests on it. */
export interface Repeat {
  isRepeat: Term;
  /** Earlier call → true where it is the one that is repeated. */
  firsts: Map<Call, Term>;
  /** The backend is not asked. */
  isUnsent: Term;
  /** The first call is in doubt. */
  followsDoubt: Term;
  /** True where the call ends as such a repeat can, or is none. */
  endsAsItMust: Term;
}

export interface Ending extends Site {
  /** Before an irreversible call turns it into `unknown`. */
  status: FinalStatus;
  /** Set where the run comes to an `end`, or leaves by a port that has no edge. */
  turnsUnknown?: Term;
  inDoubt?: Term;
  output?: Value;
}

/** One way in which a request may be answered. For a tool, `timeout`, `invalid`, `unconfirmed` and `unclear` are ports too. */
export interface Option {
  port: string;
  when: Term;
  value?: Unknown;
  message?: Unknown;
}

/** A call that a specialist's model asks for, of a tool or a subgraph. */
export interface ModelCall {
  when: Term;
  name: string;
  args: Unknown;
  tool?: ToolPlan;
  options: Option[];
  /** True where the arguments are valid, and where the rules hold as well. */
  isValid: Term;
  isAllowed: Term;
}

/** A request to the world outside the graph. */
export interface Exchange extends Site {
  options: Option[];
  /** True where the reply comes after the time limit around it, which is `limitMs`. */
  late: Term;
  limitMs: number;
  tool?: ToolPlan;
  /** A tool node's own call. */
  call?: Call;
  calls: ModelCall[];
}

export interface Check extends Site {
  /** With the path of its subgraph, as in `brokenRules`. */
  rule: string;
  /** As its own graph names it. */
  id: string;
  applies: Term;
  blocks: Term;
}

/** A place where all further rounds of something are stood in for by one round from any state. */
export interface Summary {
  /** The premise of that round, which is free until an invariant is tied to it. */
  active: Term;
  /** True where that round leads to yet another. */
  goesOn: Term;
  /** Things that may be true at its start, and the same things wherever a round may begin. */
  questions(aboutFields: boolean): { assumed: Term[]; arrivals: { when: Term; answers: Term[] }[] };
}

/**
 * Every run of a plan, as terms. Each run has a model; a model in which none of `world.shortcuts` is true is most likely
 * a run, which only a replay can tell. The lists are in the order of time within each lane.
 */
export interface Encoding {
  plan: Plan;
  world: World;
  input: Unknown;
  exchanges: Exchange[];
  /** `when` is true where the node is entered. */
  steps: Site[];
  /** For each visit to a `foreach`: true where it has as many items as it allows. */
  fullBatches: Term[];
  exits: Exit[];
  /** The parts of the conditions of routers, rules and waivers; `when` is true where the condition is evaluated. */
  comparisons: (Site & Atom & { expression: Expression })[];
  calls: Call[];
  /** For each write that may be a repeat. It is worked out when it is first asked for. */
  repeats(): ReadonlyMap<Call, Repeat>;
  checks: Check[];
  /** In parallel work several may be true: the first in time stands. */
  endings: Ending[];
  summaries: Summary[];
}
