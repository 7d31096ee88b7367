import type { PlayedTurn } from '@interlock/shared';
import {
  describeStatus,
  duration,
  explainEffects,
  type Graph,
  hasActed,
  type JsonObject,
  type OpenInterrupt,
  quorumWords,
  type RunEvent,
  type RunMode,
  type RunOutcome,
  type RunView,
  textOfSentence,
} from '@interlock/shared';
import { mark, paint, plain } from './output.ts';

export const CHECK_FIRST = 'Do not run it again before you have checked what took effect.';

/** Prints to stderr whether a run's calls are real or go to the sandbox. */
export function announce({ name }: Graph, mode: RunMode, usesSandbox: boolean): void {
  const live = `${paint('red', 'Live')}: its calls are real${usesSandbox ? ', except those to the sandbox bank' : ''}`;
  console.error(`${paint('bold', name)} · ${mode === 'sandbox' ? 'Sandbox: no real money moves' : live}`);
}

/** Prints to stderr what a run has just done. */
export function narrate(event: RunEvent): void {
  const step = (what: string, why?: string): void => console.error(paint('dim', `  ${what}${why ? `: ${why}` : ''}`));
  if (event.type === 'node.left') step(`${event.node} → ${event.port}`, event.message);
  else if (event.type === 'model.replied' && event.calls.length > 0) {
    step(`${event.node} asks for ${event.calls.map(({ tool }) => tool).join(', ')}`);
  } else if (event.type === 'call.denied') step(`${event.node} may not call ${event.tool}`, event.message);
  else if (event.type === 'call.started' && event.repeat)
    step(`${event.node} repeats an earlier call of ${event.tool}`);
  // This is printed before the call is made, so that its key is on record even if the process is killed.
  else if (event.type === 'call.started' && event.effect !== 'read')
    step(`${event.node} ${event.undoes ? 'is undone by' : 'calls'} ${event.tool} with the key ${event.key}`);
  else if (event.type === 'undo.failed') step(`${event.node} could not undo ${event.tool}`, event.message);
  else if (event.type === 'call.settled') step(`${event.node} confirms the call of ${event.tool} that was in doubt`);
  else if (event.type === 'interrupt.approved') step(`${event.node} has ${event.count} of ${event.quorum} approvals`);
  else if (event.type === 'delay.started') step(`${event.node} waits ${duration(event.until - event.at)}`);
  else if (event.type === 'delay.skipped') step(`${event.node} is skipped`, `the clock jumps ${duration(event.ms)}`);
  else if (event.type === 'receive.opened')
    step(`${event.node} waits for ${event.event} with the key ${plain(event.key)}`);
  else if (event.type === 'event.skipped') step(`${event.node} skips an event`, plain(event.message));
  else if (event.type === 'said') console.error(plain(event.text));
}

export function describeValues(values: JsonObject = {}): string[] {
  return Object.entries(values).map(
    ([name, value]) =>
      `  ${paint('dim', `${name}:`)} ${plain(typeof value === 'string' ? value : JSON.stringify(value))}`,
  );
}

/** Describes a run's effects, one sentence per line. Returns no lines if the run's status already says enough. */
export function describeActions(run: RunOutcome): string[] {
  const isWorthTelling = run.status === 'unknown' || hasActed(run.effects) || run.effects.some(({ undoes }) => undoes);
  if (run.status === 'succeeded' || !isWorthTelling) return [];
  return explainEffects(run).map((sentence) => {
    const reason = sentence.reason ? ` ${paint('dim', sentence.reason)}` : '';
    return `  ${plain(textOfSentence(sentence))}${reason}`;
  });
}

function describeSettlement({ status, settlement }: RunView): string[] {
  if (settlement) return [`  Settled by ${plain(settlement.by)}: ${settlement.outcome.replaceAll('_', ' ')}.`];
  return status === 'unknown' ? [`  ${paint('yellow', CHECK_FIRST)}`] : [];
}

export function describeResult(run: RunView): string {
  const { status, cause, reply, output, brokenRules, problem } = run;
  const succeeded = status === 'succeeded';
  const actions = describeActions(run);
  const why = actions.length === 0 && status !== 'blocked' && !succeeded && problem?.message;
  // If the run has a `cause`, its reply was written for another status and may deny what the run has done.
  const headline = cause || !reply ? '' : `: ${plain(reply)}`;
  return [
    `${mark(succeeded)} ${paint('bold', cause ? describeStatus(run).toLowerCase() : status)}${headline}`,
    ...actions,
    ...(cause && reply ? describeValues({ "the graph's reply": reply }) : []),
    ...describeValues(output),
    ...brokenRules.map((rule) => `  It would have broken the rule ${rule}.`),
    ...(why ? [`  At ${problem.node}: ${plain(why)}`] : []),
    ...describeSettlement(run),
  ].join('\n');
}

/** Lists what a person needs in order to play a model's turn. */
export function describeTurn(turn?: PlayedTurn): string[] {
  if (!turn) return [];
  const { instructions, tools, last } = turn;
  const names = tools.map(({ name, awaits }) => (awaits.length > 0 ? `${name} (locked)` : name));
  return describeValues({ instructions, tools: names.join(', ') || 'none', ...(last && { last }) });
}

export function describeQuorum(interrupt: Pick<OpenInterrupt, 'quorum' | 'approvals'>): string[] {
  const words = quorumWords(interrupt);
  return words === undefined ? [] : [paint('dim', `  ${plain(words)}`)];
}
