import { expect, test } from 'vitest';
import { withoutNodePrefix } from './problem-words.ts';

test.each([
  ['Node "router", cases.0.when: The expression is empty.', 'Case 1: The expression is empty.'],
  ['Node "pay", args.amount: "amuont" is not a field.', 'Argument amount: "amuont" is not a field.'],
  ['Node "pay", args.amount: the argument "amount" is required.', 'The argument "amount" is required.'],
  ['Node "ask", question: "x" is not a field.', 'Question: "x" is not a field.'],
  ['Node "pay" may never learn whether "refund" took effect.', 'It may never learn whether "refund" took effect.'],
  ['In subgraph "inner": The port "ok" of node "pay" leads nowhere.', 'The port "ok" leads nowhere.'],
  ['Node "agent", tools.0.args: it is wrong.', 'Node "agent", tools.0.args: it is wrong.'],
])('%s', (message, words) => expect(withoutNodePrefix({ message })).toBe(words));
