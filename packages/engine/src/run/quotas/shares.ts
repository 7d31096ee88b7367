import { type Json, type JsonObject, numberFormatOf, period, quoted, spaced } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import type { QuotaPlan, ToolPlan } from '../../plan/plan.ts';
import { type Decimal, exceeds, minus, plus } from '../../values/decimal.ts';
import { canonicalJson, hmacOf } from '../../values/hash.ts';
import { amountSchemaOf } from '../../wording/quotas.ts';
import type { CallMatch } from '../ledger/repeats.ts';
import { tryEvaluate } from '../rules/evaluate.ts';
import { emit, type Visit } from '../state/context.ts';
import { counterOf, type Share, withWindow } from '../state/quotas.ts';

/** Operators see this much of a value of `by`. Counts are told apart by all of it. */
const LONGEST_BY_SHOWN = 200;

/** The number 7 and the text `7` are one value, so that an operator can type either. */
const textOf = (by: Json): string => (typeof by === 'string' ? by : canonicalJson(by));

/** Hashes a value of `by`. A graph in which the value is a secret thus shares a count with one in which it is not. */
export const counterFor = (hmacKey: string, by: Json): string => hmacOf(hmacKey, ['quota', textOf(by)]);

export const hasRoom = (total: Decimal, { amount, max }: Share): boolean => !exceeds(plus(total, amount), `${max}`);

/** What is left of `max`. It is never negative, although a total may be above a `max` that has since been lowered. */
export const leftOf = (max: number, total: Decimal): number => Math.max(Number(minus(`${max}`, total)), 0);

/** Works out what a call takes of a quota, or else returns a clause that says why that cannot be done. */
function shareOf(at: Visit, plan: QuotaPlan, args: JsonObject): Share | string {
  const amount = plan.amount ? tryEvaluate(at, plan.amount, { args }) : { value: 1 };
  if ('error' in amount) return `cannot work out its amount: ${amount.error}`;
  if (!Number.isFinite(amount.value)) return 'cannot count an amount that is not a number';
  if (Number(amount.value) < 0) return 'cannot count a negative amount';
  const { max, windowMs } = plan.quota;
  const share: Share = { quota: plan.name, counter: '', amount: `${amount.value}`, max, windowMs };
  if (!plan.by) return share;
  const by = tryEvaluate(at, plan.by, { args });
  if ('error' in by) return `cannot work out whose count it is${plan.isBySecret ? '' : `: ${by.error}`}`;
  share.counter = counterFor(at.secrets.hmacKey, by.value);
  if (!plan.isBySecret) share.by = textOf(by.value).slice(0, LONGEST_BY_SHOWN);
  return share;
}

function totalOf({ snapshot, quotas }: Visit, share: Share): Decimal {
  if (share.windowMs === undefined) return snapshot.quotas?.totals[counterOf(share)] ?? '0';
  if (!quotas) throw new Error(`Run ${snapshot.id} was stepped without the counts of its quotas.`);
  return quotas.totalOf(share);
}

function describeLack(
  { graph: { graph } }: Visit,
  { quota }: QuotaPlan,
  { amount, max, windowMs }: Share,
  total: Decimal,
): string {
  const number = (value: number): string => numberFormatOf(graph)(value, amountSchemaOf(quota, graph));
  const within = windowMs === undefined ? 'in this run' : `in ${period(windowMs)}`;
  return `allows ${number(max)} ${within}, of which ${number(leftOf(max, total))} is left, and this would take ${number(Number(amount))}`;
}

/** Whether a repeat may be sent with other arguments than its first call, since only those in `keyFrom` were compared. */
const mayAskForMore = ({ tool }: ToolPlan, { entry }: NonNullable<CallMatch['first']>): boolean =>
  Boolean(entry.inDoubt) && tool.idempotent && tool.keyFrom.length > 0;

/** Reduces a repeat's share to what the calls with its key have not reserved. Returns undefined if that is nothing. */
function excessOf({ snapshot }: Visit, share: Share, key: string): Share | undefined {
  const reserved = (snapshot.quotas?.reservations[key] ?? []).flatMap(({ shares }) => shares);
  const amount = reserved
    .filter((one) => counterOf(one) === counterOf(share))
    .reduce((rest, one) => minus(rest, one.amount), share.amount);
  return exceeds(amount, '0') ? { ...share, amount } : undefined;
}

/**
 * Checks a call against its tool's quotas. Returns the shares to `reserve` for it, or else why it must not be made.
 * A repeat takes nothing, unless it asks for more than its first call did. A call that is held back takes nothing.
 */
export function checkQuotas(at: Visit, plan: ToolPlan, args: JsonObject, match: CallMatch): Share[] | string {
  const shares: Share[] = [];
  const { first, unclear } = match;
  if (unclear !== undefined || (first && !mayAskForMore(plan, first))) return shares;
  const refuse = (quota: string, why: string, total?: Decimal): string => {
    const message = `${describeTool(plan.name)} was not called: the quota ${quoted(spaced(quota))} ${why}.`;
    const used = total === undefined ? undefined : Number(total);
    emit(at, { type: 'quota.refused', quota, tool: plan.name, used, message });
    return message;
  };
  for (const quota of plan.quotas) {
    const whole = shareOf(at, quota, args);
    if (typeof whole === 'string') return refuse(quota.name, whole);
    const share = first ? excessOf(at, whole, first.entry.key) : whole;
    if (!share) continue;
    const total = totalOf(at, share);
    if (!hasRoom(total, share)) return refuse(quota.name, describeLack(at, quota, share, total), total);
    shares.push(share);
  }
  const shared = withWindow(shares);
  if (shared.length > 0) at.quotas?.apply({ type: 'check', shares: shared });
  return shares;
}
