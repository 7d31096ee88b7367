import type {
  Attempt,
  Budget,
  CallPort,
  FinalStatus,
  Json,
  JsonObject,
  OpenInterrupt,
  Problem,
  Status,
  Usage,
} from '@interlock/shared';

/** A run between two steps. Both parts are plain JSON, and are stored apart. */
export interface Run {
  snapshot: Snapshot;
  secrets: Secrets;
}

export interface Secrets {
  /** Secrets enter idempotency keys only through an HMAC with this. */
  hmacKey: string;
  /** The real values behind the masks of the snapshot. Emptied when the run ends. */
  values: JsonObject;
}

/** Stored runs must load in every later version: add optional keys, or raise `version` and add to `upgrade.ts`. */
export interface Snapshot {
  version: 3;
  id: string;
  status: Status;
  startedAt: number;
  /** The time of the latest step. */
  now: number;
  /** The number of the latest event. */
  seq: number;
  /** The size in bytes of the events up to the one numbered `measuredTo`. */
  size: number;
  measuredTo: number;
  /** Counts up to order writes, exits and timers, and to name what is pending. */
  clock: number;
  /** By id. The outermost is `''`. */
  scopes: Record<string, Scope>;
  pending: Record<string, Pending>;
  /** How many of `pending` are not questions. */
  busy: number;
  timers: Timers;
  /** Calls of the document's own tools that ended `ok` or `unknown`, in any branch. */
  calls: Record<string, number>;
  usage: Usage;
  /** The caller's. What is left of it is the `allowance` of the outermost scope. */
  budget?: Budget;
  /** The ids of whoever started it: a person, or a service and then the person who made its key. */
  starters?: string[];
  /** A node, as in events → the ids of those who have answered it, in any branch or round. */
  answerers?: Record<string, string[]>;
  /** The `seq` of the latest answer that wrote a field which is not secret. */
  answeredAt?: number;
  /** A result has had an echo of a secret masked. */
  hasMasked?: true;
  /** An irreversible tool → the `seq` of the latest failure that was followed by a call of it, such as a refund. */
  recoveries?: Record<string, number>;
  /** How the run ends. While `status` is still `running`, it is waiting for writes in flight. */
  ending?: Ending;
}

export interface Ending {
  status: FinalStatus;
  /** Set when the run ends: the status that `unknown` has taken the place of. */
  cause?: FinalStatus;
  /** It is at an `end` that keeps its outcome after an irreversible call. */
  afterEffects?: boolean;
  end?: string;
  reply?: string;
  output?: JsonObject;
  brokenRules?: string[];
  problem?: Problem;
}

/** One line of work: the run itself, a branch, an item or a subgraph visit. */
export interface Scope {
  id: string;
  kind: 'run' | 'branch' | 'item' | 'subgraph';
  parent?: string;
  /** Its place among parallel work. At one instant the lowest goes first. */
  order: number[];
  /** The key of its graph in the plan. */
  graph: string;
  /** What stands before its nodes' ids in events, as in `research/`. */
  prefix: string;
  node: string;
  /**
   * A branch or an item holds only what it wrote itself, and for a `merge` field only what it added; the rest is read
   * from its parent, which stands still meanwhile. The same goes for `history`.
   */
  state: JsonObject;
  /** The `merge` fields that an approver's edit has replaced in a branch or an item, which now holds all of their value. */
  replaced?: string[];
  history: History;
  /** Signature → the calls with it that were made in this scope, or in those inside it that are over. See `ledger.ts`. */
  ledger?: Record<string, LedgerEntry[]>;
  /** The signature of each entry as it was added, with the highest `endedAt` so far. It finds the recent ones quickly. */
  ledgerOrder?: [seq: number, signature: string][];
  /** No entry up to this `seq` is `isUntied`. */
  tiedUpTo?: number;
  /** The `seq` at which a repeat was last given its first result, here or in a scope that was inside. */
  replayedAt?: number;
  /** The `seq` of the latest failure that no loop has retried. */
  failedAt?: number;
  problem?: Problem;
  /** On the run or a subgraph visit: the nodes entered in it and inside it. */
  steps: number;
  /** What it waits for is one of these three. */
  pending?: string;
  fork?: Fork;
  child?: string;
  /** The `clock` of its timer of each type. */
  startTimer?: number;
  limitTimer?: number;
  budgetTimer?: number;
  /** How its join will be left, from the merging of the branches until then. */
  joined?: JoinExit;
  agent?: SpecialistState;
  /** What the specialists inside the run or a subgraph visit may still spend. */
  allowance?: Allowance;
  errand?: SubgraphCall;
  /** On an item that an approval of its whole list may still cover. */
  cover?: { list: string; as: string };
  /** It, or a scope inside it, made an irreversible call that ended `ok` or `unknown`. */
  irreversible?: true;
  /** It was lost by `unknown`. */
  uncertain?: true;
  /** Why it is being given up. It closes once no write of its own is in flight. */
  dropped?: string;
  /** On a branch or an item that is over and awaits its join. */
  result?: { arrived: true } | { arrived: false; message: string };
}

