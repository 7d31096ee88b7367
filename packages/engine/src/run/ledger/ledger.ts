// The ledger is a run's memory of the calls that changed something. Each scope holds the entries of its own calls, and
// hands them to its parent when it is over. An entry that is *open* makes the next equal call a repeat: see `repeats.ts`.
import { type GraphPlan, known, type NodePlan } from '../../plan/plan.ts';
import { isFailure, nodesRetriedBy } from '../../plan/retry-loops.ts';
import type { EntryReference, LedgerEntry, Scope } from '../state/snapshot.ts';

/** The part of a scope that the ledger works on. */
export type LedgerScope = Pick<
  Scope,
  'prefix' | 'history' | 'ledger' | 'ledgerOrder' | 'tiedUpTo' | 'replayedAt' | 'failedAt'
>;

/** The signatures of the entries that came after the event `since`, found without going through the older ones. */
function signaturesSince({ ledgerOrder = [] }: LedgerScope, since: number): Set<string> {
  const from = ledgerOrder.findLastIndex(([seq]) => seq <= since) + 1;
  return new Set(ledgerOrder.slice(from).map(([, signature]) => signature));
}

/** The entries of the calls that ended after the event `since`. */
export function entriesOf(holder: LedgerScope, since = 0): LedgerEntry[] {
  const entries = [...signaturesSince(holder, since)].flatMap((signature) => holder.ledger?.[signature] ?? []);
  return entries.filter(({ endedAt }) => endedAt > since);
}

export const hasCallInDoubt = (holder: LedgerScope): boolean => entriesOf(holder).some(({ inDoubt }) => inDoubt);

export function addEntry(holder: LedgerScope, entry: LedgerEntry): void {
  holder.ledger ??= {};
  const equal = holder.ledger[entry.signature];
  if (equal) equal.push(entry);
  else holder.ledger[entry.signature] = [entry];
  holder.ledgerOrder ??= [];
  const [latest = 0] = holder.ledgerOrder.at(-1) ?? [];
  holder.ledgerOrder.push([Math.max(latest, entry.endedAt), entry.signature]);
}

export function removeEntry({ ledger = {} }: LedgerScope, entry: LedgerEntry): void {
  const others = (ledger[entry.signature] ?? []).filter((other) => other !== entry);
  if (others.length > 0) ledger[entry.signature] = others;
  else delete ledger[entry.signature];
}

/** Entries are replaced and never changed, since a store looks only for what is added to a list that it has seen. */
export function updateEntries(
  holder: LedgerScope,
  since: number,
  change: (entry: LedgerEntry) => Partial<LedgerEntry> | undefined,
): void {
  const { ledger = {} } = holder;
  for (const signature of signaturesSince(holder, since)) {
    const entries = ledger[signature] ?? [];
    const changes = entries.map(change);
    if (changes.some(Boolean))
      ledger[signature] = entries.map((entry, index) => (changes[index] ? { ...entry, ...changes[index] } : entry));
  }
}

export const referenceTo = ({ id, signature }: LedgerEntry): EntryReference => ({ id, signature });

/** Enters a call that has just ended. `lineage` is its scope and those around it, whose writes may have led up to it. */
export function recordCall(holder: LedgerScope, lineage: LedgerScope[], entry: LedgerEntry): void {
  addEntry(holder, entry.irreversible ? entry : { ...entry, isUntied: true });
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

/** At the event `seq`, opens the irreversible calls that ended after the event `since`, and the writes before them. */
export function openCalls(holder: LedgerScope, seq: number, since = 0, loop?: string): void {
  const changes = new Map<LedgerEntry, Partial<LedgerEntry>>();
  const opened = { openedAt: seq, openedByLoop: loop };
  let next: LedgerEntry | undefined;
  for (const entry of entriesOf(holder, since).sort((a, b) => b.endedAt - a.endedAt)) {
    if (entry.irreversible) next = entry;
    if (entry.irreversible || entry.leadsTo) changes.set(entry, opened);
    // No call of its own branch followed this write, but one of another branch did.
    else if (next) changes.set(entry, { ...opened, leadsTo: [referenceTo(next)] });
  }
  updateEntries(holder, since, (entry) => changes.get(entry));
}

/**
 * Closes the calls that a retry loop opened and never repeated, once its retrying is over. The next instalment would
 * otherwise be taken for a retry. Without `loop`, this is for every loop.
 */
export function closeRetriedCalls(holder: LedgerScope, loop?: string): void {
  const since = holder.history.loops[loop ?? '']?.resetAt ?? 0;
  updateEntries(holder, since, ({ irreversible, openedByLoop }) =>
    irreversible && openedByLoop !== undefined && openedByLoop === (loop ?? openedByLoop)
      ? { openedAt: undefined, openedByLoop: undefined }
      : undefined,
  );
}

/** Gives the entries of a branch or a subgraph visit that is over to its parent. Where it failed, at the event `failedAt`, they open. */
export function passLedgerUp(inner: LedgerScope, parent: LedgerScope, failedAt: number | undefined): void {
  if (!inner.ledger) return;
  if (failedAt !== undefined) openCalls(inner, failedAt);
  for (const entry of entriesOf(inner)) addEntry(parent, entry);
  if (inner.replayedAt) parent.replayedAt = Math.max(inner.replayedAt, parent.replayedAt ?? 0);
}

/**
 * Where the first round began, for a loop whose `again` leads to a node that the first try did not pass, such as a "Trying
 * again" message. That is just before the first call, since the loop's reset, that `again` can lead back to.
 */
function findFirstRound(holder: LedgerScope, graph: GraphPlan, loop: NodePlan): number | undefined {
  const { resetAt = 0 } = holder.history.loops[loop.id] ?? {};
  let first: number | undefined;
  for (const { node, endedAt } of entriesOf(holder, resetAt)) {
    const [outermost = ''] = node.slice(holder.prefix.length).split('/');
    if (nodesRetriedBy(graph, loop).has(outermost)) first = Math.min(endedAt, first ?? Infinity);
  }
  return first && first - 1;
}

/** Keeps track of failures and of the rounds of retry loops, as a scope leaves a node at the event `seq`. */
export function trackRounds(holder: LedgerScope, graph: GraphPlan, from: NodePlan, port: string, seq: number): void {
  const isAgain = from.definition.flow === 'loop' && port === 'again';
  if (isFailure(from, port) || port === 'rejected') holder.failedAt = seq;
  const to = graph.nodes.get(from.next.get(port) ?? '');
  if (!to) return;
  if (isAgain && !to.startsRoundOf.includes(from.id)) holder.failedAt = undefined;
  const { loops } = holder.history;
  for (const id of to.startsRoundOf) {
    const roundStart = loops[id]?.roundStart;
    const isRetry = isAgain && from.id === id;
    const since = isRetry ? (roundStart ?? findFirstRound(holder, graph, from)) : undefined;
    if (since) {
      openCalls(holder, seq, since, id);
      // The round's own failure is being retried. One from before the loop is not: this may be the retry of a refund.
      holder.failedAt = loops[id]?.failedBefore;
    }
    // A loop around this one starts new work, unless this one makes it start over. A loop inside the round does not.
    const isNewWork = from.flowIndex < to.flowIndex && known(graph.nodes, id).resets.length === 0;
    if (isRetry || isNewWork || roundStart === undefined)
      loops[id] = { count: 0, ...loops[id], roundStart: seq, failedBefore: holder.failedAt };
  }
}
