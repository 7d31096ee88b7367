import type { GraphNode, Json, Kind, Test } from '@interlock/shared';
import type { CompileContext } from '../plan/compile-context.ts';
import type { NodePlan } from '../plan/plan.ts';
import type { ValidAnswer } from './questions.ts';
import type { SubgraphEnd } from './scopes/subgraphs.ts';
import type { Visit } from './state/context.ts';
import type { ModelReply } from './state/protocol.ts';
import type { Call, CallEnd, Changes, Ending } from './state/snapshot.ts';

/** Leaving a node by a port. Its writes have been made. */
export interface Exit {
  port: string;
  changes?: Changes;
  tested?: Test[];
  /** On an optional port these become `problem`; `code` defaults to the port. */
  code?: string;
  message?: string;
}

/** Undefined means that the node waits. */
export type Move = Exit | Ending | undefined;

type At<K extends Kind, Spec> = Visit<NodePlan<GraphNode<K>, Spec>>;

/** What one kind of node does. A kind has the `on…` handlers for the things that it waits for. */
export interface Behaviour<K extends Kind = Kind, Spec = unknown> {
  compile(node: GraphNode<K>, context: CompileContext): Spec;
  enter(at: At<K, Spec>): Move;
  onCall?(at: At<K, Spec>, end: CallEnd, call: Call): Move;
  /** A timeout is the answer `expired`. */
  onAnswer?(at: At<K, Spec>, answer: ValidAnswer): Move;
  onModel?(at: At<K, Spec>, reply: ModelReply): Move;
  onSubgraphEnd?(at: At<K, Spec>, end: SubgraphEnd): Move;
  /** How a new branch or item, whose scope is that of `at`, leaves the fork. */
  onBranch?(at: At<K, Spec>, work: Json): Exit;
  /** Its request was lost in a crash or has waited out its backoff, and is to be made again. */
  onRequestAgain?(at: At<K, Spec>): Move;
  /** Its time is up, and nothing of its own is in flight. */
  onOutOfTime?(at: At<K, Spec>): Move;
  /** Its scope is given up while it stands here. */
  onDrop?(at: At<K, Spec>): void;
}

export const behaviourAt = ({ node }: Visit): Behaviour => node.behaviour as Behaviour;
