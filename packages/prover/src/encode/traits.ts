import type { CompiledNode, Expression, Expressions, NodePlan } from '@interlock/engine';
import type { Kind } from '@interlock/shared';

/**
 * What the prover must know about a node beyond its kind's declaration (`node.definition`). Proofs and warnings read
 * these two in place of the kind's name, so a new kind cannot be overlooked: the compiler asks for its entry here.
 */
interface Traits {
  /** The bound of a loop, and the outer loop that resets its count. */
  loop?: { max: number; resetBy?: string };
  /** The list for whose items the node forks, and the most items that it accepts. */
  batch?: { items: Expression; maxItems: number };
  /** The conditions that choose the node's port, if choosing a port is all that the node does. */
  conditions?: Expression[];
  /** The expression that the node writes to each field. */
  assigns?: Expressions;
  /** The subgraph that the node always runs, and the input that it passes. */
  subgraph?: { key: string; args: Expressions };
  /** The output with which the node ends its graph. */
  output?: Expressions;
  /** The node suspends the run, for what may be days. */
  suspends?: true;
}

const none = (): Traits => ({});

const TRAITS: { [K in Kind]: (node: CompiledNode<K>) => Traits } = {
  start: none,
  end: ({ spec }) => ({ output: spec.output }),
  set: ({ spec }) => ({ assigns: spec.assign }),
  say: none,
  router: ({ spec }) => ({ conditions: spec.cases.map(({ when }) => when) }),
  classifier: none,
  tool: ({ spec }) => ({ assigns: spec.save }),
  specialist: none,
  subgraph: ({ spec }) => ({ subgraph: spec, assigns: spec.save }),
  interrupt: () => ({ suspends: true }),
  delay: () => ({ suspends: true }),
  receive: ({ spec }) => ({ assigns: spec.save, suspends: true }),
  loop: ({ source }) => ({ loop: source }),
  fanout: none,
  foreach: ({ source, spec }) => ({ batch: { items: spec.items, maxItems: source.maxItems } }),
  join: none,
};

export const traitsOf = (node: NodePlan): Traits => (TRAITS[node.source.kind] as (node: NodePlan) => Traits)(node);
