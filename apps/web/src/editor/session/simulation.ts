import {
  type Plan,
  type Replies,
  type ReplySlot,
  repliesUsed,
  type SimulationProgress,
  scenarioOf,
  simulateInteractively,
} from '@interlock/engine';
import type { JsonObject, Reply, Scenario, Trial } from '@interlock/shared';
import { own } from '../../document/path.ts';
import { useRun, useSession, useStore } from './hooks.ts';
import type { Session } from './session.ts';
import { Store } from './store.ts';
import type { TraceStep, TraceVisit } from './trace.ts';

/** A script defines a simulation completely. After any change, the simulation is run again from its start. */
interface Script {
  /** The name of the scenario being played, until one of its replies is changed. */
  name?: string;
  input: JsonObject;
  replies: Replies;
}

interface Simulation {
  script: Script;
  plan: Plan;
  progress: SimulationProgress;
}

interface SimulationState {
  /** Whether the user is also asked for the reply of a classifier, and of a tool that has an example. */
  askAlways: boolean;
  latest?: Simulation;
}

/** The user's choice of `askAlways`, which carries over to the next graph that they open. */
let lastAskAlways = true;

/** Runs the graph in the browser with replies that the user chooses, and shows the result as the current run. */
class SimulationStore extends Store<SimulationState> {
  constructor(private readonly session: Session) {
    super({ askAlways: lastAskAlways });
    // While the graph has errors, the simulation of its last good version stays on screen.
    session.analysis.watchPlan((plan) => plan && this.#runAgain(plan));
  }

  /** Opens a scenario at its first step, and plays it if asked to. Does nothing while the graph has errors. */
  openScenario = (scenario: Scenario, options: { play?: boolean } = {}): void => {
    const { plan } = this.session.analysis.state;
    const { name, input = {} } = scenario;
    if (plan) this.#begin(plan, { name, input, replies: repliesUsed(plan, scenario) }, options.play);
  };

  /** Plays from this input until a reply is needed. */
  playInput = (input: JsonObject): void => {
    const { plan } = this.session.analysis.state;
    if (plan) this.#begin(plan, { input, replies: new Map() }, true);
  };

  /** Opens a scenario that the server has played with real models. Its replies cannot be changed. */
  openTrial = ({ name, events }: Trial): void => {
    const { run, playback, view } = this.session;
    this.set({ latest: undefined });
    run.show({ type: 'simulation', trial: name }, events);
    playback.goToStep(0);
    view.showSimulator();
  };

  /** Turns the current real run into a simulation with the same replies, at the same step. */
  forkRealRun = (): void => {
    const { analysis, run, playback } = this.session;
    const { plan } = analysis.state;
    const { steps, events } = run.state.trace;
    const shown = steps[run.currentStep]?.visit;
    if (!plan || !shown) return;
    const visitsThere = (among: TraceStep[]): TraceVisit[] =>
      [...new Set(among.map(({ visit }) => visit))].filter(
        ({ node, scope }) => node === shown.node && scope === shown.scope,
      );

    const scenario = scenarioOf(plan, events, '');
    this.#begin(plan, { input: scenario.input ?? {}, replies: repliesUsed(plan, scenario) }, false);
    const simulated = run.state.trace.steps;
    const twin = visitsThere(simulated)[visitsThere(steps).indexOf(shown)];
    playback.goToStep(simulated.findLastIndex(({ visit }) => visit === twin));
  };

  /** Suggests a reply to start from: that of a scenario with the same input, or else the usual one. */
  suggestionFor = ({ key, index, usual, type, schemas }: ReplySlot): { reply: Reply; source: string } | undefined => {
    const input = JSON.stringify(this.state.latest?.script.input);
    for (const scenario of this.session.document.root.scenarios ?? []) {
      const { port, value } = own(scenario.replies, key)?.[index] ?? {};
      if (port === undefined || value === undefined || JSON.stringify(scenario.input) !== input) continue;
      return { reply: { port, value }, source: `the scenario “${scenario.name}”` };
    }
    if (type === 'classify') return usual && { reply: usual, source: 'the classifier’s examples' };
    return usual && schemas.ok?.required?.length ? { reply: usual, source: 'the tool’s example' } : undefined;
  };

  /** Gives or changes a reply, and continues from there. `null` means that none comes. An invalid reply throws. */
  giveReply = (slot: ReplySlot, reply: Reply | null): void => {
    const { latest, askAlways } = this.state;
    if (!latest) return;
    const { plan, script } = latest;
    // If the clock has run on since the question was asked, the reply arrives now, so what happened meanwhile stays.
    const waited =
      latest.progress.open.includes(slot) && !latest.progress.error
        ? (latest.progress.events.at(-1)?.at ?? 0) - slot.at
        : 0;
    const earlier = script.replies.get(slot.key) ?? [];
    const list = Array.from({ length: Math.max(earlier.length, slot.index + 1) }, (_, index) => earlier[index] ?? null);
    list[slot.index] = reply && waited > 0 ? { ...reply, afterMs: waited + (reply.afterMs ?? 0) } : reply;

    const replies = new Map(script.replies).set(slot.key, list);
    const progress = simulateInteractively(plan, script.input, replies, askAlways);
    if (progress.error && progress.open[0]?.id === slot.id) throw new Error(progress.error);
    this.#revise({ script: { input: script.input, replies }, plan, progress }, ({ to }) => to > slot.seq);
    const { playback, run } = this.session;
    // Restarts the timer, so that the step which the reply caused is shown for its full time.
    if (playback.state.playing && run.state.cursor < progress.events.length) playback.play();
  };

  setAskAlways = (askAlways: boolean): void => {
    lastAskAlways = askAlways;
    this.set({ askAlways });
    if (this.state.latest) this.#runAgain(this.state.latest.plan);
  };

  #begin(plan: Plan, script: Script, plays: boolean | undefined): void {
    const { run, playback, view } = this.session;
    const progress = simulateInteractively(plan, script.input, script.replies, this.state.askAlways);
    this.set({ latest: { script, plan, progress } });
    run.show({ type: 'simulation' }, progress.events);
    playback.goToStep(0);
    view.showSimulator();
    if (plays) playback.play();
  }

