// The patterns of a payout policy. Each is added after the port `exit`, and returns the node from which the path goes on.
import { durationSource, type GraphDocument, type ValueSchema } from '@interlock/shared';
import { fieldsPassedBy } from '../approvals.ts';
import type { Exit } from '../edges.ts';
import { selector } from '../expressions/rewrite.ts';
import { freeName } from '../free-name.ts';
import { namespaceOf, type Place } from '../namespaces.ts';
import { graphAt, own } from '../path.ts';
import { graphsIn } from '../subgraphs.ts';
import { namesOf } from '../subjects.ts';
import { nodesCalling } from '../uses.ts';
import { type Draft, irreversibleAt } from './draft.ts';
import { addInput, fieldsWithValue } from './inputs.ts';
import { CONNECTION, exitForApproval, likelyAmount, objectOf } from './patterns.ts';

const DAY_MS = 86_400_000;
const WRITE = {
  effect: 'write',
  connection: CONNECTION,
  idempotent: true,
  output: { type: 'object' },
  example: {},
} as const;

/** The rule counts from a step of its own, so that a shorter delay breaks it. */
export function coolingOff(draft: Draft, asked: Exit): string {
  const exit = exitForApproval(draft.graph, asked);
  const next = draft.guarded(exit, 'Cooled off');
  const day = durationSource(DAY_MS);
  const begin = draft.node('Start of cooling-off', { kind: 'set' });
  const wait = draft.node('Cooling-off', { kind: 'delay', for: day });
  draft.wire(exit.from, exit.port, begin);
  draft.wire(begin, 'next', wait);
  draft.wire(wait, 'next', next);
  draft.rule('cooled-off', { at: { node: next }, require: `since('${begin}.next') >= ${day}` });
  return draft.endOf(wait, next);
}

export function callback(draft: Draft, exit: Exit): string {
  const key =
    fieldsWithValue(draft, exit, ['string']).find((name) => /(^|_)ref(erence)?(_|$)/.test(name)) ??
    addInput(draft, 'reference', { type: 'string', pattern: '^[A-Za-z0-9-]{1,64}$' }, 'REF-1');
  const next = draft.guarded(exit, 'Called back');
  const event = freeName('callback', namespaceOf(draft, 'event'));
  const definition = {
    description: 'The other system has finished with the request.',
    schema: { type: 'object' as const },
    example: {},
  };
  draft.edit((graph) => ({ ...graph, events: { ...graph.events, [event]: definition } }));
  const wait = draft.node('Wait for the callback', { kind: 'receive', event, key, timeoutMs: DAY_MS });
  draft.wire(exit.from, exit.port, wait);
  draft.wire(wait, 'ok', next);
  // Silence does not show that the other system did nothing.
  draft.wire(wait, 'expired', draft.node('No callback', { kind: 'end', outcome: 'unknown' }));
  draft.rule('called-back', { at: { node: next }, require: `passed('${wait}.ok')` });
  return draft.endOf(wait, next);
}

export function twoApprovers(draft: Draft, asked: Exit): string {
  const exit = exitForApproval(draft.graph, asked);
  const next = draft.guarded(exit, 'Approved');
  const { graph } = draft;
  const tool = irreversibleAt(graph, next);
  const shows = fieldsPassedBy(
    graph.nodes.filter(({ id }) => id === next),
    graph,
  );
  const approval = draft.node('Two approvers', {
    kind: 'interrupt',
    role: 'reviewer',
    quorum: 2,
    question: 'Approve this request?',
    ...(shows.length > 0 && { shows }),
    ...(tool !== undefined && { authorizes: [tool] }),
  });
  draft.wire(exit.from, exit.port, approval);
  draft.wire(approval, 'approved', next);
  // Approvers are counted at a tool, where a rule holds for all of its calls.
  const isOnlyCall = tool !== undefined && nodesCalling(graph, [tool]).length === 1;
  if (isOnlyCall) draft.rule('two-approvers', { at: { tool }, require: `approvers('${tool}') >= 2` });
  else draft.rule('approved-first', { at: { node: next }, require: `passed('${approval}.approved')` });
  return draft.endOf(approval, next);
}

