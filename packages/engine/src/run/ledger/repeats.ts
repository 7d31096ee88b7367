// Decides whether a call is a new one or a repeat of an open one, and enters it in the ledger when it ends.
import { type JsonObject, MASK } from '@interlock/shared';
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
  /** Absent for a call that the ledger does not keep. */
  signature?: string;
  /** The open call that it repeats. */
  first?: FoundEntry;
  /** Why nobody can tell a repeat from a new payment, as a clause. */
  unclear?: string;
  /** An equal call was made earlier, and is not open. */
  madeBefore?: true;
}

/** A write with a secret argument is never repeated: a code is always checked. */
export const isKeptInLedger = ({ tool, secretArgs }: ToolPlan): boolean =>
  tool.effect === 'irreversible' || (tool.effect === 'write' && secretArgs.size === 0);

/** What equal calls have in common. One operation belongs to one tool of a document, so the tool stands for it. */
export function signatureOf(run: Run, graph: string, { name, tool, secretArgs }: ToolPlan, args: JsonObject): string {
  const compared = keyArguments(tool, args) ?? Object.keys(args).filter((arg) => !secretArgs.has(arg));
  const values = compared === tool.keyFrom ? withSecretsHashed(run, args, secretArgs) : args;
  return shortHash([graph, name, Object.fromEntries(compared.map((arg) => [arg, values[arg]]))]);
}

/** 128 bits keep snapshots small, and are enough within one run. */
export const shortHash = (value: unknown): string => hashOf(value).slice(0, 32);

/** A node in a scope, whichever visit to a subgraph that is. */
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

/** A scope sees the entries of all the scopes around it, and so not those of the other branches of its fork. */
export function equalCalls({ lineage }: Visit, signature: string): FoundEntry[] {
  return lineage.flatMap((holder) => (holder.ledger?.[signature] ?? []).map((entry) => ({ holder, entry })));
}

/** The irreversible calls that a write led up to, as far as the scope can see them. */
export const ledTo = (at: Visit, { leadsTo = [] }: LedgerEntry): FoundEntry[] =>
  leadsTo.flatMap(({ id, signature }) => equalCalls(at, signature).filter(({ entry }) => entry.id === id));

export function isOpen(at: Visit, { holder, entry }: FoundEntry): boolean {
  if (entry.irreversible)
    return Boolean(entry.inDoubt || entry.openedAt) || entry.endedAt > (holder.agent?.startedAt ?? Infinity);
  const isRetried = entry.openedAt !== undefined || at.lineage.some(({ errand }) => errand?.isRepeat);
  return isRetried && ledTo(at, entry).some((payment) => isOpen(at, payment));
}

/** An open call is kept for the branch in its own position, where the same fork is running again. */
export const isForAnotherBranch = ({ branches }: LedgerEntry, own: BranchPlace[]): boolean =>
  own.some(({ fanout, list, index }, depth) => {
    const other = branches[depth];
    return other !== undefined && other.fanout === fanout && other.list === list && other.index !== index;
  });

const hasListBeyond = (places: BranchPlace[], others: BranchPlace[]): boolean =>
  places.some(({ list }) => list !== undefined && !others.some((other) => other.list === list));

