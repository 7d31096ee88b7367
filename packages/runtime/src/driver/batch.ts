import {
  advance,
  type CallEffect,
  type Effect,
  type Plan,
  type Run,
  revealArgs,
  type Step,
  step,
} from '@interlock/engine';
import type { RunEvent } from '@interlock/shared';
import type { Message, Task } from './perform.ts';

/** A run in a driver's hands. */
export interface Held {
  plan: Plan;
  run: Run;
  /** The connections that the sandbox answers for this run. */
  sandboxed: string[];
  /** That of the last commit. */
  version: number;
  wakeAt: number | null;
}

/** The steps that go into one commit, and what is to be done once it is stored. */
export class Batch {
  readonly events: RunEvent[] = [];
  readonly effects: Effect[] = [];
  readonly tasks = new Map<string, Task>();
  readonly aborts: string[] = [];
  /** The tasks whose replies it has taken. */
  readonly replied: string[] = [];
  readonly wakeAtBefore: number | null;
  /** False while every message has been rejected. */
  changed = false;
  readonly #held: Held;
  readonly #now: number;

  constructor(held: Held, now: number) {
    this.#held = held;
    this.#now = now;
    this.wakeAtBefore = held.wakeAt;
  }

  /** Takes one message. Timeouts wait for `finish`, since the replies that they would cut off may be in this batch. */
  apply(message: Message): Step['rejection'] {
    const made = step(this.#held.plan, this.#held.run, Object.assign(message, { now: this.#now }));
    this.changed ||= !made.rejection;
    if ('id' in message && message.type !== 'answer') this.replied.push(message.id);
    this.#collect(made);
    return made.rejection;
  }

  /** Does everything else that is due. */
  finish(): void {
    const { wakeAt } = this.#held;
    if (this.changed && (wakeAt === null || wakeAt > this.#now)) return;
    this.#collect(advance(this.#held.plan, this.#held.run, { type: 'tick', now: this.#now }));
  }

  #collect({ events, effects, wakeAt }: Step): void {
    this.#held.wakeAt = wakeAt;
    this.changed ||= events.length > 0 || effects.length > 0;
    for (const event of events) this.events.push(event);
    for (const effect of effects) this.#add(effect);
  }

  #add(effect: Effect): void {
    this.effects.push(effect);
    if (effect.type === 'ask') return;
    if (effect.type !== 'abort') this.tasks.set(effect.id, effect.type === 'call' ? this.#placed(effect) : effect);
    else if (!this.tasks.delete(effect.id)) this.aborts.push(effect.id);
  }

  #placed(effect: CallEffect): Task {
    const task: CallEffect & Task = { ...effect };
    task.args = revealArgs(this.#held.run, effect);
    if (this.#held.sandboxed.includes(effect.connection)) task.sandboxed = true;
    return task;
  }
}
