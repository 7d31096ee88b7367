import type { GraphDocument } from '../../packages/shared/src/index.ts';

/** Pays from the sandbox bank. Above 10,000 a manager is asked, who may change the amount and the payee. */
export const payment = (rest: Partial<GraphDocument> = {}): GraphDocument => ({
  interlock: 1,
  name: 'Payment',
  state: {
    amount: { type: 'integer', minimum: 1, maximum: 100_000, default: 12_000 },
    payee: { type: 'string', default: 'Priya' },
  },
  inputs: ['amount', 'payee'],
  tools: {
    pay: {
      effect: 'irreversible',
      connection: 'bank',
      operation: 'execute_transfer',
      input: { type: 'object', properties: { amount: { type: 'integer' }, beneficiary: { type: 'string' } } },
      example: {},
      approvalWaivedWhen: 'args.amount <= 100000',
    },
  },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'route', kind: 'router', label: 'Large?', cases: [{ port: 'large', when: 'amount > 10000' }] },
    {
      id: 'approval',
      kind: 'interrupt',
      label: 'Manager',
      question: 'Pay this?',
      edits: ['amount', 'payee'],
      choices: [{ port: 'later' }],
      authorizes: ['pay'],
      timeoutMs: 3_600_000,
    },
    { id: 'send', kind: 'tool', tool: 'pay', args: { amount: 'amount', beneficiary: 'payee' } },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
    { id: 'put_off', kind: 'end', outcome: 'refused' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'route' },
    { from: 'route', port: 'large', to: 'approval' },
    { from: 'route', port: 'otherwise', to: 'send' },
    { from: 'approval', port: 'approved', to: 'send' },
    { from: 'approval', port: 'later', to: 'put_off' },
    { from: 'send', port: 'ok', to: 'done' },
  ],
  ...rest,
});
