import { QUESTION_LIMITS } from '../limits.ts';
import { emit, type Visit } from './state/context.ts';
import type { Question, Snapshot, Timer } from './state/snapshot.ts';
import { isLive, setTimer } from './state/timers.ts';

/** Sets a question's one timer: for its next reminder if that comes before its deadline, and otherwise for that. */
export function setQuestionTimer({ snapshot, scope }: Visit, question: Question, reminder: Question['reminder']): void {
  const { deadline } = question.interrupt;
  if (reminder && reminder.at < (deadline ?? Infinity)) question.reminder = reminder;
  else if (question.reminder) question.reminder = undefined;
  const at = question.reminder?.at ?? deadline;
  if (at !== undefined) setTimer(snapshot, 'pending', question, scope.order, at);
}

/** Sends the reminder that is due. One stands for all that an outage missed, and none is sent past the deadline. */
export function remind(at: Visit, question: Question, due: NonNullable<Question['reminder']>): void {
  const { snapshot } = at;
  const { now, reminders = 0 } = snapshot;
  const { everyMs } = due;
  const count = due.count + 1;
  const isSent = now < (question.interrupt.deadline ?? Infinity) && reminders < QUESTION_LIMITS.remindersInRun;
  if (isSent) {
    snapshot.reminders = reminders + 1;
    emit(at, { type: 'interrupt.reminded', id: question.id, count });
  }
  const next = { everyMs, at: now - ((now - due.at) % everyMs) + everyMs, count };
  setQuestionTimer(at, question, isSent && count < QUESTION_LIMITS.reminders ? next : undefined);
}

export function isReminder({ pending }: Snapshot, { type, owner }: Timer): boolean {
  const item = type === 'pending' ? pending[owner] : undefined;
  return item?.type === 'question' && item.reminder !== undefined;
}

/** Whether the run's timers will never do more than remind of questions that have no deadline. */
export function onlyReminds(snapshot: Snapshot): boolean {
  return snapshot.timers.heap.every((timer) => {
    const pending = timer.type === 'pending' ? snapshot.pending[timer.owner] : undefined;
    return (pending?.type === 'question' && pending.interrupt.deadline === undefined) || !isLive(snapshot, timer);
  });
}
