import { DomainError, hasCode } from '@interlock/api/platform/errors';
import { RuntimeError } from '@interlock/runtime';
import type { RunView } from '@interlock/shared';
import type { InterruptAnswer, RunClient, WithClient } from '../clients/client.ts';
import { HttpError } from '../clients/http.ts';
import { type SourceOptions, sourcesIn } from '../clients/sources.ts';
import { describeLocation, locationOf } from '../support/location.ts';
import { readValue } from '../support/value-option.ts';
import { askAtTerminal } from '../terminal/ask.ts';
import { describeHeader, reportRun } from '../terminal/describe-run.ts';
import { CommandError, type ExitStatus } from '../terminal/exit.ts';
import { printError } from '../terminal/output.ts';

interface AnswerOptions extends SourceOptions {
  value?: string;
  message?: string;
  asPerson?: number;
  json?: boolean;
}

/** An answer names its interrupt, so that a command that is repeated cannot approve the run's next question. */
export async function answerCommand(
  runId: string,
  interruptId: string | undefined,
  port: string | undefined,
  options: AnswerOptions,
): Promise<ExitStatus> {
  const reply = await replyFrom(interruptId, port, options);
  const [source] = await sourcesIn(options, runId);
  const header = await source?.withClient((client) => headerOf(client, runId));
  if (!source || !header) {
    throw new CommandError(
      `There is no run ${JSON.stringify(runId)} in ${options.url ?? describeLocation(locationOf(options.data))}.`,
    );
  }
  const { withClient, flags } = source;
  console.error(header);
  try {
    const run = await withClient((client) => client.resume(runId, reply));
    return reportRun(
      !reply && process.stdin.isTTY ? await answerAtTerminal(withClient, run) : run,
      flags,
      options.json,
    );
  } catch (error) {
    throw error instanceof RuntimeError || error instanceof DomainError ? new CommandError(error.message) : error;
  }
}

async function headerOf(client: RunClient, runId: string): Promise<string | undefined> {
  const run = await client.get(runId);
  return run && describeHeader(run, await client.nameOf(run));
}

async function replyFrom(
  interruptId: string | undefined,
  port: string | undefined,
  { value, message, asPerson }: AnswerOptions,
): Promise<InterruptAnswer | undefined> {
  if (interruptId !== undefined && port !== undefined) {
    return { interruptId, answer: { port, value: await readValue(value), message }, asPerson };
  }
  if ((interruptId ?? value ?? message ?? asPerson) === undefined) return undefined;
  throw new CommandError('An answer needs its interrupt and its port, as in: interlock answer RUN i4 approved.');
}

/** Asks the run's questions until it ends. Ctrl+C leaves the run waiting, because it may be someone else's. */
async function answerAtTerminal(withClient: WithClient, run: RunView): Promise<RunView> {
  const [interrupt] = run.interrupts;
  const answer = interrupt && (await askAtTerminal(interrupt, new AbortController().signal));
  if (!interrupt || !answer || answer === 'cancel') return run;
  const next = await withClient((client) => client.resume(run.id, { interruptId: interrupt.id, answer })).catch(
    (error: Error) => {
      const isInvalid = hasCode(error, 'invalid-answer') || (error instanceof HttpError && error.status === 422);
      if (!isInvalid) throw error;
      printError(error.message);
      return run;
    },
  );
  return answerAtTerminal(withClient, next);
}
