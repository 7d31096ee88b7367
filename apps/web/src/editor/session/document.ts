import { type GraphDocument, locate, type Scenario, titleOfNode } from '@interlock/shared';
import { canNow } from '../../common/account/account.ts';
import { applyChanges, diff, invert, type KeyedChange } from '../../document/changes.ts';
import type { Place } from '../../document/namespaces.ts';
import { changeAt, graphAt } from '../../document/path.ts';
import { type Caller, callersOf, resolveSubgraph } from '../../document/subgraphs.ts';
import { namesOf } from '../../document/subjects.ts';
import { toast } from '../../ui/toast.tsx';
import { Store } from './store.ts';
import type { ViewStore } from './view.ts';

/** Redo applies a step's changes, and undo applies their inverse. */
interface UndoStep {
  changes: KeyedChange[];
  /** The subgraph that was shown when the edit was made. */
  path: string[];
}

interface DocumentState {
  /** The root, whichever subgraph is shown. */
  document: GraphDocument;
  undoSteps: UndoStep[];
  redoSteps: UndoStep[];
}

type Edit = (graph: GraphDocument) => GraphDocument;

interface EditOptions {
  /** Consecutive edits with the same key are one undo step. */
  coalesce?: string;
}

const MOST_UNDO_STEPS = 500;
/** After a pause this long, more typing in the same box is a new undo step. */
const COALESCE_MS = 2000;

/** The graph being edited. Each edit is recorded as changes keyed by id, and undo applies their inverse. */
export class DocumentStore extends Store<DocumentState> {
  /** The latest undo step, while more edits may join it. `base` is the document before its first edit. */
  #openStep?: { key?: string; at: number; base: GraphDocument };
  #callers?: { inputs: unknown[]; found?: Caller[] };

  constructor(
    document: GraphDocument,
    private readonly view: ViewStore,
    private readonly closed: AbortSignal,
  ) {
    super({ document, undoSteps: [], redoSteps: [] });
  }

  get root(): GraphDocument {
    return this.state.document;
  }

  /** The graph shown: the root, or the subgraph entered. */
  get graph(): GraphDocument {
    return graphAt(this.root, this.view.state.path) ?? this.root;
  }

  /** Where the graph shown is in the document. */
  get place(): Place {
    return { root: this.root, path: this.view.state.path };
  }

