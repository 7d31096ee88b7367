import { setTimeout as sleep } from 'node:timers/promises';
import { createRuntime, type Runtime, RuntimeError } from '@interlock/runtime';
import { isFinal, type OpenInterrupt, type RunView } from '@interlock/shared';
import { openSandbox, type Sandbox } from '../sandbox/index.ts';
import { askAtTerminal } from './ask.ts';
import { CannotDo, EXIT, type ExitStatus, reasonOf } from './exit.ts';
import { compileFile } from './files.ts';
import { describeResult, narrate } from './narrate.ts';
import { complain, describeDiagnostics, paint, plain } from './output.ts';

const POLL_MS = 20;

interface RunOptions {
  input: string;
  data: string;
  json?: boolean;
}

/** The result goes to stdout. All that is said or asked on the way goes to stderr. */
export async function runCommand(file: string, { input, data, json }: RunOptions): Promise<ExitStatus> {
  const inputs = parseInput(input);
  const { value, plan, diagnostics } = await compileFile(file);
  if (!plan) {
    console.log(json ? JSON.stringify({ file, ok: false, diagnostics }) : describeDiagnostics(file, diagnostics));
    return EXIT.notWell;
  }

  const sandbox = await openSandbox(data).catch((error: unknown) => {
    throw new CannotDo(`Cannot open the sandbox bank in ${data}: ${reasonOf(error)}`);
  });
  const runtime = createRuntime({ connections: { bank: sandbox.connection } });
  try {
    // `load` refuses a graph with any other connection, so every run here is a sandbox run.
    const graph = await runtime.load(value, { mode: 'sandbox' });
    const showInbox = await watchInbox(sandbox);
    runtime.subscribe((event) => narrate(plan.graph, event));
    const run = await follow(runtime, await graph.run(inputs, { wait: false }), showInbox);
    await showInbox();
    console.log(json ? JSON.stringify(run) : describeResult(run));
    return run.status === 'succeeded' ? EXIT.well : EXIT.notWell;
  } catch (error) {
    throw error instanceof RuntimeError ? new CannotDo(error.message) : error;
  } finally {
    await runtime.close();
    await sandbox.close();
  }
}

function parseInput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new CannotDo(`--input is not JSON: ${reasonOf(error)}. Write it like '{"message": "Send ₹500 to Priya"}'.`);
  }
}

/** Gives a function that shows the messages that have come since it was last called. */
async function watchInbox(sandbox: Sandbox): Promise<() => Promise<void>> {
  let seen = (await sandbox.view()).messages.at(-1)?.id ?? 0;
  return async () => {
    for (const message of (await sandbox.view()).messages.filter(({ id }) => id > seen)) {
      console.error(`${paint('yellow', 'Sandbox inbox:')} ${plain(message.text)}`);
      seen = message.id;
    }
  };
}

/** Asks the run's questions until it ends, or waits with nobody to ask. Ctrl+C cancels it. */
async function follow(runtime: Runtime, started: RunView, showInbox: () => Promise<void>): Promise<RunView> {
  let run = started;
  process.once('SIGINT', () => void runtime.cancel(run.id, { wait: false }));
  while (!isFinal(run.status)) {
    const [interrupt] = run.interrupts;
    if (run.status === 'waiting' && interrupt) {
      if (!process.stdin.isTTY) break;
      await showInbox();
      if (!(await settle(runtime, run.id, interrupt))) break;
    } else {
      await sleep(POLL_MS);
    }
    run = (await runtime.get(run.id)) ?? run;
  }
  return run;
}

/** Puts one question to the user, and acts on what they do. False if they will give no more answers. */
async function settle(runtime: Runtime, runId: string, interrupt: OpenInterrupt): Promise<boolean> {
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
    if (!(error instanceof RuntimeError && ['invalid-answer', 'not-open'].includes(error.code))) throw error;
    complain(error.message);
    return true;
  } finally {
    unsubscribe();
  }
}
