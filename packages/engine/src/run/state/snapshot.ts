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
import type { RunQuotas, SharedQuotas } from './quotas.ts';

/** A run between two steps. The snapshot and the secrets are plain JSON, and are stored apart. */
export interface Run {
  snapshot: Snapshot;
  secrets: Secrets;
  /** Needed to step a run whose graph has a quota with a window. It is not stored with the run. */
  quotas?: SharedQuotas;
}

export interface Secrets {
  /** The HMAC key under which secret arguments are hashed before they enter an idempotency key. */
  hmacKey: string;
  /** The real values behind the masks in the snapshot, under the keys of `SECRET`. It is emptied when the run ends. */
  values: JsonObject;
}

/**
 * All of a run's state except its secrets. Stored snapshots must load in every later version, so no key may be renamed.
 * Add optional keys, or raise `version` and extend `run/upgrade/upgrade.ts`.
 */
export interface Snapshot {
  version: 3;
  id: string;
  status: Status;
  startedAt: number;
  /** The time of the latest step. All times in a snapshot are on the run's clock: see `clock.ts`. */
  now: number;
  /** How far the run's clock is ahead of its host's, after a delay was skipped or the host's clock was set back. */
  aheadMs?: number;
  /** A simulation's clock starts at 0, which stands for this many milliseconds since 1970. */
  epoch?: number;
  /** The number of the latest event. */
  seq: number;
  /** The estimated size in bytes of the events up to the one whose `seq` is `measuredTo`. */
  size: number;
  measuredTo: number;
  /** A logical clock. It orders writes, exits and timers, and numbers the ids of pending items. */
  clock: number;
  /** The scopes by id. The id of the outermost scope is `''`. */
  scopes: Record<string, Scope>;
  pending: Record<string, Pending>;
  /** How many of the `pending` items do not suspend the run: see `SUSPENDS`. */
  busy: number;
  timers: Timers;
  /** For each of the document's own tools, how many calls have ended `ok` or `unknown`, in any branch. */
  calls: Record<string, number>;
  usage: Usage;
  /** The budget that the run's caller gave. What is left of it is the `allowance` of the outermost scope. */
  budget?: Budget;
  /** The models that a person stands in for. Each of their turns is a question. */
  played?: string[];
  /** Set once the run has needed one of those models. */
  hasPlayed?: true;
  /** The ids of whoever started the run: a person, or a service followed by the person who made its key. */
  starters?: string[];
  /** The email, in lower case, of the person whom the run was started for. */
  onBehalfOf?: string;
  /** How many reminders the run has sent. */
  reminders?: number;
  /** For each node's path, the ids of everyone who has answered it, in any branch or round. */
  answerers?: Record<string, string[]>;
  /** The `seq` of the latest answer that wrote a field which is not secret. */
  answeredAt?: number;
  /** Set once a secret has been masked in a result. No irreversible call may then have a mask in an argument. */
  hasMasked?: true;
  /** For each irreversible tool, the `seq` of the latest failure after which it was called, perhaps as a refund. */
  recoveries?: Record<string, number>;
  /** Set once a call has taken something of a quota. */
  quotas?: RunQuotas;
  /** Set once the run begins to end. While `status` is still `running`, the run is waiting for its last calls. */
  ending?: Ending;
}

/** How a run or a subgraph visit ends. See `run/ending.ts`. */
export interface Ending {
  status: FinalStatus;
  /** The status that the run would have had, if it was reported as `unknown` instead. */
  cause?: FinalStatus;
  /** The run reached an `end` that keeps its outcome even after an irreversible call. */
  afterEffects?: boolean;
  end?: string;
  reply?: string;
  output?: JsonObject;
  brokenRules?: string[];
  problem?: Problem;
}

/**
 * One thread of control: the run itself, a branch of a fanout, an item of a foreach, a visit to a subgraph, or the
 * undoing of the writes of a run or a visit.
 */
