// Components read the session through these hooks. Each causes a render only when the value that it returns changes.
import type { Change, Diagnostic, GraphDocument, RunSummary, Scenario, Status } from '@interlock/shared';
import { createContext, useContext, useSyncExternalStore } from 'react';
import type { RuleRow } from '../../common/rules/rules.ts';
import type { Place } from '../../document/namespaces.ts';
import { graphAt } from '../../document/path.ts';
import { findSpecialist, type Specialist } from '../../document/specialists.ts';
import { useHasRefusedText } from '../../ui/unsaved-text.ts';
import type { Analysis } from './analysis.ts';
import { isIn } from './comparison.ts';
import type { ProofState } from './proof.ts';
import type { Coverage, Verdict } from './scenarios.ts';
import type { Session } from './session.ts';
import type { Store } from './store.ts';

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component needs an open graph.');
  return session;
}

/** Subscribes to what `select` picks from a part's state, or else to all of that state. */
export function useStore<State, Value = State>(store: Store<State>, select?: (state: State) => Value): Value {
  return useSyncExternalStore(store.subscribe, () => (select ? select(store.state) : store.state) as Value);
}

type Part = 'document' | 'view' | 'saving' | 'run' | 'playback' | 'canvas' | 'comparison';
type PartHook<Name extends Part> = <Value = Session[Name]['state']>(
  select?: (state: Session[Name]['state']) => Value,
) => Value;

export const useDocument: PartHook<'document'> = (select) => useStore(useSession().document, select);
export const useView: PartHook<'view'> = (select) => useStore(useSession().view, select);
export const useSaving: PartHook<'saving'> = (select) => useStore(useSession().saving, select);
export const useRun: PartHook<'run'> = (select) => useStore(useSession().run, select);
export const usePlayback: PartHook<'playback'> = (select) => useStore(useSession().playback, select);
export const useCanvas: PartHook<'canvas'> = (select) => useStore(useSession().canvas, select);
export const useComparison: PartHook<'comparison'> = (select) => useStore(useSession().comparison, select);
export const useAnalysis = (): Analysis => useStore(useSession().analysis);

/** The graph shown: the root, or the subgraph entered. */
export function useGraph(): GraphDocument {
  const path = useView((view) => view.path);
  return useDocument(({ document }) => graphAt(document, path) ?? document);
}

/** Where the graph shown is in the document. */
export function usePlace(): Place {
  return { root: useDocument(({ document }) => document), path: useView((view) => view.path) };
}

/** The specialist whose tools the canvas shows, if the graph shown has it. */
export function useOpenSpecialist(): Specialist | undefined {
  const path = useView((view) => view.path);
  const id = useView((view) => view.specialist);
  return useDocument(({ document }) => findSpecialist(graphAt(document, path) ?? document, id));
}

/** Reads `runPrefix`, which depends on both the view and the document. */
export function useRunPrefix(): string {
  const { document } = useSession();
  useView(() => document.runPrefix);
  return useDocument(() => document.runPrefix);
}

export function useTitle(nodePath: string): string {
  const { document } = useSession();
  return useDocument(() => document.titleAt(nodePath));
}

const UNSAVED: ProofState = { status: 'unsaved' };

/** No proof is given while a box shows refused text, since it would seem to be about that text. */
export function useProof(): ProofState {
  const { current } = useStore(useSession().proof);
  return useHasRefusedText() ? UNSAVED : current;
}

export const useDiagnostics = (): Diagnostic[] => useSession().proof.diagnosticsOf(useAnalysis(), useProof().proof);

export const useRules = (): RuleRow[] => useSession().proof.rulesOf(useAnalysis(), useProof().proof);

const NO_SCENARIOS: Scenario[] = [];

export const useScenarios = (): Scenario[] => useDocument(({ document }) => document.scenarios ?? NO_SCENARIOS);

interface ScenarioResults {
  /** The verdicts are in the order of the scenarios. */
  verdicts: Verdict[];
  coverage?: Coverage;
  /** True while the results are those from before the last edit. */
  isStale: boolean;
  canRun: boolean;
}

export function useScenarioResults(): ScenarioResults {
  const { plan } = useAnalysis();
  const { plan: ran, verdicts, coverage } = useStore(useSession().scenarios);
  // A result would seem to be about the refused text on screen, which is not in the graph.
  if (useHasRefusedText()) return { verdicts: [], isStale: true, canRun: false };
  return { verdicts, coverage, isStale: ran !== plan, canRun: plan !== undefined };
}

/** Whether the scenarios reach a node or an edge, while coverage is painted. Subgraphs have no coverage. */
export function useCoverage(part: 'entered' | 'taken', ...names: string[]): 'covered' | 'uncovered' | undefined {
  return useStore(useSession().scenarios, ({ painted }) =>
    painted && !names[0]?.includes('/')
      ? names.every((name) => painted[part].has(name))
        ? 'covered'
        : 'uncovered'
      : undefined,
  );
}

/** How a node or an edge of the graph shown differs from the revision that it is compared with. */
export function useChange(part: 'node' | 'edge', ...names: string[]): Change['type'] | undefined {
  const path = useView((view) => view.path);
  return useComparison(
    ({ found }) =>
      found?.report.changes.find((change) => change.part === part && names.includes(change.name) && isIn(path, change))
        ?.type,
  );
}

export const useActiveNode = (): string | undefined => useRun(({ overlay }) => overlay.active);

export const useRealRun = (): RunSummary | undefined =>
  useRun(({ source }) => (source?.type === 'real' ? source.run : undefined));

/** The status of the whole current run, wherever the cursor is. */
export const useRunStatus = (): Status =>
  useRun(
    ({ trace: { ended, questions, receives, delays } }) =>
      ended?.status ?? (questions.size + receives.size + delays.size > 0 ? 'waiting' : 'running'),
  );
