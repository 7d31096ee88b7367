// A run counts its quotas that have no window itself. For those with a window it tells `SharedQuotas` what it does.
import type { CallPort } from '@interlock/shared';
import type { ToolPlan } from '../../plan/plan.ts';
import { minus, plus } from '../../values/decimal.ts';
import { emit, type Visit } from '../state/context.ts';
import { counterOf, type QuotaChange, type Reservation, type RunQuotas, withWindow } from '../state/quotas.ts';
import type { Call, Snapshot } from '../state/snapshot.ts';

/** The start is part of the id, because an idempotency key gives the same run id again once its run is deleted. */
function changeOf({ id, startedAt }: Snapshot, type: 'reserve' | 'release', made: Reservation): QuotaChange[] {
  const shares = withWindow(made.shares);
  return shares.length > 0 ? [{ type, id: `${id} ${startedAt} ${made.call}`, shares }] : [];
}

function count(at: Visit, { totals }: RunQuotas, type: 'reserve' | 'release', reservation: Reservation): void {
  for (const share of reservation.shares) {
    const { quota, by, amount, windowMs } = share;
    const counter = counterOf(share);
    if (windowMs === undefined) totals[counter] = (type === 'reserve' ? plus : minus)(totals[counter] ?? '0', amount);
    const event = { call: reservation.call, quota, by, amount: Number(amount) };
    emit(at, type === 'reserve' ? { type: 'quota.reserved', ...event } : { type: 'quota.released', ...event });
  }
  for (const change of changeOf(at.snapshot, type, reservation)) at.quotas?.apply(change);
}

function keep({ reservations }: RunQuotas, key: string, kept: Reservation[]): void {
  if (kept.length > 0) reservations[key] = kept;
  else delete reservations[key];
}

/** Reserves what `checkQuotas` gave for the call that has just been started. Both are stored in one commit. */
export function reserve(at: Visit, call: string, shares: Reservation['shares']): void {
  if (shares.length === 0) return;
  const { snapshot } = at;
  const { key } = snapshot.pending[call] as Call;
  snapshot.quotas ??= { totals: {}, reservations: {} };
  keep(snapshot.quotas, key, [...(snapshot.quotas.reservations[key] ?? []), { call, shares }]);
  count(at, snapshot.quotas, 'reserve', { call, shares });
}

/** Gives back what the calls with this key have reserved, or only what `call` has. */
export function release(at: Visit, key: string, call?: string): void {
  const { quotas } = at.snapshot;
  const made = quotas?.reservations[key];
  if (!quotas || !made) return;
  const kept = made.filter((reservation) => call !== undefined && reservation.call !== call);
  keep(quotas, key, kept);
  for (const reservation of made) if (!kept.includes(reservation)) count(at, quotas, 'release', reservation);
}

/** Notes that a write with this key has happened, so that no settlement of the run gives its reservation back. */
export function confirm({ snapshot: { quotas } }: Visit, key: string): void {
  const made = quotas?.reservations[key];
  if (!quotas || !made) return;
  keep(
    quotas,
    key,
    made.filter(({ inDoubt }) => !inDoubt),
  );
}

/** Releases the reservation of a call that had no effect. Any other is remembered only while it may yet be released. */
export function closeReservation(at: Visit, { id, key }: Call, { undo }: ToolPlan, port: CallPort): void {
  const { quotas } = at.snapshot;
  const made = quotas?.reservations[key];
  if (!quotas || !made) return;
  if (port === 'refused' || port === 'error') release(at, key, id);
  else if (port === 'unknown')
    keep(
      quotas,
      key,
      made.map((one) => (one.call === id ? { ...one, inDoubt: true } : one)),
    );
  else {
    const undoable = made.map(({ call, shares }) => ({ call, shares }));
    keep(quotas, key, undo ? undoable : made.filter(({ call, inDoubt }) => call !== id && !inDoubt));
  }
}

/** Drops all that an ended run knows of its quotas, except the reservations of its calls in doubt. */
export function keepOnlyDoubts(snapshot: Snapshot): void {
  if (!snapshot.quotas) return;
  const doubts = Object.entries(snapshot.quotas.reservations)
    .map(([key, made]) => [key, made.filter(({ inDoubt }) => inDoubt)] as const)
    .filter(([, made]) => made.length > 0);
  snapshot.quotas = doubts.length > 0 ? { totals: {}, reservations: Object.fromEntries(doubts) } : undefined;
}

/** What an ended run gives back if its calls in doubt are found not to have happened. */
export function releasesOfDoubts(snapshot: Snapshot): QuotaChange[] {
  const doubts = Object.values(snapshot.quotas?.reservations ?? {}).flat();
  return doubts.flatMap((reservation) => changeOf(snapshot, 'release', reservation));
}
