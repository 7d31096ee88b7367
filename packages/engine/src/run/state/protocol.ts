import type {
  Actor,
  Answer,
  Budget,
  Caller,
  CallPort,
  GraphNode,
  Json,
  JsonObject,
  Outcome,
  RunEvent,
  ToolEffect,
  Usage,
  ValueSchema,
} from '@interlock/shared';
import type { JsonPath } from '../../values/int64.ts';
import type { RequestedCall, Run, SpecialistMessage } from './snapshot.ts';

/**
 * What an executor tells the engine. `now` is the executor's clock, in milliseconds. `played` names the models that
 * a person stands in for. `arrivedAt` is set if the input could not be passed on at once. It then beats any later
 * timeout. A simulation gives an `epoch`, which is the time since 1970 that its clock's 0 stands for.
 */
export type Input = { now: number; arrivedAt?: number } & (
  | {
      type: 'start';
      input: unknown;
      budget?: Budget;
      by?: Caller;
      onBehalfOf?: string;
      played?: string[];
      epoch?: number;
    }
  | { type: 'tick' }
  | { type: 'cancel' }
  /** Moves the run's clock to the end of the delay with this id, or else of the first to end. */
  | { type: 'skip'; delay?: string; by?: Actor }
  /**
   * Follows a crash. Attempts in flight count as cut off, queued attempts begin again, and models and classifiers are
   * asked again. With `arrivedAt`, only the timers before that time fire, so that a stored event can still beat its own.
   */
  | { type: 'recover' }
  /** A queued attempt is about to be sent. The executor stores this step first, and sends nothing if it is rejected. */
  | { type: 'sent'; id: string }
  | { type: 'called'; id: string; outcome: CallOutcome }
  /** Offers an event to the receive with this id. `arrivedAt` is when it was stored, so it beats any later timeout. */
  | { type: 'event'; id: string; event: OfferedEvent }
  | { type: 'modelled'; id: string; reply: ModelReply }
  | { type: 'classified'; id: string; port: string; message?: string; usage?: Partial<Usage> }
  /** With `by`, the question's `role` and `notBy` are enforced. In a `live` run, some questions need it. */
  | { type: 'answer'; id: string; answer: Answer; by?: Caller; live?: boolean }
);

type WithoutTime<Timed> = Timed extends unknown ? Omit<Timed, 'now'> : never;

/** An input without its `now`. */
export type UntimedInput = WithoutTime<Input>;

export interface OfferedEvent {
  /** The id that its sender gave it. A scenario's events have none. */
  id?: string;
  /** Its place in the order in which events were stored. */
  position?: number;
  value: unknown;
  by?: Actor;
}

/** How one attempt went. */
export type CallOutcome =
  /**
   * `notJson` says why the result could not be given as `value`. `owned` means that `value` comes from `bareCopy`, so
   * the engine need not copy it.
   */
  | { port: 'ok'; value: unknown; owned?: true; notJson?: string }
  | { port: 'empty' | 'refused'; message?: string }
  /** No clear reply came. `cutOff` means that the waiting process died, which does not use up an attempt. */
  | { port: 'timeout'; message?: string; cutOff?: true }
  /** `unsent` means that the attempt is known not to have reached its backend. */
  | { port: 'error'; message?: string; transient?: boolean; retryAfterMs?: number; unsent?: true }
  /** Ends a specialist's scripted call in a simulation at once, with no retry and no `verify`. */
  | { port: 'final'; ends: CallPort; value: unknown };

/** Marks a failure as temporary. `afterMs` is how long the model's server asks the client to wait. */
export interface Retry {
  afterMs?: number;
}

export type ModelReply = {
  /** How many requests to the model this reply took. It is 0 if none was made, or the server did not accept it. */
  requests: number;
  tokens: number;
  /** The model's free text. */
  text?: string;
  /** The reply comes from a scenario. Its calls run one at a time, and an invalid answer is not tried again. */
  scripted?: true;
} & (
  | { calls: RequestedCall[] }
  | { port: Outcome; value?: Json; message?: string; retry?: Retry }
  /** The reply was cut short to keep within `maxTokens` or `deadline`. */
  | { spent: 'tokens' | 'time' }
);

