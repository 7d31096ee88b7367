import { type ScenarioOutcome, tryScenario } from '@interlock/engine';
import type { Scenario } from '@interlock/shared';
import { classifyByModel } from '../models/classifier.ts';
import { askSpecialist } from '../models/specialist.ts';
import type { Models } from '../models/types.ts';
import { compileOrThrow } from './plans.ts';

/** Plays a scenario with real models. No tool is called and nothing is stored. */
export async function trial(
  models: Models,
  document: unknown,
  scenario: Scenario,
  signal: AbortSignal = new AbortController().signal,
): Promise<ScenarioOutcome> {
  return tryScenario(compileOrThrow(document).plan, scenario, async (effect, now) => {
    signal.throwIfAborted();
    const { id, model = 'default' } = effect;
    const began = Date.now();
    if (effect.type === 'classify') {
      const classified = await classifyByModel(models, model, effect, signal);
      return { input: { type: 'classified', id, ...classified }, afterMs: Date.now() - began };
    }
    const deadline = effect.deadline === undefined ? undefined : began + effect.deadline - now;
    const reply = await askSpecialist(models, { ...effect, deadline }, signal);
    return { input: { type: 'modelled', id, reply }, afterMs: Date.now() - began };
  });
}
