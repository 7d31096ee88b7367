import {
  type Answer,
  actorOf,
  amountsIn,
  askForValue,
  type Caller,
  capitalised,
  isJsonObject,
  type JsonObject,
  type OpenInterrupt,
  outcomeSchema,
} from '@interlock/shared';
import { choose, hint } from '../expressions/references.ts';
import { describeField, describePort } from '../naming/names.ts';
import { known } from '../plan/plan.ts';
import { withInt64AsText } from '../values/int64.ts';
import { copyJson, NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { valueFault } from '../values/validate.ts';
import { noteAnswerer } from './answerers.ts';
import { setQuestionTimer } from './reminders.ts';
import { toHostTime } from './state/clock.ts';
import { emit, nextClock, nodePath, type Visit } from './state/context.ts';
import { fieldFault, isSecretField, writeFault } from './state/fields.ts';
import { addPending, address, removePending } from './state/pending.ts';
import type { ModelReply } from './state/protocol.ts';
import { masked } from './state/secrets.ts';
import type { Question, Snapshot } from './state/snapshot.ts';

/** An answer that has been validated against its question. */
export interface ValidAnswer {
  port: string;
  value: JsonObject;
  message?: string;
  by?: Caller;
  /** Who is behind the answer, with the earlier approvers of a quorum. */
  people?: string[];
}

/** How long a question stays open, and who may answer it. */
interface Terms {
  timeoutMs?: number;
  remindEveryMs?: number;
  notBy?: string[];
  needsPeople?: boolean;
}

export function ask(
  at: Visit,
  asked: Omit<OpenInterrupt, 'id' | 'node' | 'deadline'>,
  { timeoutMs, remindEveryMs: everyMs, notBy = [], needsPeople }: Terms,
): void {
  const id = `i${nextClock(at)}`;
  const deadline = timeoutMs === undefined ? undefined : at.snapshot.now + timeoutMs;
  const { graph, tools } = at.graph;
  const schemas = asked.tool === undefined ? graph.state : tools.get(asked.tool)?.tool.input.properties;
  const amounts = amountsIn(asked.shows, schemas, at.plan.graph);
  const needsIdentity = needsPeople || notBy.length > 0 || undefined;
  // Copying through JSON drops undefined keys, and keeps the question from sharing a list with the state.
  const interrupt: OpenInterrupt = JSON.parse(
    JSON.stringify({ id, node: nodePath(at), ...asked, amounts, needsIdentity, deadline }),
  );
  const question = addPending<Question>(at, { type: 'question', id, scope: at.scope.id, interrupt });
  if (notBy.length > 0) question.notBy = notBy.map((node) => at.scope.prefix + node);
  if (needsPeople) question.needsPeople = true;
  setQuestionTimer(at, question, everyMs ? { everyMs, at: at.snapshot.now + everyMs, count: 0 } : undefined);
  emit(at, { type: 'interrupt.opened', interrupt });
  at.effects.push({ type: 'ask', ...address(at, id) });
}

/** Whether a value in an answer is an approver's edit. An edit replaces the field's value, even if it has a `merge`. */
export const isEdit = ({ node: { question } }: Visit, port: string, field: string): boolean =>
  question !== undefined && port === 'approved' && question.edits.includes(field);

/** Validates an answer. Returns the answer that the run will use, or a message that says what is wrong. */
export function checkAnswer(
  at: Visit,
  { interrupt }: Question,
  { port, value: given, message }: Answer,
): ValidAnswer | string {
  const schema = Object.hasOwn(interrupt.answers, port) ? interrupt.answers[port] : undefined;
  if (!schema) {
    // A page offers only real answers, so this is read by whoever typed the port's name.
    const ports = Object.keys(interrupt.answers);
    return `"${port}" is not an answer to this question. ${hint(port, ports, choose(ports, ''))}`;
  }
  const value = withInt64AsText(schema, plainCopy(given ?? {}));
  if (value === undefined) return `The value ${NOT_PLAIN}.`;
  if (!isJsonObject(value)) return 'The value must be an object of fields.';
  // A person who plays a model may be as wrong as a model. The specialist checks the rest, and says why it refuses.
  if (interrupt.turn) {
    const fault = port === 'call' && valueFault(schema, value, 'the call');
    return fault ? `${capitalised(fault)}.` : { port, value, message };
  }
  const missing = schema.required?.find((name) => !(name in value));
  if (missing)
    return `${describeField(at.graph.graph, missing)} is needed for this answer. ${askForValue(schema.properties?.[missing] ?? {})}`;
  for (const [name, written] of Object.entries(value)) {
    if (!Object.hasOwn(schema.properties ?? {}, name)) {
      const advice = hint(name, Object.keys(schema.properties ?? {}), 'Leave it out.');
      return `The answer ${describePort(at.node.source, port)} takes no value for ${describeField(at.graph.graph, name)}. ${advice}`;
    }
    const field = known(at.graph.fields, name);
    const fault = isEdit(at, port, name) ? fieldFault(field, written, 'person') : writeFault(at, field, written);
    if (fault) return `${capitalised(fault)}.`;
  }
  return { port, value, message };
}

/** Turns the answer of a person who plays a model into that model's reply. */
export function playedReply({ port, value, message }: ValidAnswer): ModelReply {
  const cost = { requests: 1, tokens: 0 };
  if (port !== 'call') return { ...cost, port: outcomeSchema.parse(port), value, message };
  return { ...cost, calls: [{ tool: String(value.tool), args: isJsonObject(value.args) ? value.args : {} }] };
}

/** Records an approval that leaves its question short of the quorum. Returns false for an answer that decides. */
export function addToQuorum(at: Visit, question: Question, { port, message, by, people = [] }: ValidAnswer): boolean {
  const { id, interrupt } = question;
  const { quorum = 1, approvals = [] } = interrupt;
  const count = approvals.length + 1;
  if (port !== 'approved' || count >= quorum) return false;
  if (by) noteAnswerer(at.snapshot, question, by);
  question.people = people;
  // The event that opened the question holds the old object, so that is not changed.
  const approval = { ...(by && { by: actorOf(by) }), at: at.snapshot.now };
  question.interrupt = { ...interrupt, approvals: [...approvals, approval] };
  emit(at, { type: 'interrupt.approved', id, count, quorum, message, by: by && actorOf(by) });
  at.effects.push({ type: 'ask', ...address(at, id) });
  return true;
}

/** Closes a question. Without an `answer`, it is being dropped together with its branch or run. */
export function closeQuestion(at: Visit, question: Question, answer?: ValidAnswer): void {
  removePending(at, question);
  // What a played model says is left to the specialist's events, which mask its secrets.
  const said = question.interrupt.turn ? undefined : answer;
  const value = said && Object.keys(said.value).length > 0 ? masked(said.value, isSecretField(at.graph)) : undefined;
  const by = answer?.by;
  if (by) noteAnswerer(at.snapshot, question, by);
  emit(at, {
    type: 'interrupt.closed',
    id: question.id,
    port: answer?.port,
    value,
    message: said?.message,
    by: by && actorOf(by),
  });
}

export function openInterrupts(snapshot: Snapshot): OpenInterrupt[] {
  const questions = Object.values(snapshot.pending).filter((item) => item.type === 'question');
  // Whoever is shown a deadline compares it with their own clock.
  return questions.map(({ interrupt }) =>
    copyJson({ ...interrupt, deadline: interrupt.deadline && toHostTime(snapshot, interrupt.deadline) }),
  );
}
