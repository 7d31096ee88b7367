import {
  type CallOutcome,
  classifyByExamples,
  type Effect,
  type ModelEffect,
  type ModelReply,
  type UntimedInput,
} from '@interlock/engine';
import { messageOf } from '../errors.ts';
import { classifyByModel } from '../models/classifier.ts';
import { createModels } from '../models/index.ts';
import { askSpecialist } from '../models/specialist.ts';
import { toPlainJson } from '../plain-json.ts';
import { portOutcome } from '../ports.ts';
import { findConnection, findFunction, type Toolbox } from '../toolbox.ts';
import { contextOf } from './tool-context.ts';

export type Message = UntimedInput;

/** An effect that needs a reply. A call's `args` are the real ones here, secrets included. */
export type Task = Extract<Effect, { type: 'call' | 'model' | 'classify' }> & {
  /** For a call: whether the sandbox answers it. */
  sandboxed?: boolean;
};

/** A signal costs as much as a step and few functions look at theirs, so each is made only when it is asked for. */
export interface Signals {
  /** Aborted once the run no longer waits for this task. */
  own: Pick<AbortController, 'signal'>;
  /** Aborted once the run is ending, when a call that still waits in a queue must not be sent. */
  ending?(): AbortSignal;
}

/** Shows a model's reply to those who watch its run, as it comes. */
export type Relay = (
  effect: ModelEffect,
  ask: (show: (text: string) => void) => Promise<ModelReply>,
) => Promise<ModelReply>;

const NO_MODELS = createModels();

/** Does a task, and gives the reply for the engine. Never rejects. */
export async function perform(task: Task, toolbox: Toolbox, signals: Signals, relay: Relay): Promise<Message> {
  const { id } = task;
  const { models = NO_MODELS } = toolbox;
  switch (task.type) {
    case 'call':
      return { type: 'called', id, outcome: await call(task, toolbox, signals), arrivedAt: Date.now() };
    case 'classify':
      if (task.model === undefined) return { type: 'classified', id, port: classifyByExamples(task).port };
      return { type: 'classified', id, ...(await classifyByModel(models, task.model, task, signals.own.signal)) };
    case 'model':
      return {
        type: 'modelled',
        id,
        reply: await relay(task, (show) => askSpecialist(models, task, signals.own.signal, show)),
      };
  }
}

async function call(
  task: Extract<Task, { type: 'call' }>,
  toolbox: Toolbox,
  { own, ending }: Signals,
): Promise<CallOutcome> {
  const toolFunction = findFunction(toolbox, task);
  if (!toolFunction) {
    const outcome = findConnection(toolbox, task)?.call(task, own.signal, ending?.());
    return outcome ?? { port: 'error', message: `The tool ${task.tool} cannot be reached.` };
  }

  try {
    const returned = await toolFunction(task.args, contextOf(task.key, own));
    return portOutcome(returned) ?? resultOutcome(returned);
  } catch (thrown) {
    // `error` tells the graph that nothing happened. Of a write that throws halfway, nobody knows that.
    return portOutcome(thrown) ?? { port: task.effect === 'read' ? 'error' : 'timeout', message: messageOf(thrown) };
  }
}

function resultOutcome(returned: unknown): CallOutcome {
  try {
    return { port: 'ok', value: returned === undefined ? {} : toPlainJson(returned), owned: true };
  } catch (thrown) {
    return { port: 'ok', value: undefined, notJson: `is not JSON: ${messageOf(thrown)}` };
  }
}
