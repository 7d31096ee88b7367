import type { Status } from '@interlock/shared';
import type { Payment } from '@interlock/test-support/bank';
import type { Hold } from '@interlock/test-support/bank-server';

type Ending = [status: Status, debits: number];

/** A moment in a transfer at which the server is killed. */
export interface Point {
  name: string;
  /** The request that the bank holds until the kill. Without `operation`, that is the payment. */
  hold?: Partial<Hold> &
    Pick<Hold, 'when'> & {
      /**
       * What becomes of the held request. A `lost` one is dropped. An `answered` one gets its reply, but the server is
       * killed before it can store that. A `late` one takes effect after the run has ended.
       */
      fate: 'lost' | 'answered' | 'late';
    };
  /** The transfer needs an approval, and the kill comes while it waits or while the answer is on its way. */
  approval?: 'waiting' | 'answering';
  /** How each kind of payment must end. It is absent if the outcome depends on timing. */
  ends?: Record<Payment, Ending>;
}

const both = (...ending: Ending): Record<Payment, Ending> => ({ execute_transfer: ending, wire: ending });

export const POINTS: Point[] = [
  // A read that a restart cuts off is sent again.
  {
    name: 'before the call',
    hold: { operation: 'check_payee', when: 'before', fate: 'lost' },
    ends: both('succeeded', 1),
  },
  {
    name: 'before the debit',
    hold: { when: 'before', fate: 'lost' },
    ends: { execute_transfer: ['succeeded', 1], wire: ['unknown', 0] },
  },
  { name: 'before a late debit', hold: { when: 'before', fate: 'late' }, ends: both('unknown', 1) },
  {
    name: 'after the debit',
    hold: { when: 'after', fate: 'lost' },
    ends: { execute_transfer: ['succeeded', 1], wire: ['unknown', 1] },
  },
  {
    name: 'before the result is stored',
    hold: { when: 'after', fate: 'answered' },
    ends: { execute_transfer: ['succeeded', 1], wire: ['unknown', 1] },
  },
  {
    name: 'after the result is stored',
    hold: { operation: 'notify', when: 'before', fate: 'lost' },
    ends: both('succeeded', 1),
  },
  { name: 'while waiting', approval: 'waiting', ends: both('succeeded', 1) },
  { name: 'while being answered', approval: 'answering' },
  { name: 'at any moment' },
];
