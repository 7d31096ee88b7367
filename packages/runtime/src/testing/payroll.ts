import type { RunView } from '@interlock/shared';
import { expect, vi } from 'vitest';
import { type Config, parseConfig } from '../config/config.ts';
import type { Runtime } from '../types.ts';
import { callOf, line, toolOf } from './graphs.ts';
import { backend, json } from './http.ts';

export const SOON = { timeout: 150_000, interval: 50 };

/** A graph that pays each of `amounts`. */
export function payroll(tool: object = {}, each: object = {}): object {
  const fork = { id: 'each', kind: 'foreach', items: 'amounts', as: 'amount', maxItems: 2000, ...each };
  const join = { id: 'all', kind: 'join' };
  const steps: Parameters<typeof line>[0] = [
    [fork, 'each'],
    callOf('pay', { args: { amount: 'amount' } }),
    [join, 'ok'],
  ];
  const pay = toolOf('irreversible', { approvalWaivedWhen: 'true', timeoutMs: 170_000, ...tool });
  const state = { amounts: { type: 'array', items: { type: 'integer' } }, amount: { type: 'integer' } };
  return line(steps, { state, inputs: ['amounts'], tools: { pay, find: toolOf('read') } });
}

interface Bank {
  paid: number[];
  config(maxConcurrent: number): Config;
  reached(count: number): Promise<void>;
  open(status?: number): void;
}

/** A bank that notes each payment as it comes, and answers none until it is opened. A look-up finds what it has noted. */
export async function closedBank(): Promise<Bank> {
  const paid: number[] = [];
  const unanswered: ((status?: number) => void)[] = [];
  let isOpen = false;
  const { url } = await backend((response, request) => {
    if (request.url === '/find') return json({ found: paid.length })(response, request);
    paid.push(JSON.parse(request.body).amount);
    unanswered.push((status = 200) => json({}, status)(response, request));
    if (isOpen) unanswered.pop()?.();
  });
  return {
    paid,
    config: (maxConcurrent) =>
      parseConfig({ connections: { core: { type: 'http', baseUrl: url, allow: ['pay'], maxConcurrent } } }),
    reached: (count) => expect.poll(() => paid.length, SOON).toBe(count),
    open(status) {
      isOpen = true;
      for (const answer of unanswered.splice(0)) answer(status);
    },
  };
}

/** Waits until a run is no longer running, and returns it. */
export const ended = (runtime: Runtime, { id }: RunView): Promise<RunView | undefined> =>
  vi.waitFor(async () => {
    const run = await runtime.get(id);
    expect(run?.status ?? 'running').not.toBe('running');
    return run;
  }, SOON);