export interface History {
  /** What adds up at a join: exits, calls, visits. See `tally.ts` for the keys. */
  tallies: Record<string, number>;
  /** The latest exit of each watched node. */
  exits: Record<string, ExitRecord>;
  /** The latest write of each watched field. */
  writes: Record<string, { clock: number; node: string }>;
  /** Tool → when its approvals were last used up. */
  spent: Record<string, number>;
  /** With `reset`, the count of the scopes around it no longer adds to this one. The others are each a `seq`. */
  loops: Record<string, { count: number; reset?: true; resetAt?: number; roundStart?: number; failedBefore?: number }>;
  /** Tool that another `requires` → a hash of the arguments that are compared → whether the latest such call ended `ok`. */
  outcomes?: Record<string, Record<string, boolean>>;
}

/** An irreversible call that ended `ok` or `unknown`, or another write that ended `ok`. */
export interface LedgerEntry {
  /** That of the first call, also after repeats. */
  id: string;
  /** A hash of the tool and the arguments that are compared. */
  signature: string;
  graph: string;
  tool: string;
  irreversible?: true;
  key: string;
  /** The time of the first attempt that had this key. */
  firstAttemptAt: number;
  /** Where the call, or its latest repeat, was made, and the `seq` at which that ended. */
  position: string;
  node: string;
  branches: BranchPlace[];
  endedAt: number;
  /** The `seq` at which it ended `ok` or was settled. */
  confirmedAt?: number;
  /** Only where it ended `ok`. */
  result?: Json;
  inDoubt?: true;
  /** While it is in doubt: its arguments without the secret ones, and when each node that `settles` first failed to confirm it. */
  args?: JsonObject;
  missedBy?: Record<string, number>;
  /** Why nobody can tell whether it was a repeat, as a clause. */
  unclear?: string;
  /** The `seq` at which something around it last failed, or the retry loop `openedByLoop` came round. */
  openedAt?: number;
  openedByLoop?: string;
  /** A person has let a specialist make another call although this one was open. */
  overruled?: true;
  /** On a write: the next irreversible call after it, and after each of its repeats. It is open only while one of these is. */
  leadsTo?: EntryReference[];
  /** It is a write that no irreversible call has followed yet. */
  isUntied?: true;
}

export type EntryReference = Pick<LedgerEntry, 'id' | 'signature'>;

/** A branch of a fanout, or an item of the list with this hash. */
export interface BranchPlace {
  fanout?: string;
  list?: string;
  index: number;
}

export interface ExitRecord {
  port: string;
  clock: number;
  /** On an exit that came through a join: why it is not `passed`, and the tools whose approval it no longer gives. */
  lapsed?: string;
  spent?: string[];
}

export interface Fork {
  /** The ports of a fanout, or the items of a foreach. */
  work: Json[];
  /** A hash of the items, made when a call first needs it. */
  listHash?: string;
  /** The scopes that have been started, in order. */
  children: string[];
  running: number;
  /** No further branch is started. */
  stopped?: true;
}

export interface JoinExit {
  port: string;
  message?: string;
  changes: Changes;
}

export interface Changes {
  changed?: JsonObject;
  appended?: Record<string, Json[]>;
}

export interface Allowance {
  steps?: number;
  tokens?: number;
  /** The part of `tokens` that is set aside for requests in flight. */
  held?: number;
}

/** A budget of time. It has a `deadline` while it runs, and `msLeft` while it stands still. */
export interface TimeBudget {
  deadline?: number;
  msLeft?: number;
}

/** A subgraph visit that a specialist called as a tool. */
export interface SubgraphCall extends TimeBudget {
  /** A hash of the subgraph and its input. */
  signature?: string;
  /** An equal errand has made a call that is still open, so this one tries that errand again. */
  isRepeat?: boolean;
  usage: Usage;
  /** How many questions, and how many other things, are pending anywhere inside it. */
  asking: number;
  busy: number;
}

export interface RequestedCall {
  tool: string;
  args: JsonObject;
  /** Why it cannot be made as the model wrote it, such as arguments that are not JSON. */
  fault?: string;
}

/** How a call went. `port` is a tool's port, a subgraph's outcome, or `denied`. */
export interface ToolResult {
  port: string;
  result?: Json;
  message?: string;
  usage?: Usage;
}

/** What a specialist's model has asked for and been told in this visit. */
export type SpecialistMessage =
  | { role: 'assistant'; text?: string; calls: RequestedCall[] }
  /** These come in the order in which the calls ended. `index` is the call's place in its turn. */
  | ({ role: 'tool'; index: number; tool: string } & ToolResult);

