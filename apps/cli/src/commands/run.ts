import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseExactJson, toHostTime, toolsOf } from '@interlock/engine';
import { createMemoryStore, createRuntime, type Runtime, RuntimeError } from '@interlock/runtime';
import { type IncomingEvent, isFinal, type OpenInterrupt, type RunView } from '@interlock/shared';
import { keepOrigin, openParkedRuns, park } from '../clients/parked.ts';
import { restrictToRun } from '../clients/store.ts';
import { configFrom } from '../support/config.ts';
import { compileFile } from '../support/files.ts';
import { sandboxIn, watchInbox } from '../support/sandbox.ts';
import { cancelOnSignals } from '../support/signals.ts';
import { askAtTerminal } from '../terminal/ask.ts';
import { reportRun } from '../terminal/describe-run.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';
import { announce, narrate } from '../terminal/narrate.ts';
import { describeDiagnostics, printError } from '../terminal/output.ts';

const POLL_MS = 20;
/** The command stays this long for a delay to end or an event to come. A run that waits longer is parked. */
const LONGEST_STAY_MS = 60_000;

interface RunOptions {
  input: string;
  data: string;
  config?: string;
  onBehalfOf?: string;
  json?: boolean;
  skipDelays?: boolean;
}

/** Prints the result to stdout. Progress and questions go to stderr. */
export async function runCommand(file: string, options: RunOptions): Promise<ExitStatus> {
  const { input, data, json } = options;
  const { config, file: configFile } = await configFrom(options.config);
  const inputs = parseInput(input);
  const { value, plan, diagnostics } = await compileFile(file);
  if (!plan) {
    console.log(json ? JSON.stringify({ file, ok: false, diagnostics }) : describeDiagnostics(file, diagnostics));
    return EXIT.failed;
  }

  const usesSandbox = !config?.connections.bank && toolsOf(plan).some(({ tool }) => tool.connection === 'bank');
  const sandbox = usesSandbox ? await sandboxIn(data) : undefined;
  // A limit over all runs would mean nothing in a store that goes with this process.
  const isLive = toolsOf(plan).some(({ tool }) => config?.connections[tool.connection]);
  const isKept = isLive && [...plan.quotas.values()].some(({ windowMs }) => windowMs !== undefined);
  let runId: string | undefined;
  const store = isKept ? restrictToRun(await openParkedRuns(data), () => runId) : createMemoryStore();
  const origin = { document: value, config: configFile && resolve(configFile) };
  const runtime = createRuntime({ store, config, sandbox: sandbox ? { bank: sandbox.connection } : {} });
  const sent: IncomingEvent[] = [];
  sandbox?.sendTo({
    send(event) {
      sent.push(event);
      return runtime.send(event);
    },
  });
  try {
    const graph = await runtime.load(value);
    if (options.skipDelays && graph.mode !== 'sandbox')
      throw new CommandError('--skip-delays is only for the sandbox, and this run would be live. It was not started.');
    const showInbox = await watchInbox(sandbox);
    runtime.subscribe((event) =>
      event.type === 'run.started' ? announce(plan.graph, graph.mode, usesSandbox) : narrate(event),
    );
    const report = (run: RunView): ExitStatus => reportRun(run, ['--data', data], json);
    const started = await graph.run(inputs, { wait: false, onBehalfOf: options.onBehalfOf });
    runId = started.id;
    const releaseSignals = cancelOnSignals(runtime, started.id, report);
    if (isKept) await keepOrigin(data, runId, origin);
    const followed = await follow(runtime, started, showInbox, options.skipDelays);
    // Closing the runtime stops its deadlines, so the run that is parked is the same as the one that is printed.
    await runtime.close();
    const run = (await runtime.get(followed.id)) ?? followed;
    await showInbox();
    releaseSignals();
    if (!isKept && !isFinal(run.status)) await park(data, store, run.id, origin, sent);
    return report(run);
  } catch (error) {
    throw error instanceof RuntimeError ? new CommandError(error.message) : error;
  } finally {
    await runtime.close();
    await store.close();
    await sandbox?.close();
  }
}

function parseInput(text: string): unknown {
  try {
    return parseExactJson(text);
  } catch (error) {
    throw new CommandError(
      `--input is not JSON: ${reasonOf(error)}. Write it like '{"message": "Send ₹500 to Priya"}'.`,
    );
  }
}

/** Asks the run's questions until it ends, or until it waits and there is no terminal to ask at. */
async function follow(
  runtime: Runtime,
  started: RunView,
  showInbox: () => Promise<void>,
  skipsDelays?: boolean,
): Promise<RunView> {
  let run = started;
  while (!isFinal(run.status)) {
    const [interrupt] = run.interrupts;
    if (run.status === 'waiting' && skipsDelays && run.waitsFor?.some(({ type }) => type === 'delay')) {
      await runtime.skipDelay(run.id, { wait: false }).catch((error: unknown) => {
        // The delay may have ended by itself meanwhile.
        if (!(error instanceof RuntimeError && error.code === 'not-open')) throw error;
      });
    } else if (run.status === 'waiting' && interrupt) {
      if (!process.stdin.isTTY) break;
      await showInbox();
      if (!(await askAndAnswer(runtime, run.id, interrupt))) break;
    } else {
      if (run.status === 'waiting' && !isWorthStayingFor(run)) break;
      await sleep(POLL_MS);
    }
    run = (await runtime.get(run.id)) ?? run;
  }
  return run;
}

function isWorthStayingFor(run: RunView): boolean {
  const leaveAt = toHostTime(run, run.startedAt + run.elapsedMs) + LONGEST_STAY_MS;
  return (run.waitsFor ?? []).some(
    (wait) => (wait.type === 'delay' ? wait.until : (wait.deadline ?? Infinity)) <= leaveAt,
  );
}

/** Asks one question, and answers or cancels the run. Returns false if the user's input has ended, or they may not answer. */
async function askAndAnswer(runtime: Runtime, runId: string, interrupt: OpenInterrupt): Promise<boolean> {
  const expiry = new AbortController();
  const unsubscribe = runtime.subscribe((event) => {
    if (event.type === 'interrupt.closed' && event.id === interrupt.id) expiry.abort();
  });
  try {
    const answer = await askAtTerminal(interrupt, expiry.signal);
    if (answer === 'cancel') await runtime.cancel(runId, { wait: false });
    else if (answer) await runtime.answer(runId, interrupt.id, answer, { wait: false });
    return answer !== undefined || expiry.signal.aborted;
  } catch (error) {
    if (!(error instanceof RuntimeError && ['invalid-answer', 'not-open', 'not-allowed'].includes(error.code)))
      throw error;
    printError(error.message);
    return error.code !== 'not-allowed';
  } finally {
    unsubscribe();
  }
}