interface Addressed {
  /** The input that answers this effect carries the same id. */
  id: string;
  /** The node's path, which is `outer/inner` inside a subgraph. */
  node: string;
  scope: string;
}

/** One attempt of a call. `args` has its secrets masked: see `revealArgs`. */
export interface CallEffect extends Addressed {
  type: 'call';
  tool: string;
  connection: string;
  operation: string;
  effect: ToolEffect;
  args: JsonObject;
  /** The paths in `args` of texts with `"format": "int64"`, which a connection sends as numbers. */
  int64?: JsonPath[];
  key: string;
  /** The tool has `keyFrom`, so another run may send the same key. */
  sharedKey?: true;
  /** The tool's result has required parts, so the engine will not take just any JSON for it. */
  checksResult?: true;
  /** How long the engine waits for this attempt. */
  timeoutMs: number;
  /** The attempt must be sent before this time on the executor's clock, or not at all. */
  sendBy?: number;
  verify?: true;
  /** The call is a read whose result is meant to confirm a write. */
  lookUp?: true;
  /** The attempt belongs to the undo of a write that `node` made. */
  undo?: true;
}

/** One request to a specialist's model. */
export interface ModelEffect extends Addressed {
  type: 'model';
  model?: string;
  /** The number of this turn of the model. It counts from 1 in each visit. */
  turn: number;
  /** The `seq` of this request's `model.requested` event. */
  seq: number;
  instructions: string;
  reads: JsonObject;
  /** The schema of the value that goes with `succeeded`. */
  writes: ValueSchema;
  /** The tools that the model may call in this turn, without their bound arguments. */
  tools: { name: string; description: string; input: ValueSchema }[];
  messages: SpecialistMessage[];
  /** The checks that the answer must pass, as sentences for the prompt. */
  checks: string[];
  /** How many more requests the budget allows after this one. */
  stepsLeft: number;
  /** The most tokens that this request may cost, prompt and reply together. */
  maxTokens?: number;
  /** The tokens that the previous answered request cost. This prompt contains that request and its reply. */
  earlierTokens?: number;
  /** When the time budget of this specialist, or of a specialist or subgraph call around it, first runs out. */
  deadline?: number;
  /** The model may write a secret, so its output must not be streamed to anyone. */
  confidential: boolean;
}

export interface ClassifyEffect extends Addressed {
  type: 'classify';
  text: string;
  intents: GraphNode<'classifier'>['intents'];
  threshold?: number;
  model?: string;
  /** The most tokens that the request to the classifier's model may cost, prompt and reply together. */
  maxTokens?: number;
}

/** A question has opened, or needs a further approval. The simulator scripts an answer to it, and an executor need do nothing. */
export interface AskEffect extends Addressed {
  type: 'ask';
}

/** A `receive` waits for an event. The effect is repeated, with the same id, after each event that it skips. */
export interface ReceiveEffect extends Addressed {
  type: 'receive';
  event: string;
  key: string;
}

/** A delay has begun. Its timer ends it, so only the simulator heeds this, to script an outage. */
export interface DelayEffect extends Addressed {
  type: 'delay';
}

/** The engine no longer waits for the effect with this id. */
export interface AbortEffect {
  type: 'abort';
  id: string;
}

/** What the engine asks an executor to do. */
export type Effect = CallEffect | ModelEffect | ClassifyEffect | AskEffect | DelayEffect | ReceiveEffect | AbortEffect;

export interface Rejection {
  code: 'invalid-input' | 'invalid-answer' | 'not-open' | 'not-allowed';
  message: string;
}

export interface Step {
  run: Run;
  /** Keys that do not apply may be present as `undefined`. They disappear when an event is stored or sent as JSON. */
  events: RunEvent[];
  effects: Effect[];
  /** When the run next needs a `tick`, on the executor's clock. */
  wakeAt: number | null;
  /** Set if the input was rejected. Timers that were due may still have moved the run on. */
  rejection?: Rejection;
}
