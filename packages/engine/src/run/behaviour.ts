import type { GraphNode, Json, Kind, Test } from '@interlock/shared';
import type { CompileContext } from '../plan/compile-context.ts';
import type { NodePlan } from '../plan/plan.ts';
import type { ValidAnswer } from './questions.ts';
import type { SubgraphEnd } from './scopes/subgraphs.ts';
import type { Visit } from './state/context.ts';
import type { ModelReply } from './state/protocol.ts';
import type { Call, CallEnd, Changes, Ending } from './state/snapshot.ts';

/** How a node is left. The writes in `changes` have already been made. */
export interface Exit {
  port: string;
  changes?: Changes;
  tested?: Test[];
  /** On an optional port, `code` and `message` become the run's `problem`. `code` defaults to the port. */
  code?: string;
  message?: string;
  /** Who gave the approval, if `approvers()` counts them. */
  people?: string[];
}

/** What a node does next: it leaves by a port, ends its run or subgraph visit, or waits (`undefined`). */
export type Move = Exit | Ending | undefined;

type At<K extends Kind, Spec> = Visit<NodePlan<GraphNode<K>, Spec>>;

/**
 * What one kind of node does in a run. A kind must have the `on…` handler for each thing that it waits for, or its
 * nodes wait for ever.
 */
export interface Behaviour<K extends Kind = Kind, Spec = unknown> {
  /** Checks a node and compiles its expressions. The result is the node's `spec` in the plan. */
  compile(node: GraphNode<K>, context: CompileContext): Spec;
  enter(at: At<K, Spec>): Move;
  onCall?(at: At<K, Spec>, end: CallEnd, call: Call): Move;
  /** Called when the node's question is answered. A timeout arrives as the answer `expired`. */
  onAnswer?(at: At<K, Spec>, answer: ValidAnswer): Move;
  /** Called when the node takes an event, whose value fits the event's schema. */
  onEvent?(at: At<K, Spec>, received: Pick<CallEnd, 'result' | 'secretResult'>): Move;
  onModel?(at: At<K, Spec>, reply: ModelReply): Move;
  onSubgraphEnd?(at: At<K, Spec>, end: SubgraphEnd): Move;
  /** Returns the exit by which a new branch or item leaves the fork. `at` is in the scope of that branch or item. */
  onBranch?(at: At<K, Spec>, work: Json): Exit;
  /** Called to ask a model or a classifier again, after a crash has lost the request or a backoff has passed. */
  onRequestAgain?(at: At<K, Spec>): Move;
  /** Called when the node's time budget is used up and it has nothing in flight. */
  onOutOfTime?(at: At<K, Spec>): Move;
  /** Called when the scope is given up while it is at this node. */
  onDrop?(at: At<K, Spec>): void;
}

export const behaviourAt = ({ node }: Visit): Behaviour => node.behaviour as Behaviour;
