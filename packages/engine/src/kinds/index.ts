import type { GraphNode, Kind } from '@interlock/shared';
import type { NodePlan } from '../plan/plan.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { classifier } from './classifier.ts';
import { delay } from './delay.ts';
import { end } from './end.ts';
import { fanout } from './fanout.ts';
import { foreach } from './foreach.ts';
import { interrupt } from './interrupt.ts';
import { join } from './join.ts';
import { loop } from './loop.ts';
import { receive } from './receive.ts';
import { router } from './router.ts';
import { say } from './say.ts';
import { set } from './set.ts';
import { specialist } from './specialist.ts';
import { start } from './start.ts';
import { subgraph } from './subgraph.ts';
import { tool } from './tool.ts';

const BEHAVIOURS = {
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
  receive,
  delay,
  loop,
  fanout,
  foreach,
  join,
} satisfies { [K in Kind]: Pick<Behaviour<K>, 'compile'> };

/** A compiled node of one kind, with the type of its `spec`. */
export type CompiledNode<K extends Kind> = NodePlan<GraphNode<K>, ReturnType<(typeof BEHAVIOURS)[K]['compile']>>;

export function behaviourOf({ kind }: GraphNode): Behaviour {
  return BEHAVIOURS[kind] as Behaviour;
}
