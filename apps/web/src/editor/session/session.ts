import type { JsonObject } from '@interlock/shared';
import { groupDigitsAs } from '../../common/digits.ts';
import { AnalysisStore } from './analysis.ts';
import { CanvasStore, DragStore } from './canvas.ts';
import { ComparisonStore } from './comparison.ts';
import { DialogStore } from './dialog.ts';
import { DocumentStore } from './document.ts';
import { PlaybackStore } from './playback.ts';
import { ProofStore } from './proof.ts';
import { RealRunStore } from './real-run.ts';
import { RuleBarStore } from './rule-bar.ts';
import { RunStore } from './run.ts';
import { type Opened, SavingStore } from './saving.ts';
import { ScenarioStore } from './scenarios.ts';
import { Scheduler } from './scheduler.ts';
import { ViewStore } from './view.ts';
import { Viewport } from './viewport.ts';

/**
 * Everything that the editor knows about one open graph. Components get it from `useSession`. The simulator is a
 * further part, which `simulationOf` adds when it is first used, so that its code is not in the first load.
 */
export interface Session {
  graphId: string;
  view: ViewStore;
  dialog: DialogStore;
  document: DocumentStore;
  saving: SavingStore;
  analysis: AnalysisStore;
  proof: ProofStore;
  ruleBar: RuleBarStore;
  scenarios: ScenarioStore;
  comparison: ComparisonStore;
  run: RunStore;
  realRun: RealRunStore;
  playback: PlaybackStore;
  canvas: CanvasStore;
  drag: DragStore;
  viewport: Viewport;
  /** Stops all timers, requests and streams. Resolves after a last attempt to save. */
  dispose: () => Promise<void>;
}

/** What was typed for a run of the graph last closed. It is still there after a visit to another page. */
let lastRunInput: { graphId: string; input: JsonObject } | undefined;

export function createSession(saved: Opened): Session {
  const graphId = saved.id;
  const closing = new AbortController();
  const closed = closing.signal;
  // A graph that has scenarios is ready to be tried.
  const view = new ViewStore(saved.document.scenarios?.length ? 'run' : 'inspect');
  const document = new DocumentStore(saved.document, view, closed);
  const saving = new SavingStore(saved, document);
  const analysis = new AnalysisStore(document);
  const run = new RunStore();
  const canvas = new CanvasStore();

  if (lastRunInput?.graphId === graphId) view.setRunInput(lastRunInput.input);
  groupDigitsAs(document.root);
  document.subscribe(({ document }) => groupDigitsAs(document));

  return {
    graphId,
    view,
    dialog: new DialogStore({}),
    document,
    saving,
    analysis,
    proof: new ProofStore(document, analysis, new Scheduler(closed)),
    ruleBar: new RuleBarStore(),
    scenarios: new ScenarioStore(analysis, new Scheduler(closed)),
    comparison: new ComparisonStore(graphId, document, analysis, new Scheduler(closed)),
    run,
    realRun: new RealRunStore(graphId, saving, run, view, closed),
    playback: new PlaybackStore(run, new Scheduler(closed)),
    canvas,
    drag: new DragStore({}),
    viewport: new Viewport(canvas),
    dispose(): Promise<void> {
      closing.abort();
      lastRunInput = { graphId, input: view.state.runInput };
      groupDigitsAs();
      return saving.dispose();
    },
  };
}
