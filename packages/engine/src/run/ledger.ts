// The ledger is a run's memory of the calls that changed something. Each scope holds the entries of its own calls, and
// hands them to its parent when it is over. An entry that is *open* makes the next equal call a repeat: see `repeats.ts`.
import { type GraphPlan, known, type NodePlan } from '../compile/plan.ts';
import type { LedgerEntry, Scope } from './snapshot.ts';

/** The part of a scope that the ledger works on. */
export type Holder = Pick<Scope, 'ledger' | 'history' | 'replayedAt' | 'hasRetried'>;

export const entriesOf = ({ ledger = {} }: Holder): LedgerEntry[] => Object.values(ledger).flat();

export const hasCallInDoubt = (holder: Holder): boolean => entriesOf(holder).some(({ inDoubt }) => inDoubt);

export function addEntry(holder: Holder, entry: LedgerEntry): void {
  holder.ledger ??= {};
  const equal = holder.ledger[entry.signature];
  if (equal) equal.push(entry);
  else holder.ledger[entry.signature] = [entry];
}

export function removeEntry({ ledger = {} }: Holder, entry: LedgerEntry): void {
  const others = (ledger[entry.signature] ?? []).filter((other) => other !== entry);
  if (others.length > 0) ledger[entry.signature] = others;
  else delete ledger[entry.signature];
}

/** Entries are replaced and never changed, since a store looks only for what is added to a list that it has seen. */
export function updateEntries(
  { ledger = {} }: Holder,
  change: (entry: LedgerEntry) => Partial<LedgerEntry> | undefined,
): void {
  for (const [signature, entries] of Object.entries(ledger)) {
    const changes = entries.map(change);
    if (changes.some(Boolean)) ledger[signature] = entries.map((entry, index) => ({ ...entry, ...changes[index] }));
  }
}

/** Ties each write that has no `leadsTo` yet to the next irreversible call of the holder. */
function tieWrites(holder: Holder): void {
  const entries = entriesOf(holder);
  if (entries.every(({ irreversible, leadsTo }) => irreversible || leadsTo)) return;
  const ties = new Map<LedgerEntry, Partial<LedgerEntry>>();
  let next: LedgerEntry | undefined;
  for (const entry of entries.sort((a, b) => b.endedAt - a.endedAt)) {
    if (entry.irreversible) next = entry;
    else if (next && !entry.leadsTo) ties.set(entry, { leadsTo: { id: next.id, signature: next.signature } });
  }
  updateEntries(holder, (entry) => ties.get(entry));
}

/** At the event `seq`, opens the irreversible calls that ended after the event `since`, and the writes that led up to them. */
export function openCalls(holder: Holder, seq: number, since = 0, loop?: string): void {
  tieWrites(holder);
  updateEntries(holder, ({ endedAt, irreversible, leadsTo }) =>
    endedAt > since && (irreversible || leadsTo) ? { openedAt: seq, openedByLoop: loop } : undefined,
  );
}

/**
 * Closes the calls that a retry loop opened and never repeated, once its retrying is over. The next instalment would
 * otherwise be taken for a retry. Without `loop`, this is for every loop.
 */
export function closeRetriedCalls(holder: Holder, loop?: string): void {
  if (!holder.hasRetried) return;
  updateEntries(holder, ({ irreversible, openedByLoop }) =>
    irreversible && openedByLoop !== undefined && openedByLoop === (loop ?? openedByLoop)
      ? { openedAt: undefined, openedByLoop: undefined }
      : undefined,
  );
}

/** Gives the entries of a branch or a subgraph visit that is over to its parent. Where it failed, at the event `failedAt`, they open. */
export function handOver(inner: Holder, parent: Holder, failedAt: number | undefined): void {
  if (!inner.ledger) return;
  // Writes are tied here, so that none is tied to a payment that another branch happened to make next.
  if (failedAt !== undefined) openCalls(inner, failedAt);
  else tieWrites(inner);
  for (const entry of entriesOf(inner)) addEntry(parent, entry);
  if (inner.replayedAt) parent.replayedAt = Math.max(inner.replayedAt, parent.replayedAt ?? 0);
  parent.hasRetried ??= inner.hasRetried;
}

/** Keeps track of the rounds of retry loops, as a scope goes from one node to another at the event `seq`. */
export function trackRounds(holder: Holder, graph: GraphPlan, from: NodePlan, port: string, seq: number): void {
  const to = graph.nodes.get(from.next.get(port) ?? '');
  if (!to) return;
  const { loops } = holder.history;
  for (const id of to.startsRoundOf) {
    const { count = 0, reset, roundStart } = loops[id] ?? {};
    const isRetry = from.id === id && port === 'again';
    if (isRetry && roundStart !== undefined) {
      openCalls(holder, seq, roundStart, id);
      holder.hasRetried = true;
    }
    // A loop around this one starts new work, unless this one makes it start over. A loop inside the round does not.
    const isNewWork = from.flowIndex < to.flowIndex && known(graph.nodes, id).resets.length === 0;
    if (isRetry || isNewWork || roundStart === undefined) loops[id] = { count, reset, roundStart: seq };
  }
}
