import { describeEffects, type GraphDocument, type HandledRun, hasActed, type RunView } from '@interlock/shared';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { plainField } from '../chat/questions.ts';
import { closingWords } from '../chat/unknown-run.ts';

/** A longer list of effects would fill a model's context. `effectsInWords` still covers all of them. */
const MAX_EFFECTS = 20;

function nextStep({ status, effects, settlement, setAside, interrupts }: RunView): string | undefined {
  if (setAside) return 'It is set aside until an operator retries or cancels it. Do not start it again.';
  if (status === 'running') return 'It is still running. Do not start it again: call get_run after handle.pollMs.';
  if (status === 'waiting' && interrupts.length === 0)
    return 'It waits for what is in waitsFor, and then goes on by itself. Do not start it again: call get_run later.';
  if (status === 'waiting')
    return 'Answer a question with takesReply by reply_to_run. Any other is for a person, elsewhere: call get_run after handle.pollMs.';
  if (settlement) return 'A person has checked this run. Tell the user what reply says.';
  if (status === 'unknown')
    return 'It has changed something, or may have. Do not start it again: a person has to check. Tell the user what reply says.';
  if (status !== 'succeeded' && hasActed(effects))
    return 'It has made an irreversible call, although it did not succeed. Do not start it again: see effectsInWords.';
  return undefined;
}

/** Sums up a run for a model. The run's state and path are left out, and `GET /api/runs/:id` has them. */
export function resultOf(run: HandledRun, document: GraphDocument): CallToolResult {
  const { id: runId, status, cause, mode, version, said, output, problem, usage, budget, elapsedMs, handle } = run;
  const questions = run.interrupts.map((open) => ({
    id: open.id,
    question: open.role === undefined ? open.question : undefined,
    role: open.role,
    deadline: open.deadline,
    takesReply: plainField(document, open) !== undefined,
  }));
  const reply = status === 'unknown' ? closingWords(run, document).join(' ') : run.reply;
  const acts = {
    effectsInWords: describeEffects(run, document) || undefined,
    effects: run.effects.slice(0, MAX_EFFECTS),
    moreEffects: run.effects.length > MAX_EFFECTS ? run.effects.length - MAX_EFFECTS : undefined,
  };
  const { setAside, standIns } = run;
  const waits = run.waitsFor?.filter(({ type }) => type !== 'question').slice(0, MAX_EFFECTS);
  const waitsFor = waits?.length ? waits : undefined;
  const outcome = { runId, status, cause, mode, version, said, reply, output, problem, questions, next: nextStep(run) };
  const text = JSON.stringify({ ...outcome, waitsFor, standIns, setAside, ...acts, usage, budget, elapsedMs, handle });
  // An MCP host may retry a failed call, so a run that has made an irreversible call is never reported as an error.
  const isError = (status === 'failed' || status === 'blocked') && !hasActed(run.effects);
  return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text), isError };
}
