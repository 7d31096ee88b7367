import { advance, type Effect, type Input, type Plan, type Run, revealArgs, type Step } from '@interlock/engine';
import type { RunEvent } from '@interlock/shared';
import type { Message, Task } from './perform.ts';

/** A run in a driver's hands. */
export interface Held {
  plan: Plan;
  run: Run;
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
  /** False while every message has been rejected. */
  changed = false;
  readonly #held: Held;
  readonly #now: number;

  constructor(held: Held, now: number) {
    this.#held = held;
    this.#now = now;
  }

  apply(message: Message): Step['rejection'] {
    const held = this.#held;
    const step = advance(held.plan, held.run, { ...message, now: this.#now } as Input);
    held.wakeAt = step.wakeAt;
    this.changed ||= !step.rejection || step.events.length > 0 || step.effects.length > 0;
    for (const event of step.events) this.events.push(event);
    for (const effect of step.effects) this.#add(effect);
    return step.rejection;
  }

  #add(effect: Effect): void {
    this.effects.push(effect);
    if (effect.type === 'ask') return;
    if (effect.type === 'abort') {
      if (!this.tasks.delete(effect.id)) this.aborts.push(effect.id);
    } else if (effect.type === 'call') {
      // A copy, since a tool's function may change its arguments.
      this.tasks.set(effect.id, { ...effect, args: structuredClone(revealArgs(this.#held.run, effect)) });
    } else this.tasks.set(effect.id, effect);
  }
}
