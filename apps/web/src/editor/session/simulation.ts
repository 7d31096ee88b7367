import {
  type Cue,
  type Plan,
  type Rehearsal,
  type Replies,
  rehearse,
  repliesUsed,
  scenarioOf,
} from '@interlock/engine';
import type { JsonObject, Reply, Scenario } from '@interlock/shared';
import { create } from 'zustand';
import { own } from '../../document/path.ts';
import { currentAnalysis } from './analysis.ts';
import { useDocument } from './document-store.ts';
import { currentStep, goToStep, play, usePlayback } from './playback.ts';
import { moveCursor, showRun, useRun } from './run.ts';
import type { TraceStep, Visit } from './trace.ts';
import { showSimulator } from './view.ts';

/** A simulation is nothing but these: every change runs it again from the start. */
interface Script {
  /** That of the scenario, for as long as no reply has been changed. */
  name?: string;
  input: JsonObject;
  replies: Replies;
}

interface SimulationState {
  /** Whether a tool with an example, and a classifier, are asked for their replies too. */
  askAlways: boolean;
  latest?: { script: Script; plan: Plan; rehearsal: Rehearsal };
}

export const useSimulation = create<SimulationState>(() => ({ askAlways: true }));

/** The simulation on show, if the run on show is one. */
export function useShownSimulation(): SimulationState['latest'] {
  const isShown = useRun(({ source }) => source?.type === 'simulation');
  return useSimulation(({ latest }) => (isShown ? latest : undefined));
}

/** Opens a scenario in the simulator: at its first step, or playing from there. It does nothing while the graph has errors. */
export function simulateScenario(scenario: Scenario, options: { play?: boolean } = {}): void {
  const { plan } = currentAnalysis();
  if (plan)
    begin(
      plan,
      { name: scenario.name, input: scenario.input ?? {}, replies: repliesUsed(plan, scenario) },
      options.play,
    );
}

/** Plays until a reply is needed. */
export function simulateInput(input: JsonObject): void {
  const { plan } = currentAnalysis();
  if (plan) begin(plan, { input, replies: new Map() }, true);
}

/** Turns the real run on show into a simulation with the same replies, at the same place. */
export function simulateRunOnShow(): void {
  const { plan } = currentAnalysis();
  const { steps, events } = useRun.getState().trace;
  const shown = steps[currentStep()]?.visit;
  if (!plan || !shown) return;
  const visitsThere = (among: TraceStep[]): Visit[] =>
    [...new Set(among.map(({ visit }) => visit))].filter(
      ({ node, scope }) => node === shown.node && scope === shown.scope,
    );

  const scenario = scenarioOf(plan, events, '');
  begin(plan, { input: scenario.input ?? {}, replies: repliesUsed(plan, scenario) }, false);
  const simulated = useRun.getState().trace.steps;
  const twin = visitsThere(simulated)[visitsThere(steps).indexOf(shown)];
  goToStep(simulated.findLastIndex(({ visit }) => visit === twin));
}

function begin(plan: Plan, script: Script, plays: boolean | undefined): void {
  const rehearsal = rehearse(plan, script.input, script.replies, useSimulation.getState().askAlways);
  useSimulation.setState({ latest: { script, plan, rehearsal } });
  showRun({ type: 'simulation' }, rehearsal.events, 0);
  goToStep(0);
  showSimulator();
  if (plays) play();
}

/** Shows another course of the same simulation, at the first step that `isPlace` accepts, or else at its end. */
function revise(
  latest: NonNullable<SimulationState['latest']>,
  isPlace: (step: TraceStep, index: number) => boolean,
): void {
  const { source } = useRun.getState();
  if (!source) return;
  useSimulation.setState({ latest });
  showRun(source, latest.rehearsal.events, 0);
  moveCursor(useRun.getState().trace.steps.find(isPlace)?.to ?? latest.rehearsal.events.length);
}

/** A likely reply to start from: that of a scenario with the same input, or else the usual one. */
export function suggestionFor({ key, index, usual, type, schemas }: Cue): { reply: Reply; source: string } | undefined {
  const input = JSON.stringify(useSimulation.getState().latest?.script.input);
  for (const scenario of useDocument.getState().document.scenarios ?? []) {
    const { port, value } = own(scenario.replies, key)?.[index] ?? {};
    if (port === undefined || value === undefined || JSON.stringify(scenario.input) !== input) continue;
    return { reply: { port, value }, source: `the scenario “${scenario.name}”` };
  }
  if (type === 'classify') return usual && { reply: usual, source: 'the classifier’s examples' };
  return usual && schemas.ok?.required?.length ? { reply: usual, source: 'the tool’s example' } : undefined;
}

/** Gives or changes a reply, and goes on from there; null gives none. Throws, and changes nothing, if it is not valid. */
export function giveReply(cue: Cue, reply: Reply | null): void {
  const { latest, askAlways } = useSimulation.getState();
  if (!latest) return;
  const { plan, script } = latest;
  // A question that was passed over is answered now, and what has happened since it was asked stays.
  const waited =
    latest.rehearsal.open.includes(cue) && !latest.rehearsal.error
      ? (latest.rehearsal.events.at(-1)?.at ?? 0) - cue.at
      : 0;
  const earlier = script.replies.get(cue.key) ?? [];
  const list = Array.from({ length: Math.max(earlier.length, cue.index + 1) }, (_, index) => earlier[index] ?? null);
  list[cue.index] = reply && waited > 0 ? { ...reply, afterMs: waited + (reply.afterMs ?? 0) } : reply;

  const replies = new Map(script.replies).set(cue.key, list);
  const rehearsal = rehearse(plan, script.input, replies, askAlways);
  if (rehearsal.error && rehearsal.open[0]?.id === cue.id) throw new Error(rehearsal.error);
  revise({ script: { input: script.input, replies }, plan, rehearsal }, ({ to }) => to > cue.seq);
  // The step that the reply made gets its full time on show.
  if (usePlayback.getState().playing && useRun.getState().cursor < rehearsal.events.length) play();
}

export function setAskAlways(askAlways: boolean): void {
  useSimulation.setState({ askAlways });
  const { latest } = useSimulation.getState();
  if (latest) runAgain(latest.plan);
}

function runAgain(plan: Plan): void {
  const { latest, askAlways } = useSimulation.getState();
  const { source, trace, cursor } = useRun.getState();
  if (!latest || source?.type !== 'simulation') return;
  const place = cursor < trace.events.length ? currentStep() : undefined;
  const rehearsal = rehearse(plan, latest.script.input, latest.script.replies, askAlways);
  revise({ ...latest, plan, rehearsal }, (_, index) => index === place);
}

// While the graph has errors, the simulation of its last good version stays on show.
useDocument.subscribe(({ document }, before) => {
  if (document === before.document || useRun.getState().source?.type !== 'simulation') return;
  const { plan } = currentAnalysis();
  if (plan && plan !== useSimulation.getState().latest?.plan) runAgain(plan);
});
