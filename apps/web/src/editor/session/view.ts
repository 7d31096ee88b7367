import type { JsonObject } from '@interlock/shared';
import { isRoomy, setPanel } from '../../common/preferences.ts';
import type { Subject } from '../../document/subjects.ts';
import { Store } from './store.ts';

export interface Selection {
  nodes: string[];
  /** Each edge is named `from.port`. */
  edges: string[];
}

export interface Focus {
  type: Exclude<Subject['type'], 'node'>;
  name: string;
}

export type SideTab = 'inspect' | 'run' | 'simulate' | 'rules' | 'compare';
export type BottomTab = 'problems' | 'timeline' | 'scenarios';

interface ViewState {
  selection: Selection;
  /** The definition that the inspector shows, in place of a selection. */
  focus?: Focus;
  /** The node whose form led to `focus`, so that the inspector can offer a way back. */
  origin?: string;
  /** The names that lead to the definition of the subgraph shown, outermost first. */
  path: string[];
  /** The nodes through which it was entered, starting in the root, since two nodes may run the same subgraph. */
  enteredBy: string[];
  /** The id of the specialist whose tools the canvas shows, in place of the graph that contains it. */
  specialist?: string;
  sidePanel: SideTab;
  bottomPanel: BottomTab;
  /** A request to bring a node into view. The canvas clears it when that is done. */
  reveal?: { node: string };
  /** What is typed into the form that starts a run or a simulation. It is kept when the panel changes. */
  runInput: JsonObject;
}

const NOTHING: Selection = { nodes: [], edges: [] };
const UNFOCUSED = { focus: undefined, origin: undefined };

/** What the user is looking at: the subgraph, the selection and the panels' tabs. */
export class ViewStore extends Store<ViewState> {
  #renamed?: { identity: string; formKey: string };

  constructor(sidePanel: SideTab) {
    super({ selection: NOTHING, path: [], enteredBy: [], sidePanel, bottomPanel: 'problems', runInput: {} });
  }

  select = (selection: Selection): void => this.set({ selection, ...UNFOCUSED });

  selectNodes = (nodes: string[]): void => this.select({ nodes, edges: [] });

  /** Deselects all edges, and lets go of the nodes that are not among `ids`. */
  keepSelected = (ids: ReadonlySet<string>): void => {
    const { selection, specialist = '' } = this.state;
    this.set({ selection: { nodes: selection.nodes.filter((id) => ids.has(id)), edges: [] } });
    if (!ids.has(specialist)) this.closeSpecialist();
  };

  /** Shows a definition in the inspector. */
  focusOn = (focus: Focus | undefined, origin: string | undefined = this.state.origin): void => {
    this.set({ focus, origin: focus && origin, selection: NOTHING });
    this.showSidePanel('inspect');
  };

  /** Selects a node of the graph shown, and pans to it if it is out of sight. */
  revealNode = (node: string): void => {
    this.selectNodes([node]);
    if (node !== this.state.specialist) this.set({ reveal: { node }, specialist: undefined });
  };

  clearReveal = (): void => this.set({ reveal: undefined });

  /** Shows the subgraph that these names lead to. An empty path is the root. */
  enterPath = (path: string[]): void => {
    if (path.join('/') === this.state.path.join('/')) return;
    this.set({ path, specialist: undefined, selection: NOTHING, ...UNFOCUSED });
  };

  /** Shows the subgraph at `path`, as the nodes `enteredBy` run it. */
  enterThrough = (path: string[], enteredBy: string[]): void => {
    this.set({ enteredBy });
    this.enterPath(path);
  };

  /** Shows the tools of a specialist of the graph shown, and selects it. */
  openSpecialist = (specialist: string): void => {
    this.selectNodes([specialist]);
    this.set({ specialist });
  };

  closeSpecialist = (): void => this.set({ specialist: undefined });

  showSidePanel = (sidePanel: SideTab): void => {
    this.set({ sidePanel });
    setPanel('right', { open: true });
  };

  showBottomPanel = (bottomPanel: BottomTab): void => {
    this.set({ bottomPanel });
    setPanel('bottom', { open: true });
  };

  /** Switches to the timeline. In a low window a closed panel stays closed, or the graph would be too small to read. */
  followRun = (): void => {
    if (this.state.bottomPanel !== 'timeline' && isRoomy()) this.showBottomPanel('timeline');
    else this.set({ bottomPanel: 'timeline' });
  };

  showSimulator = (): void => {
    this.showSidePanel('simulate');
    this.followRun();
  };

  setRunInput = (runInput: JsonObject): void => this.set({ runInput });

  /** A React key for a subject's form. It survives a rename, so that the form keeps its focus and its open sections. */
  formKey = ({ type, name }: Subject): string => {
    const identity = `${type} ${name}`;
    return this.#renamed?.identity === identity ? this.#renamed.formKey : identity;
  };

  /** Keeps the inspector on a subject that has been renamed. */
  followRename = (subject: Subject, to: string): void => {
    const { type, name } = subject;
    const { selection, focus, specialist } = this.state;
    this.#renamed = { identity: `${type} ${to}`, formKey: this.formKey(subject) };
    if (type === 'node') {
      this.set({ selection: { ...selection, nodes: selection.nodes.map((id) => (id === name ? to : id)) } });
      if (specialist === name) this.set({ specialist: to });
    } else if (focus?.type === type && focus.name === name) this.set({ focus: { type, name: to } });
  };
}
