import {
  bareCopy,
  type CallEffect,
  type CallOutcome,
  classifyByExamples,
  type Effect,
  type ModelEffect,
  type ModelReply,
  revealArgs,
  type StandInCall,
  type UntimedInput,
} from '@interlock/engine';
import { inDoubt } from '../connections/adapter.ts';
import { type TaskControl, WITHDRAWN } from '../connections/task-control.ts';
import { portOutcome, type ToolFunction } from '../connections/tool-function.ts';
import { findConnection, findFunction, type Toolbox } from '../connections/toolbox.ts';
import { messageOf } from '../errors.ts';
import { classifyByModel } from '../models/classifier.ts';
import { askSpecialist } from '../models/specialist.ts';
import type { Models } from '../models/types.ts';
import { toPlainJson } from '../runs/plain-json.ts';
import type { ExecutorContext } from './executor.ts';
import type { LoadedRun } from './load.ts';
import { LazyContext } from './tool-context.ts';

/** An effect that needs a reply. A call's secret arguments are masked until `prepareTask` fills them in. */
export type Task = Extract<Effect, { type: 'call' | 'model' | 'classify' }> & {
  /** True for a call that the sandbox answers. */
  sandboxed?: boolean;
  /** Set for a call that a stand-in answers, unless the sandbox has its operation. */
  standIn?: StandInCall;
};

/** Shows a model's reply to those who watch its run, as it comes. */
export type Relay = (
  effect: ModelEffect,
  ask: (show: (text: string) => void) => Promise<ModelReply>,
) => Promise<ModelReply>;

/** Gives a call its secret arguments, and sends it to the sandbox if the run has that connection there. */
export function prepareTask(task: Task, run: Pick<LoadedRun, 'secrets' | 'header'>): Task {
  if (task.type !== 'call') return task;
  const prepared = { ...task };
  prepared.args = revealArgs(run, task);
  if (run.header.sandboxed.includes(task.connection)) prepared.sandboxed = true;
  return prepared;
}

/** Performs a task, and returns its reply as an input for the engine. It never rejects. */
export function perform(
  task: Task,
  { toolbox, models }: ExecutorContext,
  control: TaskControl,
  relay: Relay,
): Promise<UntimedInput> {
  return task.type === 'call' ? call(task, toolbox, control) : ask(task, models, control, relay);
}

async function ask(
  task: Exclude<Task, { type: 'call' }>,
  models: Models,
  control: TaskControl,
  relay: Relay,
): Promise<UntimedInput> {
  const { id } = task;
  if (task.type === 'model') {
    const reply = await relay(task, (show) => askSpecialist(models, task, control.signal, show));
    return { type: 'modelled', id, reply };
  }
  if (task.model === undefined) return { type: 'classified', id, port: classifyByExamples(task).port };
  return { type: 'classified', id, ...(await classifyByModel(models, task.model, task, control.signal)) };
}

async function call(
  task: Extract<Task, { type: 'call' }>,
  toolbox: Toolbox,
  control: TaskControl,
): Promise<UntimedInput> {
  const toolFunction = findFunction(toolbox, task) ?? (task.standIn && toolbox.standIn?.(task, task.standIn));
  let outcome: CallOutcome | undefined;
  if (!toolFunction) outcome = await findConnection(toolbox, task)?.call(task, control);
  else if (control.recordSending && !(await control.recordSending())) outcome = WITHDRAWN;
  else outcome = await control.timed(task, () => callFunction(toolFunction, task, control));
  outcome ??= { port: 'error', message: `The tool ${task.tool} cannot be reached.` };
  return { type: 'called', id: task.id, outcome, arrivedAt: Date.now() };
}

async function callFunction(toolFunction: ToolFunction, task: CallEffect, control: TaskControl): Promise<CallOutcome> {
  try {
    return outcomeOf(await toolFunction(task.args, new LazyContext(task.key, control)));
  } catch (thrown) {
    // `error` tells the graph that nothing happened, which nobody can know of a write that threw halfway.
    return portOutcome(thrown) ?? inDoubt(task, messageOf(thrown));
  }
}

function outcomeOf(returned: unknown = {}): CallOutcome {
  const byPort = portOutcome(returned);
  if (byPort) return byPort;
  try {
    const bare = bareCopy(returned);
    return bare === undefined ? { port: 'ok', value: toPlainJson(returned) } : { port: 'ok', value: bare, owned: true };
  } catch (thrown) {
    return { port: 'ok', value: undefined, notJson: `is not JSON: ${messageOf(thrown)}` };
  }
}
