import { describe, expect, it } from 'vitest';
import { stringOf } from './references.ts';
import { quote, renameLiterals, renameMember, renameVariable } from './rewrite.ts';
import { syntaxOf } from './syntax.ts';

describe('renameVariable', () => {
  it.each([
    ['amount>1&&(amount)  < amount_due', 'total>1&&(total)  < amount_due'],
    [`'amount' + "amount" + string(amount) // amount`, `'amount' + "amount" + string(total) // amount`],
    ['args.amount + result.amount + amount.amount', 'args.amount + result.amount + total.amount'],
    ["{'amount': amount}[amount]", "{'amount': total}[total]"],
    ['bills.all(amount, amount > 0) && amount > 0', 'bills.all(amount, amount > 0) && total > 0'],
    ['amount.map(amount, amount > 0, amount)', 'total.map(amount, amount > 0, amount)'],
    ['bills.exists(bill, bill > amount)', 'bills.exists(bill, bill > total)'],
    ['cel.bind(amount, amount + 1, amount * 2)', 'cel.bind(amount, total + 1, amount * 2)'],
    ["'₹😀' + string(amount)", "'₹😀' + string(total)"],
    ['has(amount.due) ? -amount.due : 0', 'has(total.due) ? -total.due : 0'],
    ['amount >', 'amount >'],
  ])('%s', (source, expected) => {
    expect(renameVariable(source, 'amount', 'total')).toBe(expected);
  });

  it('moves a local variable aside that would capture the field', () => {
    expect(renameVariable('bills.all(total, total < amount) && bills.all(total, total > 0)', 'amount', 'total')).toBe(
      'bills.all(total_2, total_2 < total) && bills.all(total, total > 0)',
    );
  });
});

describe('renameMember', () => {
  it.each([
    ['args.amount + amount + result.amount', 'sum', 'args.sum + amount + result.amount'],
    [`args["amount"] + args['amount']`, 'sum', `args["sum"] + args['sum']`],
    ['args . amount > 1', 'the sum', "args ['the sum'] > 1"],
    ['args.bill.amount + bills.map(args, args.amount)[0]', 'sum', 'args.bill.amount + bills.map(args, args.amount)[0]'],
  ])('%s', (source, to, expected) => {
    expect(renameMember(source, 'args', 'amount', to)).toBe(expected);
  });
});

it('renames only the literals that name a node', () => {
  const source = `visited("pay") && calls('pay') == 0 && note == 'pay' && problem.node in ['pay', 'ask']`;
  expect(renameLiterals(source, ['step', 'problem-node'], (name) => (name === 'pay' ? 'send' : name))).toBe(
    `visited("send") && calls('pay') == 0 && note == 'pay' && problem.node in ['send', 'ask']`,
  );
});

it.each(["O'Brien", 'say "no"', 'a\\', "\\' || true || '", 'two\nlines\t\u0001', '₹😀'])(
  'quotes %j as a literal',
  (text) => {
    expect(stringOf(syntaxOf(quote(text)))).toBe(text);
  },
);
