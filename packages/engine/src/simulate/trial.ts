import type { JsonObject, Scenario, ScriptedCall } from '@interlock/shared';
import type { Plan } from '../plan/plan.ts';
import type { AbortEffect, AskEffect, CallEffect, ClassifyEffect, Effect, ModelEffect } from '../run/state/protocol.ts';
import type { Scope } from '../run/state/snapshot.ts';
import { canonicalJson } from '../values/hash.ts';
import { judge, type ScenarioOutcome } from './expect.ts';
import { type Response, Script, scenarioReplies } from './script.ts';
import { playStepwise } from './simulate.ts';

/** Asks a real model. `now` is the simulated clock, which a model effect's `deadline` is on. */
export type AskModel = (effect: ModelEffect | ClassifyEffect, now: number) => Promise<Response>;

/** A script that leaves models to answer for themselves. A specialist's scripted calls only say how its tools reply. */
class OpenScript extends Script {
  /** For each scope, the scripted calls of its specialist, and which of them have been used. */
  private readonly visits = new Map<string, { calls: ScriptedCall[]; used: Set<ScriptedCall> }>();

  override leavesOpen(effect: Exclude<Effect, AbortEffect>): effect is ModelEffect | ClassifyEffect {
    if (effect.type === 'model' && effect.turn === 1)
      this.visits.set(effect.scope, { calls: this.next(effect)?.calls ?? [], used: new Set() });
    return effect.type === 'model' || (effect.type === 'classify' && effect.model !== undefined);
  }

  protected override scriptedCall(scope: Scope, effect: CallEffect | AskEffect): ScriptedCall | undefined {
    const visit = scope.agent && this.visits.get(scope.id);
    if (!visit || (effect.type === 'call' && effect.verify)) return undefined;
    const question = this.snapshot.pending[effect.id];
    const asked = question?.type === 'question' ? question.interrupt : undefined;
    const { tool = '', args = {} } = effect.type === 'call' ? effect : { tool: asked?.tool, args: asked?.shows };
    const own = visit.calls.filter((call) => call.tool === tool);
    const alike = own.filter((call) => agrees(call.args, args));
    const likely = alike.length > 0 ? alike : own;
    const call = likely.find((one) => !visit.used.has(one)) ?? likely.at(-1) ?? { tool, port: 'ok' };
    if (effect.type === 'call' || call.approved === false) visit.used.add(call);
    return call;
  }
}

function agrees(scripted: JsonObject = {}, args: JsonObject): boolean {
  return Object.entries(scripted).every(([name, value]) => canonicalJson(value) === canonicalJson(args[name] ?? null));
}

/** Plays a scenario with real models in place of their scripted replies. Tools and people stay scripted. */
export async function tryScenario(plan: Plan, scenario: Scenario, ask: AskModel): Promise<ScenarioOutcome> {
  const source = scenarioReplies(scenario.replies);
  const steps = playStepwise(plan, scenario.input, (snapshot) => new OpenScript(plan, snapshot, source), scenario);
  let step = steps.next();
  while (!step.done) step = steps.next(await ask(step.value.effect, step.value.now));
  // `elapsedMs` is not checked, because a scenario cannot predict how long a real model takes.
  return judge(plan, { ...scenario, expect: { ...scenario.expect, elapsedMs: undefined } }, step.value);
}