/** Why a call that equals an open one might be a new payment all the same. */
function whyUnclear({ snapshot }: Visit, entry: LedgerEntry, own: BranchPlace[]): string | undefined {
  const { unclear, irreversible, confirmedAt, endedAt, openedAt = 0, openedByLoop } = entry;
  if (unclear !== undefined || !irreversible) return unclear;
  // The tool's own later calls are the rest of the work, unless they were made on the way back to the retry.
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

/** Notes a new irreversible call that follows a failure, since it may be a refund of an earlier one. */
function noteRecovery({ snapshot, scope, lineage }: Visit, tool: string): void {
  const failedAt = Math.max(...lineage.map((around) => around.failedAt ?? 0));
  const id = toolId({ graph: scope.graph, tool });
  // A slow call in another branch may follow an earlier failure than the one that is noted.
  if (failedAt > (snapshot.recoveries?.[id] ?? 0)) snapshot.recoveries = { ...snapshot.recoveries, [id]: failedAt };
}

/** Whether a second try, which was given the results of the first, now asks for something else at the same place. */
function retriesWithOtherArguments(at: Visit, isHere: (entry: LedgerEntry) => boolean): boolean {
  const replayedAt = Math.max(...at.lineage.map((scope) => scope.replayedAt ?? 0));
  const isLeftOver = (holder: Scope, entry: LedgerEntry): boolean =>
    isHere(entry) && entry.endedAt < replayedAt && isOpen(at, { holder, entry });
  return replayedAt > 0 && at.lineage.some((holder) => entriesOf(holder).some((entry) => isLeftOver(holder, entry)));
}

const isLeftOpen = (at: Visit, entry: LedgerEntry): boolean =>
  Boolean(entry.irreversible && (entry.openedAt || entry.inDoubt)) && !isForAnotherBranch(entry, branchPlacesOf(at));

/** Whether a failure has left open an irreversible call that passes `test`. */
export function hasOpenCall(at: Visit, test: (entry: LedgerEntry) => boolean): boolean {
  return at.lineage.some((holder) => entriesOf(holder).some((entry) => test(entry) && isLeftOpen(at, entry)));
}

/** A person has been told of the open calls that pass `test`, and is not asked about those again. */
export function overrule(at: Visit, test: (entry: LedgerEntry) => boolean): void {
  for (const holder of at.lineage)
    updateEntries(holder, 0, (entry) => (test(entry) && isLeftOpen(at, entry) ? { overruled: true } : undefined));
}

/**
 * Of several open calls, one from this very position is taken first, and then the oldest. In one position the latest to
 * open goes first, so that an inner retry repeats its own calls, and not those that an outer retry has yet to reach.
 */
function rankOf(entry: LedgerEntry, unclear: string | undefined, position: string): number[] {
  const isHere = entry.position === position;
  return [Number(!isHere), Number(unclear !== undefined), isHere ? -(entry.openedAt ?? 0) : 0, entry.endedAt];
}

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
  // A model does not know what a failed visit did, and may ask for it again in other words.
  if (
    retriesWithOtherArguments(at, isHere) ||
    (at.scope.agent && hasOpenCall(at, (entry) => isOfTool(entry) && !entry.overruled))
  )
    return { signature, unclear: 'an earlier try made this call with other arguments' };
  return equal.some((found) => !isOpen(at, found)) ? { signature, madeBefore: true } : { signature };
}

/** How a call ends that is not sent and needs no look-up, or undefined for any other call. */
export function endWithoutSending(at: Visit, { tool, first, unclear }: Call): CallEnd | undefined {
  if (unclear !== undefined) {
    const message = `"${tool}" was not sent: ${unclear}, so this may be a retry or a new request. Someone has to decide.`;
    return { port: 'unknown', code: 'maybe_repeat', message };
  }
  if (first?.result === undefined) return undefined;
  at.scope.replayedAt = at.snapshot.seq;
  const secret = at.secrets.values[SECRET.firstResult(first.id)];
  return { port: 'ok', result: secret === undefined ? first.result : secret };
}

/** Enters a call that ended `ok` or `unknown` in the ledger. A repeat takes the place of the call that it repeats. */
export function enterInLedger(at: Visit, call: Call, plan: ToolPlan, { port, result = null }: CallEnd): void {
  const { signature, first, key, firstAttemptAt, unclear } = call;
  const irreversible = plan.tool.effect === 'irreversible' || undefined;
  const isOk = port === 'ok';
  if (signature === undefined || !(isOk || irreversible)) return;
  const id = first?.id ?? call.id;
  if (isOk && plan.secretResult) at.secrets.values[SECRET.firstResult(id)] = result;
  if (irreversible && !first && unclear === undefined) noteRecovery(at, plan.name);
  recordCall(at.scope, at.lineage, {
    // A write stays open for as long as the call that it led up to.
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
