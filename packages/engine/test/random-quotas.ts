// Limits the number of payments of `random-payments.ts`, and checks the count against the bank's own ledger.
import { expect } from 'vitest';

export function withQuota(document, dice) {
  const limit = { max: dice.pick([1, 2, 3, 9]), windowMs: dice.pick([undefined, 1e12]) };
  function limited(graph) {
    const tools = Object.keys(graph.tools ?? {}).filter((name) => graph.tools[name].effect === 'irreversible');
    const subgraphs = Object.entries(graph.subgraphs ?? {}).map(([name, child]) => [name, limited(child)]);
    const quotas = tools.length > 0 ? { payments: { ...limit, tools } } : {};
    return { ...graph, quotas, subgraphs: Object.fromEntries(subgraphs) };
  }
  return limited(document);
}

/** Checks a run that has ended. Returns whether the quota refused a call. */
export function checkQuota(plan, { status, debits, events, quotas }) {
  const { max = 0, windowMs } = plan.quotas.get('payments') ?? {};
  const count = (wanted) => events.filter(({ type }) => type === wanted).length;
  const kept = count('quota.reserved') - count('quota.released');
  expect(debits.length, 'paid without a reservation').toBeLessThanOrEqual(kept);
  expect(kept, 'reserved beyond the limit').toBeLessThanOrEqual(max);
  if (status !== 'succeeded' && status !== 'unknown') expect(kept, `kept by a run that is ${status}`).toBe(0);
  if (windowMs) expect(quotas.totalOf({ quota: 'payments', counter: '' })).toBe(`${kept}`);
  return count('quota.refused') > 0;
}
