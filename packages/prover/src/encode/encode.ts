import { type CompiledNode, known, type NodePlan, type Plan } from '@interlock/engine';
import type { Kind } from '@interlock/shared';
import { FALSE, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { unknownOf } from '../values/unknown.ts';
import { analysisOf, componentsOf, readsClock } from './analysis.ts';
import { anyStart } from './clock.ts';
import type { Encoding } from './encoding.ts';
import { initialState, inputSchemaOf } from './fields.ts';
import { classifier, interrupt } from './kinds/asking.ts';
import { fanout, foreach } from './kinds/forks.ts';
import { end, loop, router, say, set, start } from './kinds/plain.ts';
import { specialist } from './kinds/specialist.ts';
import { subgraph } from './kinds/subgraph.ts';
import { tool } from './kinds/tool.ts';
import { delay, receive } from './kinds/waiting.ts';
import { likelyRepeats } from './likely-repeats.ts';
import { type LoopHeads, repeat } from './repeat.ts';
import { Journal, type NodeInScope, type Scope, send } from './scope.ts';
import { type Flow, merge } from './state.ts';
import { arrive } from './transitions.ts';

type Enter<Node extends NodePlan = NodePlan> = (at: NodeInScope<Node>, flow: Flow) => void;

/**
 * The encoder of each kind of node. It must allow everything that the engine can do at such a node. A join has no
 * entry, because its fork encodes it.
 */
const ENTER: { [K in Exclude<Kind, 'join'>]: Enter<CompiledNode<K>> } = {
  start,
  end,
  set,
  say,
  router,
  classifier,
  tool,
  specialist,
  subgraph,
  interrupt,
  delay,
  receive,
  loop,
  fanout,
  foreach,
};

function take({ ctx, inbox }: Scope, { id }: NodePlan): Flow {
  const flow = merge(ctx, inbox.get(id) ?? []);
  inbox.delete(id);
  return flow;
}

/** Encodes each of `nodes` once, in order, for the flows that have arrived at it. */
function pass(scope: Scope, nodes: NodePlan[]): void {
  const { ctx } = scope;
  for (const node of nodes) {
    const [at, flow] = [{ ctx, scope, node }, take(scope, node)];
    if (flow.reach === FALSE || node.source.kind === 'join') continue;
    ctx.checkSize();
    const arrived = arrive(at, flow);
    if (arrived.reach !== FALSE) (ENTER[node.source.kind] as Enter)(at, arrived);
  }
}

function walk(scope: Scope, first: NodePlan): void {
  for (const { nodes, isCycle } of componentsOf(scope.graph, first)) {
    const waiting = (): LoopHeads => new Map(nodes.map((node) => [node.id, take(scope, node)]));
    const round = (heads: LoopHeads): LoopHeads => {
      for (const [id, flow] of heads) send(scope, id, flow);
      pass(scope, nodes);
      return waiting();
    };
    if (isCycle) repeat(scope, waiting(), round, nodes);
    else pass(scope, nodes);
  }
}

/**
 * Executes a plan symbolically, for every input and reply at once. Paths are merged where they meet, so they are never
 * enumerated. Throws `TooLarge` if the formula outgrows its limit.
 */
export function encode(plan: Plan, ctx: SymbolicContext): Encoding {
  const graph = plan.root;
  const input = unknownOf(ctx, inputSchemaOf(graph), 'input');
  let repeats: ReturnType<Encoding['repeats']> | undefined;
  const encoding: Encoding = {
    plan,
    ctx,
    input,
    start: readsClock(plan) ? anyStart(ctx) : undefined,
    exchanges: [],
    steps: [],
    fullBatches: [],
    exits: [],
    comparisons: [],
    calls: [],
    repeats: () => (repeats ??= likelyRepeats(encoding)),
    checks: [],
    endings: [],
    summaries: [],
  };
  const scope: Scope = {
    ctx,
    encoding,
    journal: new Journal(),
    walk,
    graph,
    analysis: analysisOf(graph),
    prefix: '',
    scopePath: '',
    hasSiblings: false,
    mayRunOut: false,
    inbox: new Map(),
    closings: [],
    earlyHalts: [],
  };
  send(scope, graph.start, { reach: TRUE, state: initialState(scope, input.value) });
  walk(scope, known(graph.nodes, graph.start));
  return encoding;
}
