// Each pattern is added after the port `exit`, and returns the node from which the path goes on.
import {
  ANY_PORT,
  currencyOf,
  type GraphDocument,
  numberLocaleOf,
  type ToolDocument,
  type ValueSchema,
} from '@interlock/shared';
import { approvalFix } from '../approvals.ts';
import { type Exit, targetOf } from '../edges.ts';
import { nameFrom } from '../label.ts';
import { own } from '../path.ts';
import { findNode } from '../subjects.ts';
import { type Draft, irreversibleAt } from './draft.ts';
import { addInput, fieldsWithValue } from './inputs.ts';

export const objectOf = (properties: Record<string, ValueSchema>): ValueSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** A pattern's tools are placeholders, so they name no real system. The sandbox answers for them with their examples. */
export const CONNECTION = 'backend';

/** An approval straight after an irreversible call would come too late, so it goes before that call. */
export function exitForApproval(graph: GraphDocument, exit: Exit): Exit {
  const [way, other] = graph.edges.filter(({ to }) => to === exit.from);
  const isTooLate = exit.port === 'ok' && irreversibleAt(graph, exit.from);
  return isTooLate && way && !other && !irreversibleAt(graph, targetOf(graph, exit) ?? '') ? way : exit;
}

/** Guesses which of these fields is the amount, by what the next call is given, by name, or as the only one. */
export function likelyAmount(graph: GraphDocument, exit: Exit, fields: string[]): string | undefined {
  const next = findNode(graph, targetOf(graph, exit) ?? '');
  const passed = next?.kind === 'tool' ? Object.values(next.args ?? {}) : [];
  const given = fields.filter((name) => passed.includes(name));
  const isAmount = (name: string): boolean => /amount|total|price|paid|payout|cost/.test(name);
  return given.find(isAmount) ?? given[0] ?? fields.find(isAmount) ?? (fields.length === 1 ? fields[0] : undefined);
}

/** Without a `field`, the amount becomes a new input. */
export function approvalAbove(draft: Draft, exit: Exit, limit: number, field?: string): string {
  const amount = field ?? addInput(draft, 'amount', { type: 'integer', minimum: 0 }, 1);
  // Both ways meet again, so that a step which is added after the pattern lies on both.
  const cleared = draft.guarded(exit, 'Cleared');
  const tool = irreversibleAt(draft.graph, cleared);
  const when = `${amount} > ${limit}`;
  const router = draft.node('Needs approval?', { kind: 'router', cases: [{ port: 'large', when }] });
  const currency = currencyOf(own(draft.graph.state, amount));
  const format = currency ? `formatMoney(${amount}, '${currency.code}'` : `formatNumber(${amount}`;
  const question = `Approve {{ ${format}, '${numberLocaleOf(draft.root) ?? 'en-US'}') }}?`;
  // Without a role the question would go to the run's user, who could then approve their own request.
  const approval = draft.node('Approval', { kind: 'interrupt', role: 'reviewer', question, shows: [amount] });
  draft.wire(exit.from, exit.port, router);
  draft.wire(router, 'large', approval);
  draft.wire(router, 'otherwise', cleared);
  draft.wire(approval, 'approved', cleared);
  draft.rule('large-amounts-approved', { at: { node: cleared }, when, require: `passed('${approval}.approved')` });
  const fix = tool !== undefined && approvalFix(draft.graph, tool, approval);
  if (fix) draft.edit(fix.apply);
  return cleared;
}

export function oneTimeCode(draft: Draft, exit: Exit): string {
  const next = draft.guarded(exit, 'Code confirmed');
  const secret = { type: 'string', writeOnly: true } as const;
  const code = draft.field('code', secret);
  const write = { effect: 'write', connection: CONNECTION, output: { type: 'object' }, example: {} } as const;
  const sender = draft.tool('send_code', {
    description: 'Sends the customer a one-time code. Use it only when a step must be confirmed.',
    ...write,
    input: objectOf({}),
  });
  const checker = draft.tool('check_code', {
    description: 'Checks a one-time code, and refuses a wrong one. Use it only after a code was sent.',
    ...write,
    input: objectOf({ code: secret }),
  });
  const send = draft.node('Send a code', { kind: 'tool', tool: sender });
  const question = 'Enter the code that we sent you.';
  const ask = draft.node('Ask for the code', { kind: 'interrupt', question, writes: [code] });
  const check = draft.node('Check the code', { kind: 'tool', tool: checker, args: { code } });
  const loop = draft.node('Wrong code', { kind: 'loop', max: 2 });
  draft.wire(exit.from, exit.port, send);
  draft.wire(send, 'ok', ask);
  draft.wire(ask, 'approved', check);
  draft.wire(check, 'ok', next);
  draft.wire(check, 'refused', loop);
  draft.wire(loop, 'again', ask);
  draft.rule('code-checked', { at: { node: next }, require: `passed('${check}.ok')` });
  return draft.endOf(check, next);
}