/** A visit to a specialist. */
export interface SpecialistState extends TimeBudget {
  /** The `seq` at which the visit began. */
  startedAt: number;
  turn: number;
  allowance: Allowance;
  messages: SpecialistMessage[];
  /** The calls of the latest turn with their secrets masked, and how many of them are over. */
  requested: RequestedCall[];
  done: number;
  /** The question that is open says that its call is a repeat, or else that it is not. */
  asksForRepeat?: boolean;
  /** The other writes that ended `ok`, by identity. They count for keys only after the visit, so that a repeat keeps its key. */
  succeeded: string[];
  /** The id of each call in flight → its place in `requested`. */
  running?: Record<string, number>;
  /** The tokens that are set aside for its request in flight. */
  granted?: number;
  /** What its last answered request cost. */
  earlierTokens?: number;
  /** How many requests in a row have failed. */
  failures?: number;
  /** Its best answer so far. */
  partial?: string;
  scripted?: true;
  outOfTime?: true;
}

export type Pending = Call | Question | ModelRequest;

interface PendingBase {
  id: string;
  scope: string;
  /** The `clock` of its timeout or backoff. */
  timer?: number;
}

export interface Call extends PendingBase {
  type: 'call';
  tool: string;
  /** With secrets masked. */
  args: JsonObject;
  key: string;
  /** A hash of the scope, tool and arguments. */
  identity: string;
  /** Set where the ledger keeps the call. */
  signature?: string;
  /** On a repeat: the call that it repeats, which is out of the ledger meanwhile. */
  first?: LedgerEntry;
  /** Why it is not sent although it may be a new payment, as a clause. */
  unclear?: string;
  /** The time of the first attempt that had its key. */
  firstAttemptAt: number;
  attempts: Attempt[];
  /** When the attempt in flight began; absent between attempts. */
  since?: number;
  /** That attempt still waits in a driver's queue. */
  queued?: true;
  verifying?: true;
  /** An attempt timed out, so the effect may have happened. */
  uncertain?: true;
}

export interface Question extends PendingBase {
  type: 'question';
  interrupt: OpenInterrupt;
  /** The nodes, as in events, whose answerers may not answer this. */
  notBy?: string[];
}

export interface ModelRequest extends PendingBase {
  /** `backoff` is the wait before a model is asked again. */
  type: 'model' | 'classify' | 'backoff';
  /** The tokens of the caller's budget that are set aside for a classifier's model. */
  granted?: number;
}

export interface CallEnd {
  port: CallPort;
  result?: Json;
  /** The result with its secrets, for secret fields to be saved from. */
  secretResult?: Json;
  /** `problem.code`, where it is not the port. */
  code?: string;
  message?: string;
}

export interface Timer {
  at: number;
  /**
   * `start` begins a branch or a subgraph visit, and `pending` is a timeout or a backoff. `limit` ends the time of a
   * fork or a specialist, and `budget` that of a subgraph visit or the run.
   */
  type: 'start' | 'pending' | 'limit' | 'budget';
  /** The id of a scope, or of what is pending. */
  owner: string;
  order: number[];
  clock: number;
}

export interface Timers {
  /** A binary heap. An entry counts only while its owner has its `clock`. */
  heap: Timer[];
  liveCount: number;
}

export const emptyHistory = (): History => ({ tallies: {}, exits: {}, writes: {}, spent: {}, loops: {} });

/** Every key is there from the start, since objects of one shape are read several times faster. */
export function createScope(
  id: string,
  kind: Scope['kind'],
  parent: string | undefined,
  order: number[],
  { graph, prefix, node }: Pick<Scope, 'graph' | 'prefix' | 'node'>,
): Scope {
  return {
    id,
    kind,
    parent,
    order,
    graph,
    prefix,
    node,
    state: {},
    replaced: undefined,
    history: emptyHistory(),
    ledger: undefined,
    ledgerOrder: undefined,
    tiedUpTo: undefined,
    replayedAt: undefined,
    failedAt: undefined,
    problem: undefined,
    steps: 0,
    pending: undefined,
    fork: undefined,
    child: undefined,
    startTimer: undefined,
    limitTimer: undefined,
    budgetTimer: undefined,
    joined: undefined,
    agent: undefined,
    allowance: undefined,
    errand: undefined,
    cover: undefined,
    irreversible: undefined,
    uncertain: undefined,
    dropped: undefined,
    result: undefined,
  };
}

/** A run that has not started: give it a `start` input. `hmacKey` is one secret for the whole installation. */
export function createRun(id: string, hmacKey: string): Run {
  const snapshot: Snapshot = {
    version: 3,
    id,
    status: 'running',
    startedAt: 0,
    now: 0,
    seq: 0,
    size: 0,
    measuredTo: 0,
    clock: 0,
    scopes: {},
    pending: {},
    busy: 0,
    timers: { heap: [], liveCount: 0 },
    calls: {},
    usage: { tokens: 0, modelCalls: 0, toolCalls: 0 },
    budget: undefined,
    ending: undefined,
  };
  return { snapshot, secrets: { hmacKey, values: {} } };
}
