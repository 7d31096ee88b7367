import { type CompiledNode, known, type NodePlan, type Plan } from '@interlock/engine';
import type { Kind } from '@interlock/shared';
import { FALSE, TRUE } from '../smt/terms.ts';
import { unknownOf } from '../values/unknown.ts';
import type { World } from '../values/world.ts';
import type { Encoding } from './encoding.ts';
import { initialState, inputSchemaOf } from './fields.ts';
import { classifier, interrupt } from './kinds/asking.ts';
import { fanout, foreach } from './kinds/forks.ts';
import { end, loop, router, say, set, start } from './kinds/plain.ts';
import { specialist } from './kinds/specialist.ts';
import { subgraph } from './kinds/subgraph.ts';
import { tool } from './kinds/tool.ts';
import { likelyRepeats } from './likely-repeats.ts';
import { arrive } from './moves.ts';
import { type Heads, repeat } from './repeat.ts';
import { Journal, type Scope, send, type Visit } from './scope.ts';
import { type Flow, merge } from './state.ts';
import { stagesOf, surveyOf } from './survey.ts';

type Enter<Node extends NodePlan = NodePlan> = (at: Visit<Node>, flow: Flow) => void;

/** A join is entered by its fork. */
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
  loop,
  fanout,
  foreach,
};

function take({ world, inbox }: Scope, { id }: NodePlan): Flow {
  const flow = merge(world, inbox.get(id) ?? []);
  inbox.delete(id);
  return flow;
}

/** Takes what has come to some nodes once through each. */
function pass(scope: Scope, nodes: NodePlan[]): void {
  const { world } = scope;
  for (const node of nodes) {
    const [at, flow] = [{ world, scope, node }, take(scope, node)];
    if (flow.reach === FALSE || node.source.kind === 'join') continue;
    world.checkSize();
    const arrived = arrive(at, flow);
    if (arrived.reach !== FALSE) (ENTER[node.source.kind] as Enter)(at, arrived);
  }
}

function walk(scope: Scope, first: NodePlan): void {
  for (const { nodes, isCycle } of stagesOf(scope.graph, first)) {
    const waiting = (): Heads => new Map(nodes.map((node) => [node.id, take(scope, node)]));
    const round = (heads: Heads): Heads => {
      for (const [id, flow] of heads) send(scope, id, flow);
      pass(scope, nodes);
      return waiting();
    };
    if (isCycle) repeat(scope, waiting(), round, nodes);
    else pass(scope, nodes);
  }
}

/** Runs a plan on every input and reply at once. Paths are merged where they meet, never listed. May throw `TooLarge`. */
export function encode(plan: Plan, world: World): Encoding {
  const graph = plan.root;
  const input = unknownOf(world, inputSchemaOf(graph), 'input');
  let repeats: ReturnType<Encoding['repeats']> | undefined;
  const encoding: Encoding = {
    plan,
    world,
    input,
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
    world,
    encoding,
    journal: new Journal(),
    walk,
    graph,
    survey: surveyOf(graph),
    prefix: '',
    lane: '',
    mayRunOut: false,
    inbox: new Map(),
    closings: [],
    earlyHalts: [],
  };
  send(scope, graph.start, { reach: TRUE, state: initialState(scope, input.value) });
  walk(scope, known(graph.nodes, graph.start));
  return encoding;
}
