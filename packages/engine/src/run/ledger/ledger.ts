// The ledger is a run's record of the calls that changed something. Each scope holds the entries of its own calls, and
// passes them to its parent when it ends. An entry is *open* when its call is in doubt, or is being retried after a
// failure. The next equal call is then a repeat of it, and not a new call: see `repeats.ts`.
// Every `since` and `seq` here is the number of an event, which serves as a point in time.
import { type GraphPlan, known, type NodePlan } from '../../plan/plan.ts';
import { isFailure, nodesRetriedBy } from '../../plan/retry-loops.ts';
import type { EntryReference, LedgerEntry, Scope } from '../state/snapshot.ts';

/** The part of a scope that the ledger works on. */
export type LedgerScope = Pick<
  Scope,
  'prefix' | 'history' | 'ledger' | 'ledgerOrder' | 'tiedUpTo' | 'replayedAt' | 'clockReadAt' | 'failedAt'
>;

/** Returns the signatures of the entries added after the event `since`, without going through the older entries. */
function signaturesSince({ ledgerOrder = [] }: LedgerScope, since: number): Set<string> {
  const from = ledgerOrder.findLastIndex(([seq]) => seq <= since) + 1;
  return new Set(ledgerOrder.slice(from).map(([, signature]) => signature));
}

/** The entries of the calls that ended after the event `since`. */
export function entriesOf(scope: LedgerScope, since = 0): LedgerEntry[] {
  const entries = [...signaturesSince(scope, since)].flatMap((signature) => scope.ledger?.[signature] ?? []);
  return entries.filter(({ endedAt }) => endedAt > since);
}

export const hasCallInDoubt = (scope: LedgerScope): boolean => entriesOf(scope).some(({ inDoubt }) => inDoubt);

export function addEntry(scope: LedgerScope, entry: LedgerEntry): void {
  scope.ledger ??= {};
  const equal = scope.ledger[entry.signature];
  if (equal) equal.push(entry);
  else scope.ledger[entry.signature] = [entry];
  scope.ledgerOrder ??= [];
  const [latest = 0] = scope.ledgerOrder.at(-1) ?? [];
  scope.ledgerOrder.push([Math.max(latest, entry.endedAt), entry.signature]);
}

export function removeEntry({ ledger = {} }: LedgerScope, entry: LedgerEntry): void {
  const others = (ledger[entry.signature] ?? []).filter((other) => other !== entry);
  if (others.length > 0) ledger[entry.signature] = others;
  else delete ledger[entry.signature];
}

/**
 * Applies `change` to the entries that have the signature of one added after the event `since`. A changed list is
 * replaced and never edited in place, because a store saves only what was appended to a list that it has already seen.
 */
export function updateEntries(
  scope: LedgerScope,
  since: number,
  change: (entry: LedgerEntry) => Partial<LedgerEntry> | undefined,
): void {
  const { ledger = {} } = scope;
  for (const signature of signaturesSince(scope, since)) {
    const entries = ledger[signature] ?? [];
    const changes = entries.map(change);
    if (changes.some(Boolean))
      ledger[signature] = entries.map((entry, index) => (changes[index] ? { ...entry, ...changes[index] } : entry));
  }
}

export const referenceTo = ({ id, signature }: LedgerEntry): EntryReference => ({ id, signature });

/**
 * Adds a call that has just ended to the ledger. If it is irreversible, the writes before it are linked to it through
 * `leadsTo`. Those are looked for in `lineage`, which is the call's scope and the scopes around it.
 */
export function recordCall(scope: LedgerScope, lineage: LedgerScope[], entry: LedgerEntry): void {
  addEntry(scope, entry.irreversible ? entry : { ...entry, isUntied: true });
  if (!entry.irreversible) return;
  for (const outer of lineage) {
    const tie = ({ isUntied, leadsTo = [] }: LedgerEntry): Partial<LedgerEntry> | undefined =>
      isUntied && {
        isUntied: undefined,
        leadsTo: [...leadsTo.filter(({ id }) => id !== entry.id), referenceTo(entry)],
      };
    updateEntries(outer, outer.tiedUpTo ?? 0, tie);
    outer.tiedUpTo = outer.ledgerOrder?.at(-1)?.[0];
  }
}

