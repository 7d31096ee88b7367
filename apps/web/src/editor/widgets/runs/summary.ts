import { amountSchemaOf, explainTest } from '@interlock/engine';
import {
  type CallPort,
  type EventOf,
  type GraphDocument,
  type JsonObject,
  listed,
  locate,
  numberFormatOf,
  quoted,
  type RunEvent,
  spaced,
  titleOfField,
  titleOfTool,
  type Usage,
  wasUnsent,
} from '@interlock/shared';
import { grouped, withMoney } from '../../../common/digits.ts';
import { duration, plain, plainFields, plainInput } from '../../../common/words.ts';

export function eventsOf<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** Summarises the events of one step in a line. */
export function summarise(events: RunEvent[], root: GraphDocument): string {
  return events
    .map((event, index) => phrase(root, event, nearest(events, index, -1), nearest(events, index, 1)))
    .filter(Boolean)
    .join(' · ');
}

/** The event before or after one, not counting reservations, which stand between a call's start and its end. */
function nearest(events: RunEvent[], index: number, direction: 1 | -1): RunEvent | undefined {
  const event = events[index + direction];
  const isAside = event?.type === 'quota.reserved' || event?.type === 'quota.released';
  return isAside ? nearest(events, index + direction, direction) : event;
}

function shareWords(
  root: GraphDocument,
  { node, quota, amount }: EventOf<'quota.reserved' | 'quota.released'>,
): string {
  const graph = locate(root, node)?.graph ?? root;
  const counted = graph.quotas?.[quota];
  return `${numberFormatOf(root)(amount, counted && amountSchemaOf(counted, graph))} of the quota ${quoted(spaced(quota))}`;
}

const named = (tool: string): string => quoted(titleOfTool(tool));

const CALL_ENDINGS: Record<CallPort, string> = {
  ok: 'went through',
  empty: 'found nothing',
  refused: 'was refused',
  error: 'failed',
  unknown: 'gave no clear reply',
};

function phrase(root: GraphDocument, event: RunEvent, previous?: RunEvent, next?: RunEvent): string | undefined {
  switch (event.type) {
    case 'run.started':
      return plainInput(event);
    case 'run.moved':
      return `Moved to version ${event.to.version ?? event.to.revision}`;
    case 'rule.checked':
      return event.holds ? undefined : (event.message ?? 'Breaks a rule');
    case 'call.started':
      if (event.undoes) return `Undo with ${named(event.tool)}`;
      return event.repeat ? `Repeat of ${named(event.tool)}` : `${next ? 'Called' : 'Calls'} ${named(event.tool)}`;
    case 'call.ended':
      return endPhrase(event, previous, next);
    case 'call.settled':
      return `Confirms the call of ${named(event.tool)} that was in doubt`;
    case 'call.undone':
      return `${named(event.tool)} is undone`;
    case 'undo.failed':
      return `${named(event.tool)} may still stand. ${event.message}`;
    case 'quota.reserved':
      return `Takes ${shareWords(root, event)}`;
    case 'quota.released':
      return `Gives back ${shareWords(root, event)}`;
    case 'quota.refused':
      // A tool node's exit gives the reason.
      return next?.type === 'node.left' ? undefined : event.message;
    case 'call.retried':
      return event.verify ? `Looked it up with ${named(event.tool)}` : `Attempt ${event.attempt}`;
    case 'call.denied':
      return `${named(event.tool)} was not allowed`;
    case 'model.requested':
      return next ? undefined : 'Asks the model';
    case 'model.replied':
      return event.calls.length > 0
        ? `The model asks for ${listed(event.calls.map(({ tool }) => named(tool)))}`
        : next?.type === 'node.left'
          ? undefined
          : event.failure;
    case 'answer.rejected':
      return event.message;
    case 'budget.spent':
      return `Out of ${event.budget}`;
    case 'interrupt.opened':
      return event.interrupt.turn ? 'Asks a person to stand in for the model' : `Asks “${event.interrupt.question}”`;
    case 'interrupt.approved':
      return `Approved${event.by ? ` by ${event.by.name}` : ''}, ${event.count} of ${event.quorum}`;
    case 'interrupt.reminded':
      if (next?.type === 'interrupt.reminded') return undefined;
      return event.count === 1 ? 'Sends a reminder' : `Has sent ${count(event.count, 'reminder')}`;
    case 'interrupt.closed':
      if (event.port === undefined) return 'No longer asked';
      if (event.port === 'expired') return 'Nobody answered';
      return event.by && event.by.kind !== 'local' ? `Answered by ${event.by.name}` : 'Answered';
    case 'receive.opened':
      return `Waits for ${quoted(spaced(event.event))} with the key ${quoted(event.key)}`;
    case 'event.skipped':
      return `Skips an event. ${event.message}`;
    case 'receive.closed':
      // The exit says that no event came in time.
      return event.port === 'ok'
        ? `${quoted(spaced(event.event))} arrived`
        : event.port
          ? undefined
          : 'No longer awaited';
    case 'delay.started':
      return `Waits ${duration(event.until - event.at)}`;
    case 'delay.skipped':
      return `Skipped${event.by && event.by.kind !== 'local' ? ` by ${event.by.name}` : ''}: the clock jumps ${duration(event.ms)}`;
    case 'said':
      return `Says “${event.text}”`;
    case 'node.left':
      return leavingPhrase(root, event, previous);
    case 'scope.ended':
      if (event.usage) return `Hands back ${quoted(spaced(event.outcome))} after ${usageWords(event.usage)}`;
      return event.outcome === 'lost' ? `Branch lost${event.message ? `: ${event.message}` : ''}` : undefined;
    case 'run.ended':
      return event.reply === undefined ? undefined : `Replies “${event.reply}”`;
    default:
      return undefined;
  }
}

