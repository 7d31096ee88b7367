import { withoutSecrets } from '@interlock/engine';
import { graphAt } from '../../document/path.ts';
import { toast } from '../../ui/toast.tsx';
import { type EditorPlace, readPlace, type SimulationPlace, writePlace } from './place.ts';
import type { Session } from './session.ts';
import { simulationOf } from './simulation.ts';
import type { SideTab } from './view.ts';

/** The side panel that goes with what is on show, which its address need not name. */
function usualPanel({ run, view, document }: Session): SideTab {
  const { selection, focus } = view.state;
  const { source } = run.state;
  if (source) return source.type === 'real' ? 'run' : 'simulate';
  const isInspecting = focus || selection.nodes.length + selection.edges.length > 0;
  return !isInspecting && document.root.scenarios?.length ? 'run' : 'inspect';
}

function simulationIn(session: Session): SimulationPlace | undefined {
  const { shown, state } = simulationOf(session);
  if (!shown) return undefined;
  const { name, scenario, input, replies, circumstances, usesSandbox } = shown.script;
  const isSaved = name && session.document.root.scenarios?.find((saved) => saved.name === name) === scenario;
  const script =
    isSaved && scenario ? undefined : { ...withoutSecrets(shown.plan, input, replies), circumstances, usesSandbox };
  return { name, script, askAlways: state.askAlways };
}

const textOf = (simulation: SimulationPlace): string => writePlace({ ...readPlace(''), simulation });

/** Describes where the user is. The description holds no secret. */
export function placeIn(session: Session): EditorPlace {
  const { view, run, document } = session;
  const { path, specialist, selection, focus, sidePanel } = view.state;
  const enteredBy = path.length > 0 ? (document.callers ?? []).map(({ node }) => node) : [];
  const { source, trace } = run.state;
  const simulation = simulationIn(session);
  // A real run that is shown at its latest step goes on being followed.
  const hasStep = simulation
    ? trace.steps.length > 0
    : source?.type === 'real' && run.currentStep < trace.steps.length - 1;
  const step = hasStep ? run.currentStep : undefined;
  const panel = sidePanel === usualPanel(session) ? undefined : sidePanel;
  return { path, enteredBy, specialist, selection, focus, panel, simulation, step };
}

/** Whether the graph still has the subgraph and the specialist that a place has open. */
export function stillExists({ document }: Session, { path, specialist }: EditorPlace): boolean {
  const nodes = graphAt(document.root, path)?.nodes;
  return specialist ? (nodes ?? []).some(({ id, kind }) => id === specialist && kind === 'specialist') : Boolean(nodes);
}

function showView(session: Session, place: EditorPlace): void {
  const { view, document } = session;
  const { path, enteredBy, specialist, selection, focus } = place;
  const lost = path.findIndex((_, depth) => !graphAt(document.root, path.slice(0, depth + 1)));
  if (lost >= 0) {
    view.enterPath(path.slice(0, lost));
    toast(`This graph has no subgraph “${path[lost]}”.`);
    return;
  }
  view.enterThrough(path, enteredBy);
  if (specialist && stillExists(session, place)) view.openSpecialist(specialist);
  else view.closeSpecialist();

  const { nodes, edges = [] } = document.graph;
  const ids = new Set(nodes.map(({ id }) => id));
  const ports = new Set(edges.map(({ from, port }) => `${from}.${port}`));
  const selected = selection.nodes.filter((id) => ids.has(id));
  if (selected[0] && !specialist) view.revealNode(selected[0]);
  view.select({ nodes: selected, edges: selection.edges.filter((edge) => ports.has(edge)) });
  if (focus) view.focusOn(focus);
}

async function showSimulation(session: Session, { name, script, askAlways }: SimulationPlace): Promise<void> {
  const simulation = simulationOf(session);
  const scenario = session.document.root.scenarios?.find((saved) => saved.name === name);
  session.run.clear();
  simulation.setAskAlways(askAlways);
  if (!session.analysis.state.plan) toast('The simulation in this link cannot be shown while the graph has errors.');
  else if (script) await simulation.openScript({ name, ...script });
  else if (scenario) await simulation.openScenario(scenario);
  else toast(name ? `This graph has no scenario “${name}”.` : 'The simulation in this link is cut short or damaged.');
}

/** A real run's events arrive after it is opened, so this goes to the step once the run has gone past it. */
function goToStepOfRealRun({ run, playback }: Session, step: number): void {
  const { source } = run.state;
  const goIfThere = (): void => {
    const isShown = run.state.source === source;
    if (isShown && run.state.trace.steps.length <= step + 1) return;
    stop();
    if (isShown) playback.goToStep(step);
  };
  const stop = run.subscribe(goIfThere);
  goIfThere();
}

/** Shows as much of a place as the graph still has, with the real run that `runId` names. */
export async function goToPlace(session: Session, place: EditorPlace, runId: string | undefined): Promise<void> {
  const { run, realRun, playback, view } = session;
  const { simulation, step } = place;
  showView(session, place);
  if (runId !== undefined) {
    await realRun.open(runId).then(
      () => step !== undefined && goToStepOfRealRun(session, step),
      (error: Error) => toast(`The run in this link cannot be shown. ${error.message}`),
    );
  } else if (simulation) {
    // A simulation that is on show already is kept, since it has the secrets that its address lacks.
    const shown = simulationIn(session);
    if (!shown || textOf(simulation) !== textOf(shown)) await showSimulation(session, simulation);
    playback.goToStep(step ?? 0);
  } else run.clear();
  const panel = place.panel ?? usualPanel(session);
  if (panel !== view.state.sidePanel) view.showSidePanel(panel);
}