/** Guesses which field holds the amount at `exit`. */
export function amountField(place: Place, exit: Exit): string | undefined {
  const graph = graphAt(place.root, place.path) ?? place.root;
  return likelyAmount(graph, exit, fieldsWithValue(place, exit, ['integer', 'number']));
}

/** Finds the field that holds the amount at `exit`, or else adds an input for it. */
function amountAt(draft: Draft, exit: Exit): { field: string; schema: ValueSchema } {
  const field = amountField(draft, exit) ?? addInput(draft, 'amount', { type: 'integer', minimum: 0 }, 1);
  const { type, currency } = own(draft.graph.state, field) ?? {};
  return { field, schema: { type, ...(currency !== undefined && { currency }) } };
}

/** What a limit can count: the calls of a tool, or one of their arguments. */
export interface Counted {
  tool: string;
  argument?: string;
}

/** Lists what a limit could count, with the amounts of irreversible calls first. */
export function countables(graph: GraphDocument): Counted[] {
  return ['irreversible', 'write'].flatMap((risk) =>
    Object.entries(graph.tools ?? {})
      .filter(([tool, { effect }]) => effect === risk && nodesCalling(graph, [tool]).length > 0)
      .flatMap(([tool, { input }]) => [
        ...Object.entries(input?.properties ?? {})
          .filter(([name, { type }]) => (type === 'integer' || type === 'number') && input?.required?.includes(name))
          .map(([argument]) => ({ tool, argument })),
        { tool },
      ]),
  );
}

function addCountedCall(draft: Draft, exit: Exit): Counted {
  const { field, schema } = amountAt(draft, exit);
  const description = 'Books an amount, in the smallest unit of its currency. Use it only once for a request.';
  const tool = draft.tool('book_amount', { description, ...WRITE, input: objectOf({ amount: schema }) });
  const next = draft.next(exit);
  const call = draft.node('Book the amount', { kind: 'tool', tool, args: { amount: field } });
  draft.wire(exit.from, exit.port, call);
  draft.wire(call, 'ok', next);
  draft.wire(call, 'refused', draft.node('Refused', { kind: 'end', outcome: 'refused' }));
  return { tool, argument: 'amount' };
}

/** Without `counted`, the limit is on a new call. It returns a node that makes the counted call. */
export function dailyLimit(draft: Draft, exit: Exit, max: number, counted?: Counted): string {
  const { tool, argument } = counted ?? addCountedCall(draft, exit);
  // Quotas of one name share a count, so the name is free in every graph.
  const name = freeName(`daily_${tool}`, new Set(graphsIn(draft.root).flatMap((graph) => namesOf(graph, 'quota'))));
  const quota = {
    tools: [tool],
    ...(argument !== undefined && { amount: `args${selector(argument)}` }),
    max,
    windowMs: DAY_MS,
  };
  draft.edit((graph) => ({ ...graph, quotas: { ...graph.quotas, [name]: quota } }));
  return nodesCalling(draft.graph, [tool]).at(-1) ?? exit.from;
}

/** The release names its hold by the call's key, so it can be made even if the hold's reply was lost. */
export function holdWithUndo(draft: Draft, asked: Exit): string {
  const exit = exitForApproval(draft.graph, asked);
  const { field, schema } = amountAt(draft, exit);
  const next = draft.guarded(exit, 'Funds held');
  const release = draft.tool('release_hold', {
    description: 'Releases the hold that was placed with this idempotency key. Use it only to take a hold back.',
    ...WRITE,
    input: objectOf({ hold_key: { type: 'string' } }),
  });
  const tool = draft.tool('place_hold', {
    description: 'Puts an amount on hold, in the smallest unit of its currency. Use it only before a payment.',
    ...WRITE,
    input: objectOf({ amount: schema }),
    undo: { tool: release, args: { hold_key: 'key' } },
  });
  const hold = draft.node('Place a hold', { kind: 'tool', tool, args: { amount: field } });
  draft.wire(exit.from, exit.port, hold);
  draft.wire(hold, 'ok', next);
  draft.rule('funds-held', { at: { node: next }, require: `passed('${hold}.ok')` });
  return draft.endOf(hold, next);
}
