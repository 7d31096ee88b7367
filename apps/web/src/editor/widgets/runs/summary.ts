import { type EventOf, type RunEvent, type Usage, wasUnsent } from '@interlock/shared';
import { plain, plainFields, plainInput } from '../../../common/words.ts';
import { filledCondition } from './condition-words.ts';

export function eventsOf<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** Summarises the events of one step in a line. */
export function summarise(events: RunEvent[]): string {
  return events
    .map((event, index) => phrase(event, events[index - 1], events[index + 1]))
    .filter(Boolean)
    .join(' · ');
}

function phrase(event: RunEvent, previous: RunEvent | undefined, next: RunEvent | undefined): string | undefined {
  switch (event.type) {
    case 'run.started':
      return plainInput(event.input);
    case 'rule.checked':
      return event.holds ? undefined : `Breaks ${event.rule}`;
    case 'call.started':
      return event.repeat ? `Repeat of ${event.tool}` : `${next ? 'Called' : 'Calls'} ${event.tool}`;
    case 'call.ended':
      return endPhrase(event, previous, next);
    case 'call.settled':
      return `Confirms the call of ${event.tool} that was in doubt`;
    case 'call.retried':
      return event.verify ? `Looked it up with ${event.tool}` : `Attempt ${event.attempt}`;
    case 'call.denied':
      return `${event.tool} was not allowed`;
    case 'model.requested':
      return next ? undefined : 'Asks the model';
    case 'model.replied':
      return event.calls.length > 0
        ? `The model asks for ${event.calls.map(({ tool }) => tool).join(', ')}`
        : next?.type === 'node.left'
          ? undefined
          : event.failure;
    case 'answer.rejected':
      return event.message;
    case 'budget.spent':
      return `Out of ${event.budget}`;
    case 'interrupt.opened':
      return `Asks “${event.interrupt.question}”`;
    case 'interrupt.closed':
      return event.port === undefined ? 'No longer asked' : event.port === 'expired' ? 'Nobody answered' : 'Answered';
    case 'said':
      return `Says “${event.text}”`;
    case 'node.left':
      return exitPhrase(event);
    case 'scope.ended':
      if (event.usage) return `Hands back ${event.outcome} after ${usageWords(event.usage)}`;
      return event.outcome === 'lost' ? `Branch lost${event.message ? `: ${event.message}` : ''}` : undefined;
    case 'run.ended':
      return event.reply === undefined ? undefined : `Replies “${event.reply}”`;
    default:
      return undefined;
  }
}

function endPhrase(event: EventOf<'call.ended'>, previous?: RunEvent, next?: RunEvent): string | undefined {
  if (wasUnsent(event)) return event.port === 'ok' ? 'Not sent again: it was done already' : 'Not sent';
  const started = previous?.type === 'call.started' && previous.call === event.call ? previous : undefined;
  if (started?.repeat) return 'Sent again with the same key';
  if (next) return undefined;
  return started ? event.port : `${event.tool}: ${event.port}`;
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

function exitPhrase({ tested = [], changed = {}, appended = {}, message }: EventOf<'node.left'>): string {
  const holding = tested.find((test) => test.holds);
  const [only, ...others] = tested;
  const missed = others.length > 0 ? 'No case holds' : only && `False: ${filledCondition(only)}`;
  const added = Object.entries(appended).filter(([field]) => field !== 'transcript');
  return [
    holding ? filledCondition(holding) : missed,
    message,
    plainFields(changed),
    ...added.map(([field, items]) => `${field} gains ${plain(items)}`),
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