/** Opens the irreversible calls that ended after the event `since`, and the writes that led up to them, as of `seq`. */
export function openCalls(scope: LedgerScope, seq: number, since = 0, loop?: string): void {
  const changes = new Map<LedgerEntry, Partial<LedgerEntry>>();
  const opened = { openedAt: seq, openedByLoop: loop };
  let next: LedgerEntry | undefined;
  for (const entry of entriesOf(scope, since).sort((a, b) => b.endedAt - a.endedAt)) {
    if (entry.irreversible) next = entry;
    if (entry.irreversible || entry.leadsTo) changes.set(entry, opened);
    // No irreversible call followed this write in its own branch, so it is linked to the next one of another branch.
    else if (next) changes.set(entry, { ...opened, leadsTo: [referenceTo(next)] });
  }
  updateEntries(scope, since, (entry) => changes.get(entry));
}

/**
 * Closes the calls that a retry loop opened and never repeated, once the loop has stopped retrying. A later equal
 * payment, such as the next instalment, would otherwise be mistaken for a retry. Without `loop`, this applies to all
 * loops.
 */
export function closeRetriedCalls(scope: LedgerScope, loop?: string): void {
  const since = scope.history.loops[loop ?? '']?.resetAt ?? 0;
  updateEntries(scope, since, ({ irreversible, openedByLoop }) =>
    irreversible && openedByLoop !== undefined && openedByLoop === (loop ?? openedByLoop)
      ? { openedAt: undefined, openedByLoop: undefined }
      : undefined,
  );
}

/** Moves a finished scope's entries to its parent. If the scope failed, at the event `failedAt`, they open. */
export function passLedgerUp(inner: LedgerScope, parent: LedgerScope, failedAt: number | undefined): void {
  if (inner.clockReadAt) parent.clockReadAt = Math.max(inner.clockReadAt, parent.clockReadAt ?? 0);
  if (!inner.ledger) return;
  if (failedAt !== undefined) openCalls(inner, failedAt);
  for (const entry of entriesOf(inner)) addEntry(parent, entry);
  if (inner.replayedAt) parent.replayedAt = Math.max(inner.replayedAt, parent.replayedAt ?? 0);
}

/**
 * Finds where a loop's first round began, if the first try did not pass the node that `again` leads to (such as a
 * "Trying again" message). The round then began just before the earliest call, since the loop's reset, that the loop
 * can retry.
 */
function findFirstRound(scope: LedgerScope, graph: GraphPlan, loop: NodePlan): number | undefined {
  const { resetAt = 0 } = scope.history.loops[loop.id] ?? {};
  let first: number | undefined;
  for (const { node, endedAt } of entriesOf(scope, resetAt)) {
    const [outermost = ''] = node.slice(scope.prefix.length).split('/');
    if (nodesRetriedBy(graph, loop).has(outermost)) first = Math.min(endedAt, first ?? Infinity);
  }
  return first && first - 1;
}

/** Records failures and loop rounds when a scope leaves a node. A retry opens the calls of the last round. */
export function trackRounds(scope: LedgerScope, graph: GraphPlan, from: NodePlan, port: string, seq: number): void {
  const isAgain = from.definition.flow === 'loop' && port === 'again';
  if (isFailure(from, port) || port === 'rejected') scope.failedAt = seq;
  const to = graph.nodes.get(from.next.get(port) ?? '');
  if (!to) return;
  if (isAgain && !to.startsRoundOf.includes(from.id)) scope.failedAt = undefined;
  const { loops } = scope.history;
  for (const id of to.startsRoundOf) {
    const roundStart = loops[id]?.roundStart;
    const isRetry = isAgain && from.id === id;
    const since = isRetry ? (roundStart ?? findFirstRound(scope, graph, from)) : undefined;
    if (since) {
      openCalls(scope, seq, since, id);
      // The failure in the last round is now being retried, so it no longer counts. A failure from before the loop
      // still does, because the loop may be retrying a refund that followed it.
      scope.failedAt = loops[id]?.failedBefore;
    }
    // Arriving from an earlier node starts a new round, since an outer loop has brought new work. That does not apply
    // if this loop resets others, or on the way back from a loop inside the round.
    const isNewWork = from.flowIndex < to.flowIndex && known(graph.nodes, id).resets.length === 0;
    if (isRetry || isNewWork || roundStart === undefined)
      loops[id] = { count: 0, ...loops[id], roundStart: seq, failedBefore: scope.failedAt };
  }
}
