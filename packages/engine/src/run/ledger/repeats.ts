// Decides whether a call is new or repeats an open call, and adds it to the ledger when it ends.

import { type JsonObject, MASK } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import type { ToolPlan } from '../../plan/plan.ts';
import { hashOf } from '../../values/hash.ts';
import { isParallel, nodePath, scopeOf, type Visit } from '../state/context.ts';
import { SECRET, withSecretsHashed } from '../state/secrets.ts';
import type { BranchPlace, Call, CallEnd, LedgerEntry, Run, Scope } from '../state/snapshot.ts';
import { compareOrder } from '../state/timers.ts';
import { keyArguments } from './keys.ts';
import { entriesOf, recordCall, updateEntries } from './ledger.ts';

/** An entry, and the scope that holds it. */
interface FoundEntry {
  holder: Scope;
  entry: LedgerEntry;
}

/** How a call relates to the earlier calls of its run. */
export interface CallMatch {
  /** The call's signature. It is absent for a call that the ledger does not keep. */
  signature?: string;
  /** The open call that this call repeats. */
  first?: FoundEntry;
  /** Set if the call could be either a repeat or a new payment. It is a clause that says why. */
  unclear?: string;
  /** An equal call was made earlier, and is not open. */
  madeBefore?: true;
}

/** Whether the ledger keeps a tool's calls. Writes with a secret are left out, so a code is always checked. */
export const isKeptInLedger = ({ tool, secretArgs }: ToolPlan): boolean =>
  tool.effect === 'irreversible' || (tool.effect === 'write' && secretArgs.size === 0);

/**
 * Hashes what equal calls have in common: the tool and the arguments that are compared. The tool can stand for its
 * operation, because the compiler lets only one tool of a document write to each operation.
 */
export function signatureOf(run: Run, graph: string, { name, tool, secretArgs }: ToolPlan, args: JsonObject): string {
  const compared = keyArguments(tool, args) ?? Object.keys(args).filter((arg) => !secretArgs.has(arg));
  const values = compared === tool.keyFrom ? withSecretsHashed(run, args, secretArgs) : args;
  return shortHash([graph, name, Object.fromEntries(compared.map((arg) => [arg, values[arg]]))]);
}

/** Hashes to 128 bits, which keeps snapshots small and is enough within one run. */
export const shortHash = (value: unknown): string => hashOf(value).slice(0, 32);

/** Names a node in a scope, without the numbers of subgraph visits, so that every visit has the same positions. */
export const positionOf = (scope: string, node: string): string => `${scope.replace(/#\d+/g, '')} ${node}`;

/** The branches and items that a scope lies in, from the outermost in. */
export function branchPlacesOf({ snapshot, lineage }: Visit): BranchPlace[] {
  const branches = lineage.filter(isParallel).reverse();
  return branches.map(({ parent, kind, order }) => {
    const { fork, graph, node } = scopeOf(snapshot, parent);
    const index = order.at(-1) ?? 0;
    if (kind === 'branch' || !fork) return { fanout: `${graph}/${node}`, index };
    fork.listHash ??= shortHash(fork.work);
    return { list: fork.listHash, index };
  });
}

/** Finds the entries with a signature in the scope and those around it. Sibling branches' entries are not seen. */
export function equalCalls({ lineage }: Visit, signature: string): FoundEntry[] {
  return lineage.flatMap((holder) => (holder.ledger?.[signature] ?? []).map((entry) => ({ holder, entry })));
}

/** Finds the irreversible calls that a write led up to, among those that the scope can see. */
export const ledTo = (at: Visit, { leadsTo = [] }: LedgerEntry): FoundEntry[] =>
  leadsTo.flatMap(({ id, signature }) => equalCalls(at, signature).filter(({ entry }) => entry.id === id));

/**
 * Whether the next equal call repeats this one. An irreversible call is open while it is in doubt, after a failure has
 * opened it, and for the rest of the specialist visit that made it. A write is open while it is being retried and a call
 * that it led up to is open.
 */
export function isOpen(at: Visit, { holder, entry }: FoundEntry): boolean {
  if (entry.irreversible)
    return Boolean(entry.inDoubt || entry.openedAt) || entry.endedAt > (holder.agent?.startedAt ?? Infinity);
  const isRetried = entry.openedAt !== undefined || at.lineage.some(({ errand }) => errand?.isRepeat);
  return isRetried && ledTo(at, entry).some((payment) => isOpen(at, payment));
}

