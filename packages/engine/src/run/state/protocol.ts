import type {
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

/** What a driver tells the engine. `now` is the driver's clock in milliseconds. */
export type Input = { now: number } & (
  | { type: 'start'; input: unknown; budget?: Budget; by?: Caller }
  | { type: 'tick' }
  | { type: 'cancel' }
  /** After a crash: attempts in flight count as cut off, queued ones are begun again, and models and classifiers are asked again. */
  | { type: 'recover' }
  /** An attempt that was marked as queued is about to be sent. The driver stores this step first, and sends nothing if it is rejected. */
  | { type: 'sent'; id: string }
  /** `arrivedAt` is for a reply that the driver had to hold: a timeout that fell due meanwhile does not beat it. */
  | { type: 'called'; id: string; outcome: CallOutcome; arrivedAt?: number }
  | { type: 'modelled'; id: string; reply: ModelReply }
  | { type: 'classified'; id: string; port: string; message?: string; usage?: Partial<Usage> }
  /** With `by`, the question's `role` and `notBy` are enforced. */
  | { type: 'answer'; id: string; answer: Answer; by?: Caller }
);

type WithoutTime<TimedBudget> = TimedBudget extends unknown ? Omit<TimedBudget, 'now'> : never;

/** An input before it is given its time. */
export type UntimedInput = WithoutTime<Input>;

/** How one attempt went. */
export type CallOutcome =
  /** `notJson` says why a result could not be given as `value`. One that is `owned` comes from `bareCopy`, and is kept as it is. */
  | { port: 'ok'; value: unknown; owned?: true; notJson?: string }
  | { port: 'empty' | 'refused'; message?: string }
  /** No clear reply came. With `cutOff` the process that waited for it died, which uses up no attempt. */
  | { port: 'timeout'; message?: string; cutOff?: true }
  | { port: 'error'; message?: string; transient?: boolean; retryAfterMs?: number }
  /** For a scripted call of a specialist: how the whole call ends, with no retry and no `verify`. */
  | { port: 'final'; ends: CallPort; value: unknown };

/** The failure may pass. `afterMs` is how long the server asks to be left alone. */
export interface Retry {
  afterMs?: number;
}

export type ModelReply = {
  /** How many requests to a model this took: 0 where none was made, or its server did not take it up. */
  requests: number;
  tokens: number;
  /** What the model said in its own words. */
  text?: string;
  /** From a scenario. Its calls run one by one, and it gets no second try at an answer. */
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
  /** As in events: `outer/inner` inside a subgraph. */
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
  /** Where `args` has text with `"format": "int64"`, which a connection sends as a number. */
  int64?: JsonPath[];
  key: string;
  /** The tool has `keyFrom`, so another run may send the same key. */
  sharedKey?: true;
  /** How long the engine waits for this attempt. */
  timeoutMs: number;
  verify?: true;
  /** Its result is to confirm a write. */
  lookUp?: true;
}

/** One request to a specialist's model. */
export interface ModelEffect extends Addressed {
  type: 'model';
  model?: string;
  /** Counts from 1 in each visit. */
  turn: number;
  /** That of its `model.requested` event. */
  seq: number;
  instructions: string;
  reads: JsonObject;
  /** The schema of the value that goes with `succeeded`. */
  writes: ValueSchema;
  /** What it may call now, without the bound arguments. */
  tools: { name: string; description: string; input: ValueSchema }[];
  messages: SpecialistMessage[];
  /** What its answer will be checked for, in words. */
  checks: string[];
  /** How many more requests the budget allows after this one. */
  stepsLeft: number;
  /** What this request may cost, prompt and reply together. */
  maxTokens?: number;
  /** What its last answered request cost. This prompt holds that one and its reply. */
  earlierTokens?: number;
  /** When its budget of time runs out. */
  deadline?: number;
  /** The model may write a secret, so its tokens must not be shown as they come. */
  confidential: boolean;
}

export interface ClassifyEffect extends Addressed {
  type: 'classify';
  text: string;
  intents: GraphNode<'classifier'>['intents'];
  threshold?: number;
  model?: string;
  /** What the request to its model may cost, prompt and reply together. */
  maxTokens?: number;
}

/** A question is open. A real driver has nothing to do until someone answers. */
export interface AskEffect extends Addressed {
  type: 'ask';
}

/** The engine no longer waits for the effect with this id. */
export interface AbortEffect {
  type: 'abort';
  id: string;
}

export type Effect = CallEffect | ModelEffect | ClassifyEffect | AskEffect | AbortEffect;

export interface Rejection {
  code: 'invalid-input' | 'invalid-answer' | 'not-open' | 'not-allowed';
  message: string;
}

export interface Step {
  run: Run;
  /** A key that does not apply may be `undefined` here. A copy as JSON, which is what anyone is shown, leaves it out. */
  events: RunEvent[];
  effects: Effect[];
  /** When the run next needs a `tick`. */
  wakeAt: number | null;
  /** Set where the input was not taken. Time may still have moved the run on. */
  rejection?: Rejection;
}
