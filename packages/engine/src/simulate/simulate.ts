import { isFinal, quoted, type RunEvent, type RunResult, type Scenario } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import { describeNodeAt } from '../naming/names.ts';
import type { Plan } from '../plan/plan.ts';
import { checkInput } from '../run/input.ts';
import { isReminder, onlyReminds } from '../run/reminders.ts';
import { resultOf } from '../run/result.ts';
import { scopeOf } from '../run/state/context.ts';
import type { ClassifyEffect, Effect, Input, ModelEffect } from '../run/state/protocol.ts';
import { createRun, type Snapshot, type Timer } from '../run/state/snapshot.ts';
import { compareOrder, isLimit, nextTimer } from '../run/state/timers.ts';
import { step } from '../run/step.ts';
import { copyJson } from '../values/plain.ts';
import { readDateTime } from '../values/rfc3339.ts';
import { canSpend, overLimit, workDone } from '../values/work.ts';
import { simulatedQuotas } from './quotas.ts';
import { type ReplySource, type Response, Script, ScriptError, scenarioReplies } from './script.ts';

export interface Simulation {
  result: RunResult;
  events: RunEvent[];
  /** Why the scenario could not be played to its end: an invalid input, port or answer. */
  error?: string;
}

/** What a scenario says about its run, apart from the input and the replies. */
export type Circumstances = Pick<Scenario, 'startAt' | 'cancelAfterMs' | 'used'>;

export const DEFAULT_START = '2026-01-01T00:00:00Z';

function epochOf(startAt: string = DEFAULT_START): number {
  const nanos = readDateTime(startAt);
  if (nanos !== undefined) return Number(nanos / 1_000_000n);
  throw new ScriptError(
    `The start ${quoted(startAt)} is not a date and time with an offset, such as ${DEFAULT_START}.`,
  );
}

/** A scripted reply that is due at the simulated time `at`. */
interface Delivery {
  at: number;
  order: number[];
  effect: { id: string; node: string; scope: string };
  input: Response['input'];
}

const COST_OF_EVENT = 200;

const compare = (a: Delivery, b: Pick<Timer, 'at' | 'order'>): number => a.at - b.at || compareOrder(a.order, b.order);

/** Whether a reply is delivered before a timer. On a tie, it beats its own timeout and the time limits around it. */
function comesFirst(delivery: Delivery, timer: Timer | undefined): boolean {
  return !timer || (isLimit(timer) ? delivery.at <= timer.at : compare(delivery, timer) <= 0);
}

/** A priority queue of the replies that are due. It is sorted with the next reply last. */
class Deliveries {
  private readonly queue: Delivery[] = [];
  private readonly aborted = new Set<string>();

  add(delivery: Delivery): void {
    let [low, high] = [0, this.queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(delivery, this.queue[middle] ?? delivery) < 0) low = middle + 1;
      else high = middle;
    }
    this.queue.splice(low, 0, delivery);
  }

  abort(id: string): void {
    this.aborted.add(id);
  }

  isEmpty(): boolean {
    return this.queue.every(({ effect }) => this.aborted.has(effect.id));
  }

  /** Takes the next reply, unless `timer` is due before it. */
  takeBefore(timer: Timer | undefined): Delivery | undefined {
    while (this.aborted.has(this.queue.at(-1)?.effect.id ?? '')) this.queue.pop();
    const next = this.queue.at(-1);
    return next && comesFirst(next, timer) ? this.queue.pop() : undefined;
  }
}

/**
 * Runs the real engine on a scenario's input and replies, with a simulated clock that starts at 0. No tool or model is
 * called. The scenario's `expect` is ignored: use `runScenario` to check it.
 *
 * @example
 * const { result } = simulate(plan, {
 *   name: 'The bank refuses',
 *   input: { amount: 500 },
 *   replies: { approve: [{ port: 'approved' }], pay: [{ port: 'refused' }] },
 * });
 * console.log(result.status, result.path);
 */
export function simulate(plan: Plan, scenario: Scenario): Simulation {
  const { stoppedIn: _, ...simulation } = play(plan, scenario.input, scenarioReplies(scenario.replies), scenario);
  return simulation;
}

/** If a reply caused the `error`, `stoppedIn` is the scope that the reply was for. */
type Played = Simulation & { stoppedIn?: string };

/** Simulates a run with the replies from `source`. */
export function play(plan: Plan, input: unknown, source: ReplySource, circumstances?: Circumstances): Played {
  return playWith(plan, input, (snapshot) => new Script(plan, snapshot, source), circumstances);
}

/** Simulates a run with a script that leaves no effect to a real model, so the generator returns without yielding. */
export function playWith(
  plan: Plan,
  input: unknown,
  scriptOf: (snapshot: Snapshot) => Script,
  circumstances?: Circumstances,
): Played {
  return playStepwise(plan, input, scriptOf, circumstances).next().value as Played;
}