  /** The nodes through which a run gets to the graph shown. It is absent for a subgraph that nothing runs. */
  get callers(): Caller[] | undefined {
    const { path, enteredBy } = this.view.state;
    // Every card and edge asks for this, so the search is not repeated.
    const inputs = [this.root, path, enteredBy];
    if (inputs.some((input, index) => input !== this.#callers?.inputs[index]))
      this.#callers = { inputs, found: callersOf(this.root, path, enteredBy) };
    return this.#callers?.found;
  }

  /** The prefix that a run gives the ids of the nodes shown: `outer/` inside the subgraph node `outer`. */
  get runPrefix(): string {
    if (this.view.state.path.length === 0) return '';
    // No run has a node whose path starts with a slash.
    return this.callers?.map(({ node }) => `${node}/`).join('') ?? '/';
  }

  /** Shows the subgraph `name`, which the node `through` of the graph shown runs. */
  enterSubgraph = (name: string, through: string): void => {
    const path = resolveSubgraph(this.root, this.view.state.path, name);
    if (path) this.view.enterThrough(path, [...(this.callers ?? []).map(({ node }) => node), through]);
  };

  /** Goes back to the graph that runs the one shown. */
  leaveSubgraph = (): void => this.view.enterPath(this.callers?.at(-1)?.path ?? this.view.state.path.slice(0, -1));

  /** The title on a node's card, or the node's path if the graph no longer has it. */
  titleAt = (nodePath: string): string => {
    const found = locate(this.root, nodePath);
    return found ? titleOfNode(found.node) : nodePath;
  };

  /** Edits the graph shown, as one undo step. */
  edit = (edit: Edit, options?: EditOptions): void =>
    this.editRoot((root) => changeAt(root, this.view.state.path, edit), options);

  editRoot = (edit: Edit, { coalesce }: EditOptions = {}): void => {
    const edited = edit(this.root);
    if (edited === this.root || !this.#mayEdit()) return;
    const [open, at] = [this.#openStep, Date.now()];
    const joins = coalesce !== undefined && open?.key === coalesce && at - open.at < COALESCE_MS;
    const base = joins ? open.base : this.root;
    const { undoSteps } = this.state;
    const path = (joins && undoSteps.at(-1)?.path) || this.view.state.path;
    this.#openStep = { key: coalesce, at, base };
    this.#record(edited, { changes: diff(base, edited), path }, joins ? undoSteps.slice(0, -1) : undoSteps);
    this.#enterNearest(this.view.state.path);
  };

  /** Scenarios belong to the root, whichever subgraph is shown. */
  editScenarios = (edit: (scenarios: Scenario[], root: GraphDocument) => Scenario[], coalesce?: string): void =>
    this.editRoot((root) => ({ ...root, scenarios: edit(root.scenarios ?? [], root) }), { coalesce });

  /** Shows another version of the document, as one undo step. A viewer may do this too. */
  replace = (document: GraphDocument): void => {
    if (this.closed.aborted) return;
    this.#openStep = undefined;
    this.#record(document, { changes: diff(this.root, document), path: [] }, this.state.undoSteps);
    this.view.enterPath([]);
  };

  /** Returns false if nothing was undone. */
  undo = (): boolean => this.#applyStep('undoSteps', 'redoSteps');

  redo = (): boolean => this.#applyStep('redoSteps', 'undoSteps');

  /** Reports the latest edit in a toast, whose Undo button works until another edit follows. */
  offerUndo = (message: string): void => {
    const step = this.state.undoSteps.at(-1);
    const onClick = (): unknown =>
      this.state.undoSteps.at(-1) === step
        ? this.undo()
        : toast('The graph has changed since. Use Undo in the top bar to go back step by step.');
    toast(message, { action: { label: 'Undo', onClick } });
  };

  #record(document: GraphDocument, step: UndoStep, earlier: UndoStep[]): void {
    this.set({ document, undoSteps: [...earlier, step].slice(-MOST_UNDO_STEPS), redoSteps: [] });
  }

  #applyStep(from: 'undoSteps' | 'redoSteps', to: 'undoSteps' | 'redoSteps'): boolean {
    const step = this.state[from].at(-1);
    if (!step || !this.#mayEdit()) return false;
    this.#openStep = undefined;
    const before = this.graph;
    this.set({
      document: applyChanges(this.root, from === 'undoSteps' ? invert(step.changes) : step.changes),
      [from]: this.state[from].slice(0, -1),
      [to]: [...this.state[to], step],
    });
    this.#enterNearest(step.path);
    this.#followRenameSince(before);
    this.view.keepSelected(new Set(this.graph.nodes.map(({ id }) => id)));
    return true;
  }

  /** Keeps the inspector on its subject if that has only changed its name, which shows by its place in its list. */
  #followRenameSince(before: GraphDocument): void {
    const { focus, selection } = this.view.state;
    const { type, name = '' } = focus ?? { type: 'node' as const, name: selection.nodes[0] };
    const [old, now] = [namesOf(before, type), namesOf(this.graph, type)];
    const to = now[old.indexOf(name)];
    if (to !== undefined && !old.includes(to) && !now.includes(name)) this.view.followRename({ type, name }, to);
  }

  /** Shows the subgraph at `path` or, if it no longer exists, the nearest one around it. */
  #enterNearest(path: string[]): void {
    if (graphAt(this.root, path)) this.view.enterPath(path);
    else this.#enterNearest(path.slice(0, -1));
  }

  /** Stops an edit that gets past the controls: one by a viewer, or from a toast that has outlived the editor. */
  #mayEdit(): boolean {
    if (canNow('edit') && !this.closed.aborted) return true;
    toast(`Nothing was changed: ${this.closed.aborted ? 'the graph was closed since' : 'that needs the role “edit”'}.`);
    return false;
  }
}
