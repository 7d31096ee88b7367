import {
  type Circumstances,
  canonicalJson,
  type Plan,
  type Reader,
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
import { SandboxReader } from './sandbox-reader.ts';
import type { Session } from './session.ts';
import { Store } from './store.ts';
import type { TraceStep, TraceVisit } from './trace.ts';

/** A script defines a simulation completely. After any change, the simulation is run again from its start. */
interface Script {
  /** The name of the scenario being played, until one of its replies is changed. */
  name?: string;
  /** That scenario itself. */
  scenario?: Scenario;
  input: JsonObject;
  replies: Replies;
  circumstances?: Circumstances;
  /** Whether the sandbox answers its reads. It does not for a scenario, which must go as it does in a test. */
  usesSandbox: boolean;
}

interface Simulation {
  script: Script;
  plan: Plan;
  progress: SimulationProgress;
}

/** A reply for the user to start from. If they leave the usual reply as it is, it stays the usual one. */
interface Suggestion {
  reply: Reply;
  source: string;
  isUsual?: boolean;
}

interface SimulationState {
  /** Whether the user is also asked for the reply of a classifier, and of a tool that has an example. */
  askAlways: boolean;
  latest?: Simulation;
}

const circumstancesOf = ({ startAt, cancelAfterMs, used }: Scenario): Circumstances => ({
  startAt,
  cancelAfterMs,
  used,
});

/** The user's choice of `askAlways`, which carries over to the next graph that they open. */
let lastAskAlways = true;

/** Runs the graph in the browser with replies that the user chooses, and shows the result as the current run. */
class SimulationStore extends Store<SimulationState> {
  #sandbox = new SandboxReader();
  /** An action may wait for the sandbox, so each starts when the one before it has ended. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {
    super({ askAlways: lastAskAlways });
    // While the graph has errors, the simulation of its last good version stays on screen.
    session.analysis.watchPlan((plan) => plan && this.#runAgain(plan));
  }

  /** The current simulation, if the current run is one. */
  get shown(): Simulation | undefined {
    return this.session.run.state.source?.type === 'simulation' ? this.state.latest : undefined;
  }

  /** Opens a script at its first step, and plays it if asked to. Does nothing while the graph has errors. */
  openScript = (script: Script, options: { play?: boolean } = {}): Promise<void> =>
    this.#inTurn(async () => {
      const { analysis, run, playback, view } = this.session;
      const { plan } = analysis.state;
      if (!plan) return;
      this.#sandbox = new SandboxReader();
      const latest = await this.#simulate(plan, script);
      this.set({ latest });
      run.show({ type: 'simulation' }, latest.progress.events);
      playback.goToStep(0);
      view.showSimulator();
      if (options.play) playback.play();
    });

  openScenario = async (scenario: Scenario, options?: { play?: boolean }): Promise<void> => {
    const { plan } = this.session.analysis.state;
    if (!plan) return;
    const { name, input = {} } = scenario;
    const [replies, circumstances] = [repliesUsed(plan, scenario), circumstancesOf(scenario)];
    await this.openScript({ name, scenario, input, replies, circumstances, usesSandbox: false }, options);
  };

  /** Plays from this input until a reply is needed. */
  playInput = (input: JsonObject): Promise<void> =>
    this.openScript({ input, replies: new Map(), usesSandbox: true }, { play: true });

  /** Opens a scenario that the server has played with real models. Its replies cannot be changed. */
  openTrial = ({ name, events }: Trial): void => {
    const { run, playback, view } = this.session;
    this.set({ latest: undefined });
    run.show({ type: 'simulation', trial: name }, events);
    playback.goToStep(0);
    view.showSimulator();
  };

  /** Turns the current real run into a simulation with the same replies, at the same step. */
  forkRealRun = async (): Promise<void> => {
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
    const [replies, circumstances] = [repliesUsed(plan, scenario), circumstancesOf(scenario)];
    await this.openScript({ input: scenario.input ?? {}, replies, circumstances, usesSandbox: true });
    const simulated = run.state.trace.steps;
    const twin = visitsThere(simulated)[visitsThere(steps).indexOf(shown)];
    playback.goToStep(simulated.findLastIndex(({ visit }) => visit === twin));
  };

  /** Suggests the sandbox's reply, or else that of a scenario with the same input, or else the usual one. */
  suggestionFor = ({ key, index, usual, usualSource, type }: ReplySlot): Suggestion | undefined => {
    if (usual && usualSource === 'reader') return { reply: usual, source: 'the sandbox', isUsual: true };
    const input = canonicalJson(this.state.latest?.script.input ?? {});
    for (const scenario of this.session.document.root.scenarios ?? []) {
      const { port, value, calls } = own(scenario.replies, key)?.[index] ?? {};
      if (port === undefined || (value === undefined && !calls?.length)) continue;
      if (canonicalJson(scenario.input ?? {}) !== input) continue;
      return { reply: { port, value, calls }, source: `the scenario “${scenario.name}”` };
    }
    if (type === 'classify') return usual && { reply: usual, source: 'the classifier’s examples' };
    return usual && { reply: usual, source: 'the tool’s example', isUsual: true };
  };

  /** Gives or changes a reply, and continues from there. `null` is as in `Replies`. An invalid reply is refused. */
  giveReply = (slot: ReplySlot, reply: Reply | null): Promise<void> =>
    this.#inTurn(async () => {
      const { playback, run } = this.session;
      const { source } = run.state;
      if (!this.shown) return;
      const { plan, script, progress: before } = this.shown;
      // If the clock has run on since the question was asked, the reply arrives now, so what happened meanwhile stays.
      const waited = before.open.includes(slot) && !before.error ? (before.events.at(-1)?.at ?? 0) - slot.at : 0;
      const earlier = script.replies.get(slot.key) ?? [];
      const list = Array.from({ length: Math.max(earlier.length, slot.index + 1) }, (_, at) => earlier[at] ?? null);
      list[slot.index] =
        reply && waited > 0 && slot.type !== 'delay' ? { ...reply, afterMs: waited + (reply.afterMs ?? 0) } : reply;

      const replies = new Map(script.replies).set(slot.key, list);
      const latest = await this.#simulate(plan, { ...script, name: undefined, scenario: undefined, replies });
      const { error, open, events } = latest.progress;
      if (error && open[0]?.id === slot.id) throw new Error(error);
      if (run.state.source !== source) return;
      this.#revise(latest, ({ to }) => to > slot.seq);
      // Restarts the timer, so that the step which the reply caused is shown for its full time.
      if (playback.state.playing && run.state.cursor < events.length) playback.play();
    });

  /** Changes when the simulation starts or is cancelled, or what its quotas have left, and runs it again. */
  changeCircumstances = (change: Circumstances): void => this.#runAgain(undefined, change);

  setAskAlways = (askAlways: boolean): void => {
    lastAskAlways = askAlways;
    this.set({ askAlways });
    this.#runAgain();
  };

  #inTurn(action: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(action);
    // The caller is told of a failure, which must not stop the actions that follow.
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #simulate(plan: Plan, script: Script): Promise<Simulation> {
    const simulate = (reader?: Reader): SimulationProgress =>
      simulateInteractively(plan, script.input, script.replies, this.state.askAlways, reader, script.circumstances);
    return { script, plan, progress: script.usesSandbox ? await this.#sandbox.complete(simulate) : simulate() };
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

  #runAgain(plan?: Plan, change?: Circumstances): void {
    void this.#inTurn(async () => {
      const { run } = this.session;
      const before = run.state.source;
      if (!this.shown) return;
      const { script } = this.shown;
      const changed = change && {
        name: undefined,
        scenario: undefined,
        circumstances: { ...script.circumstances, ...change },
      };
      const latest = await this.#simulate(plan ?? this.shown.plan, { ...script, ...changed });
      const { source, trace, cursor } = run.state;
      const shownStep = cursor < trace.events.length ? run.currentStep : undefined;
      if (source === before) this.#revise(latest, (_, index) => index === shownStep);
    });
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