  /** Shows a new outcome of the same simulation, at the first step that `isWanted` accepts, or else at its end. */
  #revise(latest: Simulation, isWanted: (step: TraceStep, index: number) => boolean): void {
    const { run } = this.session;
    const { source } = run.state;
    if (!source) return;
    this.set({ latest });
    run.show(source, latest.progress.events);
    run.moveCursor(run.state.trace.steps.find(isWanted)?.to ?? latest.progress.events.length);
  }

  #runAgain(plan: Plan): void {
    const { latest, askAlways } = this.state;
    const { source, trace, cursor } = this.session.run.state;
    if (!latest || source?.type !== 'simulation') return;
    const shownStep = cursor < trace.events.length ? this.session.run.currentStep : undefined;
    const progress = simulateInteractively(plan, latest.script.input, latest.script.replies, askAlways);
    this.#revise({ ...latest, plan, progress }, (_, index) => index === shownStep);
  }
}

const simulations = new WeakMap<Session, SimulationStore>();

/** A session's simulator. It is created on first use, so that this module stays out of the first load. */
export function simulationOf(session: Session): SimulationStore {
  const simulation = simulations.get(session) ?? new SimulationStore(session);
  simulations.set(session, simulation);
  return simulation;
}

/** The current simulation, if the current run is one. */
export function useShownSimulation(): Simulation | undefined {
  const isShown = useRun(({ source }) => source?.type === 'simulation');
  return useStore(simulationOf(useSession()), ({ latest }) => (isShown ? latest : undefined));
}
