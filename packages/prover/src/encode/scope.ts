import type { GraphPlan, NodePlan } from '@interlock/engine';
import type { Outcome } from '@interlock/shared';
import { FALSE, type Term } from '../smt/terms.ts';
import type { Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import type { Encoding, Site } from './encoding.ts';
import type { Flow, State } from './state.ts';
import type { Survey } from './survey.ts';

/** What has been added to lists, so that a trial round can be taken back. */
export class Journal {
  private readonly touched: unknown[][] = [];
  private readonly visits = new Map<string, number>();
  private clock = 0;

  /** A number that is greater than all before it. What one run does in one lane is encoded in the order of time. */
  tick(): number {
    return ++this.clock;
  }

  add<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.touched.push(list);
  }

  /** Gives the way back to the present. */
  mark(): () => void {
    const { length } = this.touched;
    return () => {
      for (const list of this.touched.splice(length)) list.pop();
    };
  }

  /** A name for the next visit to a place, which is the same in another plan that gets there in the same way. */
  nextVisit(place: string): string {
    const visit = (this.visits.get(place) ?? 0) + 1;
    this.visits.set(place, visit);
    return `${place}#${visit}`;
  }
}

/** How a scope is over. A branch that is not `arrived` is lost. */
export interface Closing {
  flow: Flow;
  outcome: Outcome | 'arrived';
  output?: Value;
  /** It came to an `end` that keeps its outcome after an irreversible call. */
  afterEffects?: boolean;
}

/** One line of work, as in the engine: the run, a branch, an item or a subgraph visit. */
export interface Scope {
  world: World;
  encoding: Encoding;
  journal: Journal;
  /** Takes the flows in `inbox` through the nodes that follow `first`. It is passed in, since kinds and walk recur. */
  walk(scope: Scope, first: NodePlan): void;
  graph: GraphPlan;
  survey: Survey;
  prefix: string;
  lane: string;
  /** On a branch or an item: where it was forked, and what its parent held then. */
  parent?: { scope: Scope; state: State; fork: NodePlan };
  /** Set where the scope may be given up, to the nearest time limit. */
  limitMs?: number;
  /** A subgraph visit around it may run out of steps. */
  mayRunOut: boolean;
  /** Node → the flows that have come to it and have not been taken on. */
  inbox: Map<string, Flow[]>;
  closings: Closing[];
  /** The runs that it ends before it first waits, so that no later branch begins. */
  earlyHalts: Term[];
}

/** A scope at one of its nodes. */
export interface Visit<Node extends NodePlan = NodePlan> {
  world: World;
  scope: Scope;
  node: Node;
}

export function innerScope(scope: Scope, name: string, own: Partial<Scope>): Scope {
  const lane = scope.lane === '' ? name : `${scope.lane}/${name}`;
  return { ...scope, lane, inbox: new Map(), closings: [], earlyHalts: [], ...own };
}

export function siteOf({ scope: { prefix, graph, lane, journal }, node }: Visit, when: Term): Site {
  return { path: prefix + node.id, graph, node, lane, when, order: journal.tick() };
}

export function send({ inbox, journal }: Scope, to: string, flow: Flow): void {
  if (flow.reach === FALSE) return;
  const flows = inbox.get(to) ?? [];
  inbox.set(to, flows);
  journal.add(flows, flow);
}

export function close({ closings, journal }: Scope, closing: Closing): void {
  if (closing.flow.reach !== FALSE) journal.add(closings, closing);
}
