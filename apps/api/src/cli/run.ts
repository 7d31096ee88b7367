import { setTimeout as sleep } from 'node:timers/promises';
import { toolsOf } from '@interlock/engine';
import { createRuntime, type Runtime, RuntimeError } from '@interlock/runtime';
import { isFinal, type OpenInterrupt, type RunView } from '@interlock/shared';
import { openSandbox, type Sandbox } from '../sandbox/index.ts';
import { askAtTerminal } from './ask.ts';
import { configFrom } from './config.ts';
import { CannotDo, EXIT, type ExitStatus, reasonOf } from './exit.ts';
import { compileFile } from './files.ts';
import { announce, describeResult, narrate } from './narrate.ts';
import { complain, describeDiagnostics, paint, plain } from './output.ts';

const POLL_MS = 20;

interface RunOptions {
  input: string;
  data: string;
  config?: string;
  json?: boolean;
}

/** The result goes to stdout. All that is said or asked on the way goes to stderr. */
export async function runCommand(file: string, options: RunOptions): Promise<ExitStatus> {
  const { input, data, json } = options;
  const { config } = await configFrom(options.config);
  const inputs = parseInput(input);
  const { value, plan, diagnostics } = await compileFile(file);
  if (!plan) {
    console.log(json ? JSON.stringify({ file, ok: false, diagnostics }) : describeDiagnostics(file, diagnostics));
    return EXIT.notWell;
  }

  const usesSandbox = !config?.connections.bank && toolsOf(plan).some(({ tool }) => tool.connection === 'bank');
  const sandbox = usesSandbox ? await sandboxIn(data) : undefined;
  const runtime = createRuntime({ config, sandbox: sandbox ? { bank: sandbox.connection } : {} });
  try {
    const graph = await runtime.load(value);
    const showInbox = await watchInbox(sandbox);
    runtime.subscribe((event) =>
      event.type === 'run.started' ? announce(plan.graph, graph.mode, usesSandbox) : narrate(event),
    );
    const run = await follow(runtime, await graph.run(inputs, { wait: false }), showInbox);
    await showInbox();
    console.log(json ? JSON.stringify(run) : describeResult(run));
    return run.status === 'succeeded' ? EXIT.well : EXIT.notWell;
  } catch (error) {
    throw error instanceof RuntimeError ? new CannotDo(error.message) : error;
  } finally {
    await runtime.close();
    await sandbox?.close();
  }
}

function sandboxIn(data: string): Promise<Sandbox> {
  return openSandbox(data).catch((error: unknown) => {
    throw new CannotDo(`Cannot open the sandbox bank in ${data}: ${reasonOf(error)}`);
  });
}

function parseInput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new CannotDo(`--input is not JSON: ${reasonOf(error)}. Write it like '{"message": "Send ₹500 to Priya"}'.`);
  }
}

/** Gives a function that shows the messages that have come since it was last called. */
async function watchInbox(sandbox?: Sandbox): Promise<() => Promise<void>> {
  if (!sandbox) return async () => undefined;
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
