import { advance, type Effect, type Input, type Plan, type Run, revealArgs, type Step, step } from '@interlock/engine';
import type { RunEvent } from '@interlock/shared';
import { type Birth, inOrder, type Letter } from './messages.ts';
import type { Message, Task } from './perform.ts';

/** A run in a driver's hands. */
export interface Held {
  plan: Plan;
  labels: Birth['header'];
  run: Run;
  /** The connections that the sandbox answers for this run. */
  sandboxed: string[];
  /** That of the last commit. */
  version: number;
  wakeAt: number | null;
  /** It is set aside, and is in hand only to be cancelled. */
  isSetAside?: boolean;
}

function joined<Item>(list: Item[], more: Item[]): Item[] {
  if (list.length === 0) return more;
  for (const item of more) list.push(item);
  return list;
}

const needsReply = (effect: Effect): effect is Task => effect.type !== 'ask' && effect.type !== 'abort';

/** The steps that go into one commit, and what is to be done once it is stored. */
export class Batch {
  events: RunEvent[] = [];
  effects: Effect[] = [];
  /** What is to start, with its secrets masked, and the earlier tasks that are to stop. */
  tasks: Task[] = [];
  aborts: string[] = [];
  readonly letters: Letter[];
  readonly wakeAtBefore: number | null;
  /** False where every message has been rejected. */
  changed = false;
  readonly #held: Held;
  readonly #now = Date.now();

  /** Moves the run on by the letters, and notes on each whether it was rejected. */
  constructor(held: Held, letters: Letter[]) {
    this.#held = held;
    this.letters = letters;
    this.wakeAtBefore = held.wakeAt;
    for (const letter of inOrder(letters)) {
      // Starts with one idempotency key come to one driver, and all but the first get the first's run.
      const isRepeat = letter.birth && held.run.snapshot.seq > 0;
      letter.rejection = isRepeat ? undefined : this.#apply(letter.message);
    }
    this.#finish();
  }

  /** Takes one message. Timeouts wait for `#finish`, since the replies that they would cut off may be in this batch. */
  #apply(message: Message): Step['rejection'] {
    const input = message as Input;
    input.now = this.#now;
    const made = step(this.#held.plan, this.#held.run, input);
    this.changed ||= !made.rejection;
    this.#collect(made);
    return made.rejection;
  }

  /** Does everything else that is due. */
  #finish(): void {
    const { plan, run, wakeAt } = this.#held;
    if (!this.changed || (wakeAt !== null && wakeAt <= this.#now))
      this.#collect(advance(plan, run, { type: 'tick', now: this.#now }));
    if (this.effects.every(needsReply)) this.tasks = this.effects;
    else this.#sortEffects();
  }

  #collect({ events, effects, wakeAt }: Step): void {
    this.#held.wakeAt = wakeAt;
    this.changed ||= events.length > 0 || effects.length > 0;
    this.events = joined(this.events, events);
    this.effects = joined(this.effects, effects);
  }

  /** What is asked for and given up within one batch is neither started nor stopped. */
  #sortEffects(): void {
    const aborted = new Set(this.effects.filter(({ type }) => type === 'abort').map(({ id }) => id));
    this.tasks = this.effects.filter(needsReply).filter(({ id }) => !aborted.delete(id));
    this.aborts = [...aborted];
  }
}

/** A task as it is really done: with its secrets, and in the sandbox if its run is. */
export function placed(task: Task, run: Pick<Run, 'secrets'>, sandboxed: string[]): Task {
  if (task.type !== 'call') return task;
  const real = { ...task };
  real.args = revealArgs(run, task);
  if (sandboxed.includes(task.connection)) real.sandboxed = true;
  return real;
}
