import { describe, expect, test } from 'vitest';
import { tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';

const person = (...roles) => ({ id: 'someone', name: 'Someone', kind: 'person', roles });

function asking() {
  const run = work(clerk({ tools: ['pay'], role: 'risk', timeoutMs: 5000 }, { tools: { pay: tool('irreversible') } }));
  expect(run.asks('pay')).toEqual([]);
  const [{ interrupt, at }] = run.of('interrupt.opened');
  const approve = (by, more = {}) =>
    run.send({ type: 'answer', id: interrupt.id, answer: { port: 'approved' }, by, ...more });
  return { run, interrupt, at, approve };
}

describe("a specialist's approval", () => {
  test('takes the role of its node', () => {
    const { run, approve } = asking();
    expect(approve(person('legal')).rejection.code).toBe('not-allowed');
    expect(run.of('call.started')).toEqual([]);
    approve(person('risk'));
    expect(run.of('call.started')).toMatchObject([{ tool: 'pay' }]);
    expect(run.of('interrupt.closed')[0].by).toEqual({ id: 'someone', name: 'Someone', kind: 'person' });
  });

  test('expires after the timeout of its node', () => {
    const { run, interrupt, at, approve } = asking();
    expect(interrupt.deadline).toBe(at + 5000);
    expect(approve(person('risk'), { now: at + 5001 }).rejection.code).toBe('not-open');
    expect([run.of('interrupt.closed')[0].port, run.of('call.started')]).toEqual(['expired', []]);
  });
});
