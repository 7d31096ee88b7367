type Args = Record<string, unknown>;

/** How many tool calls this process has made and, while `log` is set, which. */
export const calls: { count: number; log?: string[] } = { count: 0 };

function instant<Result>(name: string, reply: (args: Args) => Result): (args: Args) => Promise<Result> {
  return async (args) => {
    calls.count++;
    calls.log?.push(`${name} ${JSON.stringify(args)}`);
    return reply(args);
  };
}

/** The tools that both sides call. */
export const tools = {
  parse_transfer: instant('parse_transfer', ({ message }) => {
    const [, amount, , beneficiary = ''] = String(message).split(' ');
    return { amount: Number(amount), beneficiary };
  }),
  check_balance: instant('check_balance', () => ({ balance: 150_000 })),
  fraud_score: instant('fraud_score', ({ beneficiary }) => ({ risk: beneficiary === 'mallory' ? 'fraud' : 'low' })),
  check_payee: instant('check_payee', ({ beneficiary }) => ({ known: beneficiary === 'priya' })),
  send_otp: instant('send_otp', () => ({})),
  verify_otp: instant('verify_otp', () => ({})),
  execute_transfer: instant('execute_transfer', () => ({ reference: 'TXN-0001' })),
  find_transfer: instant('find_transfer', () => ({ reference: 'TXN-0001' })),
  notify: instant('notify', () => ({})),
  increment: instant('increment', ({ value }) => ({ value: Number(value) + 1 })),
};
