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
}

/** One way in which a request may be answered. For a tool, `timeout`, `invalid` and `unconfirmed` are ports too. */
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
}

/** A request to the world outside the graph. */
export interface Exchange extends Site {
  options: Option[];
  /** True where the reply comes after the time limit around it, which is `limitMs`. */
  late: Term;
  limitMs: number;
  tool?: ToolPlan;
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
  /** `when` is true where the node is left by the port. */
  exits: (Site & { port: string })[];
  /** The parts of the conditions of routers, rules and waivers; `when` is true where the condition is evaluated. */
  comparisons: (Site & Atom & { expression: Expression })[];
  /** `when` is true where the call is started. */
  calls: (Site & { tool: string; args: Value })[];
  checks: Check[];
  /** In parallel work several may be true: the first in time stands. */
  endings: (Site & { status: FinalStatus; output?: Value })[];
  summaries: Summary[];
}
