// A node that lists a tool in `settles` confirms calls of that tool which are in doubt. It confirms only the calls that
// its scope can see, and only those that its look-up or question could have been about.

import { type JsonObject, MASK } from '@interlock/shared';
import { canonicalJson } from '../../values/hash.ts';
import { emit, type Visit } from '../state/context.ts';
import type { LedgerEntry } from '../state/snapshot.ts';
import { entriesOf, updateEntries } from './ledger.ts';
import { branchPlacesOf, isForAnotherBranch } from './repeats.ts';
import { confirm } from './reservations.ts';

const isSettledBy = ({ scope, node }: Visit, { graph, tool }: LedgerEntry): boolean =>
  graph === scope.graph && node.settles.includes(tool);

const settledBy = (at: Visit): LedgerEntry[] =>
  at.visible.flatMap((holder) => entriesOf(holder)).filter((entry) => isSettledBy(at, entry));

/** Whether a look-up's arguments match a call's. A look-up of one payee says nothing about another payee. */
const agrees = ({ args = {} }: LedgerEntry, lookedUp: JsonObject): boolean =>
  Object.entries(lookedUp).every(
    ([name, value]) =>
      value === MASK || !Object.hasOwn(args, name) || canonicalJson(args[name]) === canonicalJson(value),
  );

/** Lists the keys of the calls that a node's look-up is about: those in doubt, or else all that it could have found. */
export function keysLookedUp(at: Visit, lookedUp: JsonObject): string[] {
  const own = branchPlacesOf(at);
  const calls = settledBy(at).filter((entry) => !isForAnotherBranch(entry, own) && agrees(entry, lookedUp));
  const inDoubt = calls.filter((entry) => entry.inDoubt);
  return (inDoubt.length > 0 ? inDoubt : calls).map(({ key }) => key);
}

/**
 * Confirms calls in doubt when a node with `settles` leaves by its success port, and otherwise records that the node
 * missed them. `lookedUp` holds the arguments of a tool node.
 */
export function settleCalls(at: Visit, port: string, lookedUp: JsonObject = {}): void {
  const { id, settles: tools, definition } = at.node;
  if (tools.length === 0) return;
  const isConfirmed = port === definition.successPort;
  const { seq } = at.snapshot;
  const own = branchPlacesOf(at);
  const calls = settledBy(at);
  const latest = calls.reduce((most, { endedAt }) => Math.max(most, endedAt), 0);
  const isLookUp = definition.calls === 'tool';
  const isOneOfSeveral = calls.filter(({ inDoubt }) => inDoubt).length > 1;
  for (const holder of at.visible) {
    updateEntries(holder, 0, (entry) => {
      if (!entry.inDoubt || !isSettledBy(at, entry) || isForAnotherBranch(entry, own) || !agrees(entry, lookedUp))
        return undefined;
      // An unclear call was never sent, because it may repeat an earlier one. A look-up would find that earlier call.
      if (entry.unclear !== undefined && isLookUp) return undefined;
      const missedAt = entry.missedBy?.[id];
      if (!isConfirmed) return missedAt === undefined ? { missedBy: { ...entry.missedBy, [id]: seq } } : undefined;
      // This node once looked and found nothing, and a newer call has ended since. What it finds now is the newer call.
      if (missedAt !== undefined && missedAt < latest) return undefined;
      // The same applies if another node missed the call, and this look-up could be about a different call.
      const misses = Object.entries(entry.missedBy ?? {}).filter(([node]) => node !== id);
      if (isLookUp && misses.some(([, missed]) => missed < latest || isOneOfSeveral)) return undefined;
      emit(at, { type: 'call.settled', tool: entry.tool, key: entry.key });
      confirm(at, entry.key);
      return { inDoubt: undefined, args: undefined, missedBy: undefined, confirmedAt: seq };
    });
  }
}
