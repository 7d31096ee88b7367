import { type CallOutcome, classifyByExamples, type Effect, type Input } from '@interlock/engine';
import { messageOf } from '../errors.ts';
import { toPlainJson } from '../plain-json.ts';
import { portOutcome } from '../ports.ts';
import { findConnection, findFunction, type Toolbox } from '../toolbox.ts';

type Untimed<Timed> = Timed extends unknown ? Omit<Timed, 'now'> : never;

/** An input for the engine, before it is given its time. */
export type Message = Untimed<Input>;

/** An effect that needs a reply. A call's `args` are the real ones here, secrets included. */
export type Task = Extract<Effect, { type: 'call' | 'model' | 'classify' }> & {
  /** For a call: whether the sandbox answers it. */
  sandboxed?: boolean;
  /** For a call: aborted once the run is ending, when one that still waits in a queue must not be sent. */
  ending?: AbortSignal;
};

/** Does a task, and gives the reply for the engine. Never rejects. */
export async function perform(task: Task, toolbox: Toolbox, signal: AbortSignal): Promise<Message> {
  const { id } = task;
  switch (task.type) {
    case 'call':
      return { type: 'called', id, outcome: await call(task, toolbox, signal), arrivedAt: Date.now() };
    case 'classify':
      return { type: 'classified', id, port: classifyByExamples(task).port };
    case 'model': {
      const message = 'No model is configured, so this specialist cannot run.';
      return { type: 'modelled', id, reply: { requests: 0, tokens: 0, port: 'failed', message } };
    }
  }
}

async function call(
  task: Extract<Task, { type: 'call' }>,
  toolbox: Toolbox,
  signal: AbortSignal,
): Promise<CallOutcome> {
  const toolFunction = findFunction(toolbox, task);
  if (!toolFunction) {
    const outcome = findConnection(toolbox, task)?.call(task, signal, task.ending);
    return outcome ?? { port: 'error', message: `The tool ${task.tool} cannot be reached.` };
  }

  try {
    const returned = await toolFunction(task.args, { key: task.key, signal });
    return portOutcome(returned) ?? resultOutcome(returned);
  } catch (thrown) {
    // `error` tells the graph that nothing happened. Of a write that throws halfway, nobody knows that.
    return portOutcome(thrown) ?? { port: task.effect === 'read' ? 'error' : 'timeout', message: messageOf(thrown) };
  }
}

function resultOutcome(returned: unknown): CallOutcome {
  try {
    return { port: 'ok', value: returned === undefined ? {} : toPlainJson(returned) };
  } catch (thrown) {
    return { port: 'ok', value: undefined, notJson: `is not JSON: ${messageOf(thrown)}` };
  }
}
