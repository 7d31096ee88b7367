// A node that lists a tool in `settles` ends the doubt about its calls: those that it can see, and that it can be about.
import { type JsonObject, MASK } from '@interlock/shared';
import { canonicalJson } from '../../values/hash.ts';
import { emit, type Visit } from '../state/context.ts';
import type { LedgerEntry } from '../state/snapshot.ts';
import { entriesOf, updateEntries } from './ledger.ts';
import { branchPlacesOf, isForAnotherBranch } from './repeats.ts';

/** A look-up of one payee says nothing about a payment to another. */
const agrees = ({ args = {} }: LedgerEntry, lookedUp: JsonObject): boolean =>
  Object.entries(lookedUp).every(
    ([name, value]) =>
      value === MASK || !Object.hasOwn(args, name) || canonicalJson(args[name]) === canonicalJson(value),
  );

/** Takes the exit of a node that `settles` these tools. `lookedUp` holds its own arguments, if it is a tool node. */
export function settleCalls(at: Visit, port: string, lookedUp: JsonObject = {}): void {
  const { id, settles: tools, definition } = at.node;
  if (tools.length === 0) return;
  const isConfirmed = port === definition.successPort;
  const { seq } = at.snapshot;
  const own = branchPlacesOf(at);
  const isOfTools = ({ graph, tool }: LedgerEntry): boolean => graph === at.scope.graph && tools.includes(tool);
  const calls = at.visible.flatMap((holder) => entriesOf(holder)).filter(isOfTools);
  const latest = calls.reduce((most, { endedAt }) => Math.max(most, endedAt), 0);
  const isLookUp = definition.calls === 'tool';
  const isOneOfSeveral = calls.filter(({ inDoubt }) => inDoubt).length > 1;
  for (const holder of at.visible) {
    updateEntries(holder, 0, (entry) => {
      if (!entry.inDoubt || !isOfTools(entry) || isForAnotherBranch(entry, own) || !agrees(entry, lookedUp))
        return undefined;
      // Where nobody can tell a retry from a new payment, a look-up would only find the first one.
      if (entry.unclear !== undefined && isLookUp) return undefined;
      const missedAt = entry.missedBy?.[id];
      if (!isConfirmed) return missedAt === undefined ? { missedBy: { ...entry.missedBy, [id]: seq } } : undefined;
      // The node did not find this call, and another has been made since. What it has found now is that one.
      if (missedAt !== undefined && missedAt < latest) return undefined;
      // Likewise where another node did not find it, and this look-up may be about another call.
      const misses = Object.entries(entry.missedBy ?? {}).filter(([node]) => node !== id);
      if (isLookUp && misses.some(([, missed]) => missed < latest || isOneOfSeveral)) return undefined;
      emit(at, { type: 'call.settled', tool: entry.tool, key: entry.key });
      return { inDoubt: undefined, args: undefined, missedBy: undefined, confirmedAt: seq };
    });
  }
}