/** Whether an entry is reserved for another branch. When a fork runs again, each branch repeats only its own calls. */
export const isForAnotherBranch = ({ branches }: LedgerEntry, own: BranchPlace[]): boolean =>
  own.some(({ fanout, list, index }, depth) => {
    const other = branches[depth];
    return other !== undefined && other.fanout === fanout && other.list === list && other.index !== index;
  });

const hasListBeyond = (places: BranchPlace[], others: BranchPlace[]): boolean =>
  places.some(({ list }) => list !== undefined && !others.some((other) => other.list === list));

/** Returns why a call that equals an open one might still be a new payment, or undefined if it is surely a repeat. */
function whyUnclear({ snapshot }: Visit, entry: LedgerEntry, own: BranchPlace[]): string | undefined {
  const { unclear, irreversible, confirmedAt, endedAt, openedAt = 0, openedByLoop } = entry;
  if (unclear !== undefined || !irreversible) return unclear;
  // An irreversible call made after a failure may have been a refund. A call of the same tool is taken as the rest of
  // the work instead, unless it was made between the failure and the loop's retry.
  const mayBeReversed = ([tool, failedAt]: [string, number]): boolean =>
    failedAt >= (confirmedAt ?? endedAt) &&
    (tool !== toolId(entry) || (openedByLoop !== undefined && failedAt < openedAt));
  if (Object.entries(snapshot.recoveries ?? {}).some(mayBeReversed))
    return 'the same call was made before, but what was done after a failure since may have reversed it';
  if (confirmedAt === undefined) return undefined;
  if (hasListBeyond(entry.branches, own) && hasListBeyond(own, entry.branches))
    return 'the same call was made for an item of a different list';
  return (snapshot.answeredAt ?? 0) > confirmedAt ? 'the same call was made before the latest answer' : undefined;
}

const toolId = ({ graph, tool }: Pick<LedgerEntry, 'graph' | 'tool'>): string => `${graph}/${tool}`;

/** Records that a new irreversible call has followed a failure, since it may be a refund of an earlier call. */
function noteRecovery({ snapshot, scope, lineage }: Visit, tool: string): void {
  const failedAt = Math.max(...lineage.map((around) => around.failedAt ?? 0));
  const id = toolId({ graph: scope.graph, tool });
  // The latest failure is kept. A slow call in another branch may end later, but follow an earlier failure.
  if (failedAt > (snapshot.recoveries?.[id] ?? 0)) snapshot.recoveries = { ...snapshot.recoveries, [id]: failedAt };
}

/**
 * Whether a retry has left an open call at this position unrepeated, and its other arguments do not show that it asks for
 * something new. That is so if it was given the first try's results, or has read the clock, which differs in every try.
 */
function retriesWithOtherArguments(at: Visit, isHere: (entry: LedgerEntry) => boolean): boolean {
  const retriedAt = Math.max(
    ...at.lineage.map(({ replayedAt = 0, clockReadAt = 0 }) => Math.max(replayedAt, clockReadAt)),
  );
  const isLeftOver = (holder: Scope, entry: LedgerEntry): boolean =>
    isHere(entry) && entry.endedAt < retriedAt && isOpen(at, { holder, entry });
  return retriedAt > 0 && at.lineage.some((holder) => entriesOf(holder).some((entry) => isLeftOver(holder, entry)));
}

const isLeftOpen = (at: Visit, entry: LedgerEntry): boolean =>
  Boolean(entry.irreversible && (entry.openedAt || entry.inDoubt)) && !isForAnotherBranch(entry, branchPlacesOf(at));

/** Whether an irreversible call that passes `test` is in doubt, or has been opened by a failure. */
export function hasOpenCall(at: Visit, test: (entry: LedgerEntry) => boolean): boolean {
  return at.lineage.some((holder) => entriesOf(holder).some((entry) => test(entry) && isLeftOpen(at, entry)));
}

/** Marks the open calls that pass `test` as `overruled`: a person has been warned of them, and is not asked again. */
export function overrule(at: Visit, test: (entry: LedgerEntry) => boolean): void {
  for (const holder of at.lineage)
    updateEntries(holder, 0, (entry) => (test(entry) && isLeftOpen(at, entry) ? { overruled: true } : undefined));
}

