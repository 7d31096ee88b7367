import type { EventOf, RunEvent } from '@interlock/shared';
import { usageWords } from './usage.ts';
import { filledCondition, plain, plainFields, plainInput } from './words.ts';

export function eventsOf<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** What the events of one step come to, in a line. */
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
      return `${next ? 'Called' : 'Calls'} ${event.tool}`;
    case 'call.ended':
      if (next) return undefined;
      return previous?.type === 'call.started' && previous.call === event.call
        ? event.port
        : `${event.tool}: ${event.port}`;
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
