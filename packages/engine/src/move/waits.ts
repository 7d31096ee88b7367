// Brings what a scope waits for into line with its node in the new version.
import { duration } from '@interlock/shared';
import { lengthOfDelay } from '../kinds/delay.ts';
import type { CompiledNode } from '../kinds/index.ts';
import { needsPeople } from '../plan/approvers.ts';
import { behaviourAt } from '../run/behaviour.ts';
import { closeQuestion } from '../run/questions.ts';
import { valueOrFail } from '../run/rules/evaluate.ts';
import { enforceArrivalRules } from '../run/rules/rules.ts';
import { emit, type Visit } from '../run/state/context.ts';
import { wakeAfter } from '../run/state/pending.ts';
import type { Delay, Pending, Question, Receive } from '../run/state/snapshot.ts';
import { canonicalJson } from '../values/hash.ts';
import { asOf, type MoveContext, type Place, titleOf } from './context.ts';
import { meaningOfNode, sourceOf } from './meaning.ts';

/** When a wait began. An earlier move may have announced it again, so this goes by its first event. */
function startOf({ past, snapshot }: MoveContext, { id }: Pending): number {
  const isStart = (event: (typeof past)[number]): boolean =>
    (event.type === 'delay.started' || event.type === 'receive.opened') && event.id === id;
  return past.find(isStart)?.at ?? snapshot.now;
}

function endAt(at: Visit, pending: Pending, time: number): string {
  const left = Math.max(time - at.snapshot.now, 0);
  wakeAfter(at, pending, left);
  return left === 0 ? 'at once' : `in ${duration(Math.ceil(left / 1000) * 1000)}`;
}

function moveQuestion({ changes }: MoveContext, { before, after }: Place, question: Question): void {
  const askedAs = ({ plan, graph, node }: Visit): string =>
    canonicalJson([
      sourceOf(node),
      meaningOfNode(plan, graph, node),
      (node as CompiledNode<'interrupt'>).spec.answers,
      graph.watchedNodes.has(node.id),
      needsPeople(graph, node),
    ]);
  if (askedAs(before) === askedAs(after)) return;
  closeQuestion(after, question);
  behaviourAt(after).enter(after);
  const lapse = question.interrupt.approvals?.length ? ' The approvals that it has so far lapse.' : '';
  changes.add(`${titleOf(after.graph, after.node)} has changed, so its question is asked anew.${lapse}`);
}

function moveDelay(context: MoveContext, { before, after }: Place, delay: Delay): void {
  if (sourceOf(before.node) === sourceOf(after.node)) return;
  const start = startOf(context, delay);
  const until = start + asOf(after, start, () => lengthOfDelay(after, (after.node as CompiledNode<'delay'>).spec));
  if (until === delay.until) return;
  const change = until < delay.until ? 'shorter' : 'longer';
  delay.until = Math.max(until, after.snapshot.now);
  emit(after, { type: 'delay.started', id: delay.id, until: delay.until });
  context.changes.add(`${titleOf(after.graph, after.node)} is ${change}, and now ends ${endAt(after, delay, until)}.`);
}

function moveReceive(context: MoveContext, { before, after }: Place, receive: Receive): void {
  const { source, spec } = after.node as CompiledNode<'receive'>;
  const { id, event, key } = receive;
  const [title, start] = [titleOf(after.graph, after.node), startOf(context, receive)];
  const hasSameKey =
    source.key === (before.node as CompiledNode<'receive'>).source.key ||
    asOf(after, start, () => valueOrFail(after, spec.key)) === key;
  // Whoever is to send the event has been told this name and key.
  if (source.event !== event || !hasSameKey) context.obstacles.add(`${title} now waits for another event or key.`);
  if (spec.isSecret) receive.secret = true;
  const { schema } = (before.node as CompiledNode<'receive'>).spec;
  if (receive.skippedTo !== undefined && canonicalJson(schema) !== canonicalJson(spec.schema)) {
    receive.skippedTo = undefined;
    context.changes.add(`${title} has another schema for its event, and looks again at those that it skipped.`);
  }
  const deadline = start + source.timeoutMs;
  if (deadline === receive.deadline) return;
  receive.deadline = Math.max(deadline, after.snapshot.now);
  emit(after, { type: 'receive.opened', id, event, key, deadline: receive.deadline });
  context.changes.add(`${title} has another timeout, and now expires ${endAt(after, receive, deadline)}.`);
}

/** Checks the rules that the new version has added at the node, which the run has entered already. */
function checkNewRules({ before, after }: Place): void {
  const conditionsOf = ({ when, require }: Visit['node']['rules'][number]): string =>
    `${when?.source}\n${require.source}`;
  const checked = before.node.rules.map(conditionsOf);
  const rules = after.node.rules.filter((rule) => !checked.includes(conditionsOf(rule)));
  enforceArrivalRules({ ...after, node: { ...after.node, rules } });
}

/** Throws `Halt` if the run would end here under the new version. */
export function moveWait(context: MoveContext, place: Place): void {
  const { scope, snapshot } = place.after;
  if (scope.result) return;
  checkNewRules(place);
  // A specialist asks its own questions, and has been found unchanged.
  const pending = scope.agent ? undefined : snapshot.pending[scope.pending ?? ''];
  if (pending?.type === 'question') moveQuestion(context, place, pending);
  else if (pending?.type === 'delay') moveDelay(context, place, pending);
  else if (pending?.type === 'receive') moveReceive(context, place, pending);
}