export interface Scope {
  id: string;
  kind: 'run' | 'branch' | 'item' | 'subgraph' | 'undo';
  parent?: string;
  /** The scope's position among parallel work. If several things are due at once, the lowest goes first. */
  order: number[];
  /** The key of the scope's graph in the plan. */
  graph: string;
  /** The prefix of the scope's node ids in events, such as `research/`. */
  prefix: string;
  node: string;
  /**
   * The fields' values. A branch or an item holds only what it wrote itself, and for a `merge` field only what it
   * added. The rest is read from its parent, which does not change meanwhile. `history` is layered in the same way.
   */
  state: JsonObject;
  /** The `merge` fields that an approver has edited in this branch or item, which now holds their whole value. */
  replaced?: string[];
  history: History;
  /** The calls made in this scope and in its finished children, by signature. See `run/ledger/ledger.ts`. */
  ledger?: Record<string, LedgerEntry[]>;
  /** An index of recent entries: each one's signature, in the order added, with the highest `endedAt` so far. */
  ledgerOrder?: [seq: number, signature: string][];
  /** No entry up to this `seq` has `isUntied` set, so a search for those can start here. */
  tiedUpTo?: number;
  /** The `seq` at which a repeat was last given its first call's result, in this scope or a finished child. */
  replayedAt?: number;
  /** The `seq` at which an argument or a field was last computed from the clock, in this scope or a finished child. */
  clockReadAt?: number;
  /** The `seq` of the latest failure that no loop has retried. */
  failedAt?: number;
  problem?: Problem;
  /** How many nodes have been entered in this scope and its children. Only the run and subgraph visits count them. */
  steps: number;
  /** A waiting scope has one of these three: the id of a pending item, a fork, or the id of a subgraph visit. */
  pending?: string;
  fork?: Fork;
  child?: string;
  /** The `clock` values that identify the scope's live timer of each type. */
  startTimer?: number;
  limitTimer?: number;
  budgetTimer?: number;
  /** How the scope's join will be left. It is set from the merging of the branches until the join is entered. */
  joined?: JoinExit;
  /** Set while the scope is at a specialist. */
  agent?: SpecialistState;
  /** What the specialists inside this run or subgraph visit may still spend. */
  allowance?: Allowance;
  /** Set on a subgraph visit that a specialist called as a tool. */
  errand?: SubgraphCall;
  /** Set on an item while an approval of the whole `list` can still cover calls that read its field `as`. */
  cover?: { list: string; as: string };
  /** This scope, or one inside it, has made an irreversible call that ended `ok` or `unknown`. */
  irreversible?: true;
  /** The scope stopped at an `unknown` port. */
  uncertain?: true;
  /** Why the scope is being given up. It ends once it has no write in flight. */
  dropped?: string;
  /** Set on a branch or an item that has finished and is waiting for its join. */
  result?: { arrived: true } | { arrived: false; message: string };
  /** The writes with an `undo` that this scope and its finished children have made and not undone, by key. */
  undoable?: Record<string, UndoableWrite>;
  /** The id of the scope that undoes the writes of this run or subgraph visit, which is ending. */
  undoScope?: string;
  /** Set on a scope of the kind `undo`. */
  undoing?: Undoing;
  /** A write of this scope, or of one inside it, could not be surely undone. */
  undoFailed?: true;
}

/** A write whose tool has an `undo`, and that ended `ok` or `unknown`. See `run/calls/outstanding.ts`. */
export interface UndoableWrite extends Pick<Scope, 'graph' | 'prefix' | 'node'>, Pick<Call, 'identity' | 'signature'> {
  scope: string;
  tool: string;
  key: string;
  /** The ids of the calls that had this key. */
  calls: string[];
  /** The `seq` at which it ended. */
  endedAt: number;
  /** None of its calls ended `ok`. */
  inDoubt?: true;
  /** An irreversible call has been made after it, so it is no longer outstanding. */
  isCommitted?: true;
  /** The undo's arguments with secrets masked and a hash of the real ones, or the reason why no undo can be made. */
  undo: { args: JsonObject; hash: string } | { fault: string };
  /** The key of the graph's own call of the undo tool, if that ended `unknown`. The undo tries that call again. */
  undoKey?: string;
}

export interface Undoing {
  /** The outstanding writes, latest first. The list never changes, so that a store writes it once. */
  writes: UndoableWrite[];
  /** The index of the write that is being undone. */
  index: number;
  /** How a subgraph visit ends afterwards. */
  ending?: Ending;
}

/** What rules, conditions and keys need to know about a scope's past. */
export interface History {
  /** Counts of exits, calls and visits, which are added up at a join. `TALLY` makes the keys. */
  tallies: Record<string, number>;
  /** The latest exit of each watched node. */
  exits: Record<string, ExitRecord>;
  /** The latest write of each watched field. */
  writes: Record<string, { clock: number; node: string }>;
  /** For each tool, the `clock` at which a call last used up its approvals. */
  spent: Record<string, number>;
  /**
   * The state of each loop. With `reset`, the counts in the scopes around this one are no longer added to `count`.
   * `resetAt`, `roundStart` and `failedBefore` are each the `seq` of an event.
   */
  loops: Record<string, { count: number; reset?: true; resetAt?: number; roundStart?: number; failedBefore?: number }>;
  /** When each node that `since()` names was last left, under both `node` and `node.port`. */
  leftAt?: Record<string, number>;
  /** For each required tool and hash of the compared arguments, whether the latest such call ended `ok`. */
  outcomes?: Record<string, Record<string, boolean>>;
  /** In place of the latest outcome, a required tool that has an `undo` keeps all of its calls, oldest first. */
  undoableCalls?: Record<string, Record<string, RequiredCall[]>>;
  /** Under the same keys, the latest `ok` call, where a requirement has conditions. A join leaves one of each branch. */
  earlier?: Record<string, Record<string, EarlierCall[]>>;
}

