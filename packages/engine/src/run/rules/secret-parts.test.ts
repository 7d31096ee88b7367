import { expect, test } from 'vitest';
import { fixture, planOf } from '../../../test/graphs.ts';
import { simulate } from '../../simulate/simulate.ts';

const NUMBER = '4111111111111111';

test.each(["args.card.number.startsWith('4')", "int(args.card.number + 'x') > 0"])(
  'the rule %s leaves no part of a secret argument in the log',
  (require) => {
    const document = fixture('time/daily-limit.json');
    const card = { type: 'object', writeOnly: true, properties: { number: { type: 'string' } } };
    document.state.card = document.tools.pay.input.properties.card = card;
    document.inputs.push('card');
    document.nodes.find(({ id }) => id === 'paying').args.card = 'card';
    document.rules = [{ id: 'card', at: { tool: 'pay' }, require }];
    const input = { amount: 5, customer: 'c1', card: { number: NUMBER } };
    const { events } = simulate(planOf(document), { name: '', input });
    expect(events).toContainEqual(expect.objectContaining({ type: 'rule.checked', rule: 'card' }));
    expect(JSON.stringify(events)).not.toContain(NUMBER);
  },
);