/** A new read that is given the graph's inputs, since those say what the run is about. */
function readOfInputs({ graph }: Draft): { tool: Omit<ToolDocument, 'description'>; args: Record<string, string> } {
  const given = (graph.inputs ?? []).flatMap((name): [string, ValueSchema][] => {
    const { type, writeOnly } = own(graph.state, name) ?? {};
    return type === 'string' && !writeOnly ? [[name, { type }]] : [];
  });
  return {
    tool: { effect: 'read', connection: CONNECTION, input: objectOf(Object.fromEntries(given)) },
    args: Object.fromEntries(given.map(([name]) => [name, name])),
  };
}

export function parallelChecks(draft: Draft, exit: Exit, labels: readonly [string, string]): string {
  const next = draft.guarded(exit, 'Checks passed');
  const { tool: read, args } = readOfInputs(draft);
  const checks = labels.map((label, index) => {
    const name = nameFrom(label) ?? 'check';
    const tool = draft.tool(name, {
      description: `${label}: says whether the request passes. It only reads, and is never empty. Times are in UTC.`,
      ...read,
      output: { type: 'object', properties: { passed: { type: 'boolean' } }, required: ['passed'] },
      example: { passed: true },
    });
    const field = draft.field(`${tool}_passed`, { type: 'boolean' });
    const id = draft.node(label, { kind: 'tool', tool, args, save: { [field]: 'result.passed' } });
    return { id, field, port: index === 0 ? 'first' : 'second' };
  });
  const fork = draft.node('Run the checks', { kind: 'fanout', branches: checks.map(({ port }) => port) });
  const join = draft.node('All checked', { kind: 'join' });
  const allPassed = checks.map(({ field }) => field).join(' && ');
  const when = checks.map(({ field }) => `!${field}`).join(' || ');
  const router = draft.node('Did any fail?', { kind: 'router', cases: [{ port: 'failed', when }] });
  draft.wire(exit.from, exit.port, fork);
  for (const { id, port } of checks) {
    draft.wire(fork, port, id);
    draft.wire(id, 'ok', join);
  }
  draft.wire(join, 'ok', router);
  draft.wire(router, 'otherwise', next);
  draft.wire(router, 'failed', draft.node('Declined', { kind: 'end', outcome: 'refused' }));
  draft.rule('checks-passed', { at: { node: next }, require: allPassed });
  return draft.endOf(router, next);
}

/** Retries the call that `exit` leaves, if its error has no edge yet, and otherwise a new call. */
export function retry(draft: Draft, exit: Exit): string {
  const next = draft.guarded(exit, 'Call succeeded');
  const isCall = findNode(draft.graph, exit.from)?.kind === 'tool' && exit.port === 'ok';
  let call = exit.from;
  if (!isCall || targetOf(draft.graph, { from: call, port: 'error' }) !== undefined) {
    const { tool: read, args } = readOfInputs(draft);
    const description = 'Looks up the request. It only reads, and is empty if there is none. Times are in UTC.';
    const tool = draft.tool('look_up', { description, ...read, output: { type: 'object' }, example: {} });
    call = draft.node('Look up', { kind: 'tool', tool, args });
    draft.wire(exit.from, exit.port, call);
  }
  const loop = draft.node('Try again', { kind: 'loop', max: 2 });
  const handler = targetOf(draft.graph, { from: call, port: ANY_PORT });
  draft.wire(call, 'ok', next);
  draft.wire(call, 'error', loop);
  draft.wire(loop, 'again', call);
  if (handler !== undefined) draft.wire(loop, 'exhausted', handler);
  draft.rule('call-succeeded', { at: { node: next }, require: `passed('${call}.ok')` });
  return draft.endOf(call, next);
}

const TOPICS = [
  {
    port: 'payments',
    label: 'Payments specialist',
    examples: ['I was charged twice', 'Where is my refund?', 'My payment did not go through'],
  },
  {
    port: 'account',
    label: 'Account specialist',
    examples: ['I cannot sign in', 'Change my address', 'I forgot my password'],
  },
];

export function classifierWithSpecialists(draft: Draft, exit: Exit): string {
  const next = draft.next(exit);
  const texts = fieldsWithValue(draft, exit, ['string']);
  const message =
    texts.find((name) => name === 'message' || own(draft.graph.state, name)?.fromUser) ??
    addInput(draft, 'message', { type: 'string', fromUser: true }, 'Where is my refund?');
  const answer = draft.field('answer', { type: 'string' });
  const intents = TOPICS.map(({ port, examples }) => ({ port, examples }));
  const classifier = draft.node('What is it about?', { kind: 'classifier', text: message, intents });
  const specialists = TOPICS.map(({ port, label }) => {
    const instructions = `Answer the customer’s question about their ${port}. Say so if you do not know.`;
    const id = draft.node(label, { kind: 'specialist', instructions, reads: [message], writes: [answer] });
    draft.wire(classifier, port, id);
    return id;
  });
  const say = draft.node('Give the answer', { kind: 'say', text: `{{ ${answer} }}` });
  draft.wire(exit.from, exit.port, classifier);
  for (const id of specialists) draft.wire(id, 'succeeded', say);
  draft.wire(say, 'next', next);
  const require = specialists.map((id) => `passed('${id}.succeeded')`).join(' || ');
  draft.rule('answered-by-a-specialist', { at: { node: say }, require });
  return say;
}
