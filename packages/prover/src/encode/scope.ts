import type { GraphPlan, NodePlan } from '@interlock/engine';
import type { Outcome } from '@interlock/shared';
import { FALSE, type Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Value } from '../values/value.ts';
import type { Analysis } from './analysis.ts';
import type { Encoding, Occurrence } from './encoding.ts';
import type { Flow, State } from './state.ts';

/** An undo log of additions to lists, so that a trial encoding of a round can be rolled back. */
export class Journal {
  private readonly touched: unknown[][] = [];
  private readonly visits = new Map<string, number>();
  private clock = 0;

  /** Returns an increasing number. Each scope is encoded in order of time, so this orders what happens in it. */
  tick(): number {
    return ++this.clock;
  }

  add<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.touched.push(list);
  }

  /** Returns a function that undoes every later addition. */
  mark(): () => void {
    const { length } = this.touched;
    return () => {
      for (const list of this.touched.splice(length)) list.pop();
    };
  }

  /** Names the next visit to a place. Another plan that gets there in the same way gets the same name. */
  nextVisit(place: string): string {
    const visit = (this.visits.get(place) ?? 0) + 1;
    this.visits.set(place, visit);
    return `${place}#${visit}`;
  }
}

/** One way in which a scope ends. A branch with any outcome but `arrived` is lost. */
export interface Closing {
  flow: Flow;
  outcome: Outcome | 'arrived';
  output?: Value;
  /** The scope reached an `end` that keeps its outcome after an irreversible call. */
  afterEffects?: boolean;
}

/** The counterpart of the engine's scope: the run itself, a branch, an item or a subgraph visit. */
export interface Scope {
  ctx: SymbolicContext;
  encoding: Encoding;
  journal: Journal;
  /** Encodes the nodes from `first` on. Forks and subgraphs call it, and it is passed in to avoid an import cycle. */
  walk(scope: Scope, first: NodePlan): void;
  graph: GraphPlan;
  analysis: Analysis;
  prefix: string;
  scopePath: string;
  /** For a branch or an item, this is its fork and the parent's state at that fork. */
  parent?: { scope: Scope; state: State; fork: NodePlan };
  /** The node that is being encoded. Its call is the one that `approvers()` is about. */
  node?: NodePlan;
  /** Set while a specialist's call is judged: `when` its own approval adds a person to `approvers(tool)`. */
  ownApproval?: { tool: string; when: Term };
  /** The nearest enclosing time limit. If there is one, the scope can be abandoned whenever it waits. */
  limitMs?: number;
  /** Whether the scope is, or lies within, a branch or an item, so that other work may go on beside it. */
  hasSiblings: boolean;
  /** Whether an enclosing subgraph visit can run out of steps. */
  mayRunOut: boolean;
  /** Maps each node to the flows that have arrived at it and are not encoded yet. */
  inbox: Map<string, Flow[]>;
  closings: Closing[];
  /** The conditions under which the scope ends the run before it first waits, so that no later branch begins. */
  earlyHalts: Term[];
}

/** The node that is being encoded, and the scope that it runs in. */
export interface NodeInScope<Node extends NodePlan = NodePlan> {
  ctx: SymbolicContext;
  scope: Scope;
  node: Node;
}

export function innerScope(scope: Scope, name: string, own: Partial<Scope>): Scope {
  const scopePath = scope.scopePath === '' ? name : `${scope.scopePath}/${name}`;
  return { ...scope, scopePath, inbox: new Map(), closings: [], earlyHalts: [], ...own };
}

export function occurrenceAt(
  { scope: { prefix, graph, scopePath, journal }, node }: NodeInScope,
  when: Term,
): Occurrence {
  return { path: prefix + node.id, graph, node, scopePath, when, order: journal.tick() };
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