/** A call that `requires` may count, unless its write is undone. See `run/rules/undoable-calls.ts`. */
export interface RequiredCall {
  id: string;
  /** It is absent if the call had no effect, and so cannot be undone. */
  key?: string;
  /** Set if the call ended `ok`. */
  record?: EarlierCall;
  /** The ids of the equal calls that were the latest when this one ended. Each of several branches may have one. */
  follows: string[];
}

/** An irreversible call that ended `ok` or `unknown`, or another write that ended `ok`. */
export interface LedgerEntry {
  /** The id of the first call. Repeats do not change it. */
  id: string;
  /** A hash of the tool and the arguments that are compared. */
  signature: string;
  graph: string;
  tool: string;
  irreversible?: true;
  key: string;
  /** The time of the first attempt that had this key. */
  firstAttemptAt: number;
  /** These four say where the call, or its latest repeat, was made, and the `seq` at which it ended. */
  position: string;
  node: string;
  branches: BranchPlace[];
  endedAt: number;
  /** The `seq` at which the call ended `ok` or was settled. */
  confirmedAt?: number;
  /** The call's result, if it ended `ok`. */
  result?: Json;
  /** The call ended `unknown`, and nothing has confirmed it since. */
  inDoubt?: true;
  /**
   * These two are kept while the call is in doubt: its arguments except the secret ones, and the `seq` at which each
   * node that `settles` its tool first failed to confirm it.
   */
  args?: JsonObject;
  missedBy?: Record<string, number>;
  /** Why the call was held back as possibly a repeat and possibly a new payment. It is a clause for messages. */
  unclear?: string;
  /** The `seq` at which the call was last opened, by a failure around it or by a retry of the loop `openedByLoop`. */
  openedAt?: number;
  openedByLoop?: string;
  /** A person has let a specialist make another call although this one was open. */
  overruled?: true;
  /** The irreversible calls that came next after this write or its repeats. It is open only while one is. */
  leadsTo?: EntryReference[];
  /** The entry is a write that no irreversible call has followed yet. */
  isUntied?: true;
}

/** `values` are the parts of `earlier` that a `where` reads. If they may be secret, `secret` is their key instead. */
export interface EarlierCall {
  endedAt: number;
  values?: JsonObject;
  secret?: string;
}

export type EntryReference = Pick<LedgerEntry, 'id' | 'signature'>;

/** Identifies a branch of a `fanout`, or an item of the list whose hash is `list`. */
export interface BranchPlace {
  fanout?: string;
  list?: string;
  index: number;
}

export interface ExitRecord {
  port: string;
  clock: number;
  /** A join sets these: why the exit no longer counts as `passed`, and the tools whose approval is used up. */
  lapsed?: string;
  spent?: string[];
  /** Who gave the approval, if `approvers()` counts them: see `peopleBehind`. */
  people?: string[];
}