/** Simulates a run. It yields each effect that the script leaves to a real model, and resumes with the response. */
export function* playStepwise(
  plan: Plan,
  input: unknown,
  scriptOf: (snapshot: Snapshot) => Script,
  circumstances: Circumstances = {},
): Generator<{ effect: ModelEffect | ClassifyEffect; now: number }, Played, Response> {
  const run = createRun('simulation', 'simulation');
  const { snapshot } = run;
  const script = scriptOf(snapshot);
  const open: (ModelEffect | ClassifyEffect)[] = [];
  const deliveries = new Deliveries();
  const events: RunEvent[] = [];
  let replyingIn: string | undefined;
  let work = 0;
  let cancelAt = circumstances.cancelAfterMs ?? Infinity;

  function schedule(effect: Effect): void {
    if (effect.type === 'abort') {
      deliveries.abort(effect.id);
      return;
    }
    replyingIn = effect.scope;
    if (script.leavesOpen(effect)) open.push(effect);
    else deliver(effect, script.respond(effect));
  }

  function deliver(effect: Delivery['effect'], response: Response | undefined): void {
    const { order } = scopeOf(snapshot, effect.scope);
    if (response) deliveries.add({ at: snapshot.now + (response.afterMs ?? 0), order, effect, input: response.input });
  }

  function feed(input: Input, node?: string): void {
    // A simulation never waits, so its total work is limited to keep it from blocking the thread.
    if (work > WORK_LIMITS.scenario) throw new ScriptError(`The scenario ${overLimit(WORK_LIMITS.scenario)}.`);
    const before = workDone();
    const stepped = step(plan, run, input);
    for (const event of stepped.events) events.push(copyJson(event));
    const { rejection } = stepped;
    if (rejection?.code === 'invalid-input' && input.type === 'start')
      throw new ScriptError(checkInput(plan, input.input, 'person').join(' '));
    const refused = rejection?.code === 'not-allowed' && 'id' in input ? snapshot.pending[input.id] : undefined;
    if (rejection && refused?.type === 'question') {
      script.noteRefusal(refused.id, rejection.message);
      schedule({ type: 'ask', id: refused.id, node: refused.interrupt.node, scope: refused.scope });
    } else if (rejection) {
      const opening = node ? `The answer for ${describeNodeAt(plan.graph, node)} is not valid: ` : '';
      throw new ScriptError(opening + rejection.message);
    }
    stepped.effects.forEach(schedule);
    canSpend(COST_OF_EVENT * (1 + stepped.events.length));
    work += workDone() - before;
  }

  /**
   * Moves the run on by its next reply, timer or cancel, and returns false if it has none. What falls due during an
   * outage is fed after it, in the order in which it fell due, except that a cancel goes first, as in a real run.
   */
  function feedNext(): boolean {
    const timer = nextTimer(snapshot);
    const delivery = deliveries.takeBefore(timer);
    if (timer && !delivery && cancelAt === Infinity && deliveries.isEmpty() && onlyReminds(snapshot)) return false;
    const arrivedAt = delivery?.at ?? timer?.at ?? Infinity;
    const owner =
      delivery?.effect.id ?? (timer?.type === 'pending' && !isReminder(snapshot, timer) ? timer.owner : undefined);
    const downMs = owner === undefined || arrivedAt > cancelAt ? 0 : script.takeOutage(owner);
    const now = Math.max(snapshot.now, arrivedAt + downMs);
    replyingIn = delivery?.effect.scope;
    if (now > cancelAt) {
      if (delivery) deliveries.add(delivery);
      const cancel: Input = {
        type: 'cancel',
        now: downMs > 0 ? now : cancelAt,
        arrivedAt: Math.min(arrivedAt, cancelAt),
      };
      cancelAt = Infinity;
      feed(cancel);
    } else if (delivery) feed({ ...delivery.input, now, arrivedAt }, delivery.effect.node);
    else if (timer) feed({ type: 'tick', now, arrivedAt });
    else return false;
    return true;
  }

  let error: string | undefined;
  try {
    run.quotas = simulatedQuotas(plan, snapshot, circumstances.used);
    feed({ type: 'start', now: 0, input, epoch: epochOf(circumstances.startAt) });
    while (!isFinal(snapshot.status)) {
      for (const effect of open.splice(0)) deliver(effect, yield { effect, now: snapshot.now });
      if (!feedNext()) break;
    }
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    error = thrown.message;
  }
  const result = resultOf(snapshot, events);
  if (!isFinal(result.status)) result.status = events.length > 0 ? 'waiting' : 'failed';
  return { result, events, ...(error !== undefined && { error, stoppedIn: replyingIn }) };
}