function leavingPhrase(root: GraphDocument, exit: EventOf<'node.left'>, previous?: RunEvent): string | undefined {
  const { node, graph = root } = locate(root, exit.node) ?? {};
  if (node?.kind !== 'delay') return exitPhrase(exit, graph);
  if (previous?.type === 'node.entered') return 'Its time has passed already';
  return previous ? undefined : 'The wait is over';
}

function endPhrase(event: EventOf<'call.ended'>, previous?: RunEvent, next?: RunEvent): string | undefined {
  if (wasUnsent(event)) return event.port === 'ok' ? 'Not sent again: it was done already' : 'Not sent';
  const started = previous?.type === 'call.started' && previous.call === event.call ? previous : undefined;
  if (started?.repeat) return 'Sent again with the same key';
  if (next) return undefined;
  return `${started ? 'It' : named(event.tool)} ${CALL_ENDINGS[event.port]}`;
}

/** For a call that repeats an earlier one, says whether it was sent again. */
export function repeatWords({ repeat }: EventOf<'call.started'>, ended?: EventOf<'call.ended'>): string | undefined {
  if (!repeat) return undefined;
  if (!ended) return 'It tries an earlier call again, and the two count as one.';
  if (!wasUnsent(ended)) return 'Sent again with the first call’s key, so the two count as one.';
  if (ended.port !== 'ok') return 'Not sent, since it could have taken effect twice.';
  return ended.attempts.length > 0
    ? 'Not sent again: a look-up found the first call.'
    : 'Not sent again: it has the first call’s result.';
}

function exitPhrase(exit: EventOf<'node.left'>, graph: GraphDocument): string {
  const { tested = [], changed = {}, appended = {}, message } = exit;
  const deciding = tested.find((test) => test.holds) ?? (tested.length === 1 ? tested[0] : undefined);
  const titled = (fields: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(withMoney(fields, graph.state)).map(([name, value]) => [
        titleOfField(name, graph.state?.[name]),
        value,
      ]),
    );
  const { transcript: _, ...added } = appended;
  return [
    deciding ? explainTest(deciding, graph, { brief: true, number: grouped }) : tested.length > 0 && 'No case holds',
    message,
    plainFields(titled(changed)),
    ...Object.entries(titled(added)).map(([field, items]) => `${field} gains ${plain(items)}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const tokenWords = (tokens: number): string => count(tokens, 'token');

export function usageWords({ modelCalls, toolCalls, tokens }: Usage): string {
  return [count(modelCalls, 'model request'), count(toolCalls, 'tool call'), tokenWords(tokens)].join(', ');
}