export interface Fork {
  /** The ports of a fanout, or the items of a foreach. */
  work: Json[];
  /** A hash of the items, made when a call first needs it. */
  listHash?: string;
  /** The scopes that have been started, in order. */
  children: string[];
  running: number;
  /** Set once no further branch may start. */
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

/** A budget of time. It has a `deadline` while it runs, and `msLeft` while it is paused. */
export interface TimeBudget {
  deadline?: number;
  msLeft?: number;
}

/** A subgraph visit that a specialist called as a tool. */
export interface SubgraphCall extends TimeBudget {
  /** A hash of the subgraph and its input. */
  signature?: string;
  /** An equal subgraph call has left an irreversible call open, so this one is a retry of it. */
  isRepeat?: boolean;
  usage: Usage;
  /** How many pending items inside the visit suspend the run (`asking`), and how many do not (`busy`). */
  asking: number;
  busy: number;
}

export interface RequestedCall {
  tool: string;
  args: JsonObject;
  /** Why the call cannot be made as the model wrote it, such as arguments that are not JSON. */
  fault?: string;
}

/** What a model is told about one of its calls. `port` is a tool's port, a subgraph's outcome, or `denied`. */
export interface ToolResult {
  port: string;
  result?: Json;
  message?: string;
  usage?: Usage;
}

/** One message of a specialist's conversation with its model. */
export type SpecialistMessage =
  | { role: 'assistant'; text?: string; calls: RequestedCall[] }
  /** Results are listed in the order in which the calls ended. `index` is the call's position in the model's turn. */
  | ({ role: 'tool'; index: number; tool: string } & ToolResult);

/** The state of one visit to a specialist. */
export interface SpecialistState extends TimeBudget {
  /** The `seq` at which the visit began. */
  startedAt: number;
  turn: number;
  allowance: Allowance;
  messages: SpecialistMessage[];
  /** The calls of the model's latest turn, with secrets masked, and how many of them have ended. */
  requested: RequestedCall[];
  done: number;
  /** Whether the open question told the approver that the call is a repeat. */
  asksForRepeat?: boolean;
  /** Set only while a call's rules are checked: its tool, and who gives the specialist's own approval of it. */
  approval?: { tool: string; people: string[] };
  /**
   * The identities of the plain writes that ended `ok`. Their keys count as used only after the visit, so that an equal
   * write within the visit gets the same key.
   */
  succeeded: string[];
  /** Maps the id of each call in flight to its index in `requested`. */
  running?: Record<string, number>;
  /** The tokens that are reserved for the request in flight. */
  granted?: number;
  /** The tokens that the latest answered request cost. */
  earlierTokens?: number;
  /** How many requests in a row have failed. */
  failures?: number;
  /** The model's best answer so far, which is handed back if a budget runs out. */
  partial?: string;
  scripted?: true;
  outOfTime?: true;
}

/** Something outside the engine that a scope waits for. */
export type Pending = Call | Delay | Question | Receive | ModelRequest;

interface PendingBase {
  id: string;
  scope: string;
  /** The `clock` value that identifies the item's timeout or backoff timer. */
  timer?: number;
}

export interface Call extends PendingBase {
  type: 'call';
  tool: string;
  /** The arguments, with secrets masked. */
  args: JsonObject;
  key: string;
  /** A hash of the scope, tool and arguments. */
  identity: string;
  /** Set if the ledger keeps this call. */
  signature?: string;
  /** For a repeat, the entry of the call that it repeats. That entry is out of the ledger until the repeat ends. */
  first?: LedgerEntry;
  /** Why the call is held back as possibly a repeat and possibly a new payment. It is a clause for messages. */
  unclear?: string;
  /** The time of the first attempt that had this call's key. */
  firstAttemptAt: number;
  attempts: Attempt[];
  /** When the attempt in flight began; absent between attempts. */
  since?: number;
  /** From this time on, the call may not be sent for the first time. It is removed once an attempt may have left. */
  tooLateAt?: number;
  /** An executor times the attempt in flight, so the call's own timer stands for `tooLateAt`. */
  watchesSending?: true;
  /** The current attempt is still waiting in an executor's queue. */
  queued?: true;
  /** The call's attempts now go to the look-up of its tool's `verify`. */
  verifying?: true;
  /** The write may have happened already: an attempt timed out, or the call is a repeat. */
  uncertain?: true;
  /** Set on an undo: the key of the write that it takes back. */
  undoes?: string;
}

export interface Question extends PendingBase {
  type: 'question';
  interrupt: OpenInterrupt;
  /** The paths of the nodes whose answerers may not answer this question. */
  notBy?: string[];
  /** A service may not approve it: see `needsPeople`. */
  needsPeople?: true;
  /** Who has approved so far, where a quorum needs more. */
  people?: string[];
  /** Set while the question's timer is for its next reminder, which is due `at`, and not for its deadline. */
  reminder?: { everyMs: number; at: number; count: number };
}

/** A `receive` node's wait for an event. */
export interface Receive extends PendingBase {
  type: 'receive';
  event: string;
  key: string;
  deadline: number;
  /** The event's value must not be shown. */
  secret?: true;
  /** How many events did not fit, and the `position` of the latest. */
  skips?: number;
  skippedTo?: number;
}

export interface Delay extends PendingBase {
  type: 'delay';
  until: number;
}

export interface ModelRequest extends PendingBase {
  /** `backoff` is the wait before a model is asked again. */
  type: 'model' | 'classify' | 'backoff';
  /** The tokens of the caller's budget that are reserved for a classifier's model. */
  granted?: number;
}

export interface CallEnd {
  port: CallPort;
  result?: Json;
  /** The result with its secrets unmasked. Secret fields are saved from this. */
  secretResult?: Json;
  /** The value for `problem.code`, if it differs from the port. */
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
  /** The id of the scope or the pending item that the timer belongs to. */
  owner: string;
  order: number[];
  clock: number;
}

export interface Timers {
  /** A binary heap with lazy removal. An entry is live only while its owner still holds its `clock`. */
  heap: Timer[];
  liveCount: number;
}

export const emptyHistory = (): History => ({ tallies: {}, exits: {}, writes: {}, spent: {}, loops: {} });

/** Creates a scope with every key present, because objects that share one shape are read several times faster. */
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
    clockReadAt: undefined,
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
    undoable: undefined,
    undoScope: undefined,
    undoing: undefined,
    undoFailed: undefined,
  };
}

/** Creates a run that is ready for its `start` input. `hmacKey` is one secret for the whole installation. */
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