/**
 * Ranks the open calls that a call could repeat, lowest first. One from the same position is preferred, then one that
 * is surely a repeat, then the oldest. Within one position the most recently opened goes first, so that an inner retry
 * repeats its own calls and not those that an outer retry has yet to reach.
 */
function rankOf(entry: LedgerEntry, unclear: string | undefined, position: string): number[] {
  const isHere = entry.position === position;
  return [Number(!isHere), Number(unclear !== undefined), isHere ? -(entry.openedAt ?? 0) : 0, entry.endedAt];
}

/** Compares a call that is about to start with the ledger. */
export function matchCall(at: Visit, plan: ToolPlan, args: JsonObject): CallMatch {
  if (!at.plan.hasIrreversibleTool || !isKeptInLedger(plan)) return {};
  const signature = signatureOf(at, at.scope.graph, plan, args);
  const position = positionOf(at.scope.id, at.node.id);
  const equal = equalCalls(at, signature);
  const own = equal.length > 0 ? branchPlacesOf(at) : [];
  const [match] = equal
    .filter((found) => !isForAnotherBranch(found.entry, own) && isOpen(at, found))
    .map((first) => ({ signature, first, unclear: whyUnclear(at, first.entry, own) }))
    .sort((a, b) =>
      compareOrder(rankOf(a.first.entry, a.unclear, position), rankOf(b.first.entry, b.unclear, position)),
    );
  if (match || plan.tool.effect !== 'irreversible') return match ?? { signature };
  const isOfTool = ({ graph, tool }: LedgerEntry): boolean => graph === at.scope.graph && tool === plan.name;
  const isHere = (entry: LedgerEntry): boolean => entry.position === position && isOfTool(entry);
  // A specialist's model does not know what a failed visit did, and may ask for the same payment with other arguments.
  if (
    retriesWithOtherArguments(at, isHere) ||
    (at.scope.agent && hasOpenCall(at, (entry) => isOfTool(entry) && !entry.overruled))
  )
    return { signature, unclear: 'an earlier try made this call with other arguments' };
  return equal.some((found) => !isOpen(at, found)) ? { signature, madeBefore: true } : { signature };
}

/**
 * Returns the end of a call that needs nothing sent: one that is held back as unclear, or the repeat of a call that
 * ended `ok`. Returns undefined for any other call.
 */
export function endWithoutSending(at: Visit, { tool, first, unclear }: Call): CallEnd | undefined {
  if (unclear !== undefined) {
    const message = `${describeTool(tool)} was not sent: ${unclear}, so this may be a retry or a new request. Someone has to decide.`;
    return { port: 'unknown', code: 'maybe_repeat', message };
  }
  if (first?.result === undefined) return undefined;
  at.scope.replayedAt = at.snapshot.seq;
  const secret = at.secrets.values[SECRET.firstResult(first.id)];
  return { port: 'ok', result: secret === undefined ? first.result : secret };
}

/** Adds a call that ended `ok` or `unknown` to the ledger. A repeat replaces the entry of the call that it repeats. */
export function enterInLedger(at: Visit, call: Call, plan: ToolPlan, { port, result = null }: CallEnd): void {
  const { signature, first, key, firstAttemptAt, unclear } = call;
  const irreversible = plan.tool.effect === 'irreversible' || undefined;
  const isOk = port === 'ok';
  if (signature === undefined || !(isOk || irreversible)) return;
  const id = first?.id ?? call.id;
  if (isOk && plan.secretResult) at.secrets.values[SECRET.firstResult(id)] = result;
  if (irreversible && !first && unclear === undefined) noteRecovery(at, plan.name);
  recordCall(at.scope, at.lineage, {
    // A repeated write keeps `openedAt` and `leadsTo`, so that it stays open as long as the call that it led up to.
    ...(!irreversible && first),
    id,
    signature,
    graph: at.scope.graph,
    tool: plan.name,
    irreversible,
    key,
    firstAttemptAt,
    position: positionOf(at.scope.id, at.node.id),
    node: nodePath(at),
    branches: branchPlacesOf(at),
    endedAt: at.snapshot.seq,
    confirmedAt: isOk ? at.snapshot.seq : undefined,
    result: isOk ? (plan.secretResult ? MASK : result) : undefined,
    inDoubt: !isOk || undefined,
    args: isOk
      ? undefined
      : Object.fromEntries(Object.entries(call.args).filter(([name]) => !plan.secretArgs.has(name))),
    unclear,
  });
}
