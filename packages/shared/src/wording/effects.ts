// Says what a run did to other systems, and why it stopped. The editor, the command line, chat and MCP all use these words.

import type { RunView } from '../api/resources.ts';
import type { GraphDocument } from '../document/graph.ts';
import { locate } from '../document/locate.ts';
import { kindOf } from '../kinds/index.ts';
import { type Action, type ActionState, actionsOf } from '../runs/effects.ts';
import type { RunEffect } from '../runs/result.ts';
import type { Json } from '../schemas/json.ts';
import { sentenceCase } from './sentence-case.ts';
import { CAUSES } from './status.ts';
import { quoted, titleOfTool } from './titles.ts';

/** At most this many actions of one group are listed, and the rest are counted. */
const MOST_LISTED = 5;
const MOST_ARGUMENTS = 8;
const LONGEST_VALUE = 80;

/** A sentence in three parts of plain text. The middle one, `name`, names a step, for a page to emphasise. */
export interface EffectSentence {
  /** The state of the action that the sentence describes, or `stop` if it says why the run ended. */
  kind: ActionState | 'stop';
  before: string;
  name: string;
  after: string;
  /** What a backend or the engine said. It is for an operator, and is not shown to the user of a chat. */
  reason?: string;
}

export type RunOutcome = Pick<RunView, 'status' | 'cause' | 'effects' | 'problem' | 'partial' | 'end' | 'path'>;

/** Matches text that is safe to show bare. Other text is quoted, so that it cannot pass for part of a sentence. */
const SIMPLE_TEXT = /^[\p{L}\p{M}\p{N}*@_+/-]+(?:[ .][\p{L}\p{M}\p{N}*@_+/-]+){0,3}$/u;
/** Characters that JSON leaves as they are, although they break a line or reorder the text around them. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function describeValue(value: Json): string {
  const isSimple = typeof value === 'string' && value.length <= LONGEST_VALUE && SIMPLE_TEXT.test(value);
  if (isSimple) return value;
  const json = JSON.stringify(value);
  const shown = json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE).replace(/\p{Surrogate}$/u, '')}…` : json;
  const closed = shown !== json && typeof value === 'string' ? `${shown}"` : shown;
  return closed.replace(STEERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Describes arguments, as in `amount 500, beneficiary Priya`. */
function describeArguments({ args, amounts }: RunEffect): string {
  const entries = Object.entries(args);
  const shown = entries.slice(0, MOST_ARGUMENTS).map(([name, value]) => {
    const amount = amounts?.[name];
    return `${describeValue(name)} ${typeof amount === 'string' ? amount : describeValue(amount ?? value)}`;
  });
  return [...shown, ...(entries.length > MOST_ARGUMENTS ? ['…'] : [])].join(', ');
}

const count = (amount: number): string => amount.toLocaleString('en');

const VERBS: Record<ActionState, string> = {
  done: 'was done',
  'in-doubt': 'may or may not have been done',
  held: 'was held back',
  pending: 'is under way',
  'not-done': 'was not done',
  undoing: 'is being undone',
  undone: 'was done and later undone',
  'undo-in-doubt': 'was done, and may or may not have been undone',
  'not-undone': 'was done, and could not be undone',
};

/**
 * Names a call by its tool node's label, or else by its tool. The label is looked up in the document if the call has
 * none, as in the runs that the first release stored.
 */
function nameOfCall({ label, node, tool }: RunEffect, document?: GraphDocument): string {
  const caller = document && locate(document, node)?.node;
  return label?.trim() || (caller && kindOf(caller).calls === 'tool' && caller.label?.trim()) || sentenceCase(tool);
}

/** The actions that one node took with one tool, and that are in one state. */
type Group = [Action, ...Action[]];

function grouped(actions: Action[]): Group[] {
  const groups = new Map<string, Group>();
  for (const action of actions) {
    const id = `${action.call.node} ${action.call.tool} ${action.state}`;
    const group = groups.get(id);
    if (group) group.push(action);
    else groups.set(id, [action]);
  }
  return [...groups.values()];
}

function describeGroup(group: Group, document?: GraphDocument): EffectSentence {
  const [{ call, state, message }] = group;
  // A large batch that was done is only counted, so that the exceptions stand out.
  const listed =
    (state === 'done' || state === 'undone') && group.length > MOST_LISTED ? [] : group.slice(0, MOST_LISTED);
  const details = listed.map((action) => describeArguments(action.call)).filter(Boolean);
  if (details.length > 0 && group.length > listed.length)
    details.push(`and ${count(group.length - listed.length)} more`);
  const times = state === 'done' ? ` ${count(group.length)} times` : ` in ${count(group.length)} cases`;
  const after = [
    ` ${VERBS[state]}`,
    group.length > 1 ? times : '',
    details.length > 0 ? ` (${details.join('; ')})` : '',
    state === 'held' ? ', since it may be a retry or a new request.' : '.',
  ].join('');
  // The sentence has named the step, so the engine's message need not. A run of an earlier release has the tool's name.
  const subject = new RegExp(`^(?:${quoted(titleOfTool(call.tool))}|"${call.tool}") `);
  const reason = state === 'done' || state === 'held' ? undefined : message?.replace(subject, 'It ');
  return { kind: state, before: '', name: nameOfCall(call, document), after, reason };
}

/** The words for what became of a step, by the `code` of its problem. Any other code reads "failed". */
const SETBACKS = new Map([
  ['refused', 'was refused'],
  ['rejected', 'was rejected'],
  ['expired', 'got no answer in time'],
  ['exhausted', 'reached its limit'],
  ['empty', 'found nothing'],
  ['no_result', 'found nothing'],
  ['unsure', 'was unsure'],
]);

/** Whether the problem came before the run's last call. A run keeps its latest problem even after recovering. */
function isOldProblem({ end, path, effects }: RunOutcome, node: string): boolean {
  if (end === undefined) return false;
  const nodesLeft = path.map((exit) => exit.slice(0, exit.indexOf('.')));
  return nodesLeft.lastIndexOf(node) < nodesLeft.lastIndexOf(effects.findLast(({ undoes }) => !undoes)?.node ?? '');
}

function describeStop(run: RunOutcome, groups: Group[], document?: GraphDocument): EffectSentence | undefined {
  const { problem } = run;
  const status = run.cause ?? run.status;
  if (status === 'running' || status === 'waiting' || status === 'succeeded' || status === 'unknown') return undefined;
  const ofTheRun: EffectSentence = { kind: 'stop', before: `Then the run ${CAUSES[status]}.`, name: '', after: '' };
  if (status === 'cancelled' || !problem) return ofTheRun;

  const reason = problem.message || undefined;
  const label = document && locate(document, problem.node)?.node.label?.trim();
  const name = label || sentenceCase(problem.node.split('/').at(-1) ?? '');
  if (status === 'blocked')
    return { kind: 'stop', before: 'Then a rule stopped the run at ', name, after: '.', reason };
  if (isOldProblem(run, problem.node)) return ofTheRun;
  // "Pay was done. Then Pay failed" would read as if the payment had failed, so a step that has acted is not named.
  const isAtProblem = ({ node }: RunEffect): boolean => node === problem.node || node.startsWith(`${problem.node}/`);
  const there = groups.filter(([{ call }]) => isAtProblem(call));
  const isMentioned = there.some(([{ message }]) => message === reason);
  const isJoin = problem.code === 'partial' || problem.code === 'unknown';
  if (there.length > 0 || isJoin || status === 'exhausted')
    return { ...ofTheRun, reason: isMentioned || isJoin ? undefined : reason };
  return { kind: 'stop', before: 'Then ', name, after: ` ${SETBACKS.get(problem.code) ?? 'failed'}.`, reason };
}

/**
 * Explains what a run did, may have done and did not do, and why it stopped. A repeat and its first call count as one
 * action. With `document`, steps are named by their labels.
 */
export function explainEffects(run: RunOutcome, document?: GraphDocument): EffectSentence[] {
  if (run.partial)
    return [{ kind: 'in-doubt', before: 'The record of what it did cannot be shown.', name: '', after: '' }];
  const actions = actionsOf(run.effects);
  if (actions.length === 0) return [];
  // If the last action is a plain write whose failure stopped the run, it is mentioned once, as "Then Notify failed."
  const last = actions.at(-1);
  const isStop = run.cause === 'failed' && last?.call.effect === 'write' && last.call.node === run.problem?.node;
  const groups = grouped(isStop && last.state === 'not-done' ? actions.slice(0, -1) : actions);
  const sentences = groups.map((group) => describeGroup(group, document));
  const stop = describeStop(run, groups, document);
  return stop ? [...sentences, stop] : sentences;
}

export const textOfSentence = ({ before, name, after }: EffectSentence): string => before + name + after;

/**
 * Says in words what a run did to other systems, and why it stopped. With `document`, steps are named by their labels.
 * The text is empty if the run made only reads.
 *
 * @example
 * if (run.status === 'unknown') console.log(describeEffects(run));
 * // Execute transfer was done (amount 500, beneficiary Priya). Then Notify failed.
 */
export function describeEffects(run: RunOutcome, document?: GraphDocument): string {
  return explainEffects(run, document).map(textOfSentence).join(' ');
}
