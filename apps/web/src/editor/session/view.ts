import { create } from 'zustand';
import { setPanel } from '../../common/preferences.ts';

export interface Selection {
  nodes: string[];
  /** Each is `from.port`. */
  edges: string[];
}

export interface Focus {
  type: 'field' | 'tool' | 'rule' | 'subgraph';
  name: string;
}

export interface View {
  selection: Selection;
  /** The definition that the inspector shows, in place of a selection. */
  focus?: Focus;
  /** The names of the subgraphs entered, outermost first. */
  path: string[];
  sidePanel: 'inspect' | 'run' | 'simulate' | 'rules' | 'compare';
  bottomPanel: 'problems' | 'timeline' | 'scenarios';
  /** A request to bring a node into view. The canvas clears it once it has. */
  reveal?: { node: string };
}

const NOTHING: Selection = { nodes: [], edges: [] };
const INITIAL: View = { selection: NOTHING, path: [], sidePanel: 'inspect', bottomPanel: 'problems' };

export const useView = create<View>(() => INITIAL);

export function resetView(): void {
  useView.setState(INITIAL, true);
}

export function select(selection: Selection): void {
  useView.setState({ selection, focus: undefined });
}

export function selectNodes(ids: string[]): void {
  select({ nodes: ids, edges: [] });
}

export function focusOn(focus: Focus | undefined): void {
  useView.setState({ focus, selection: NOTHING, sidePanel: 'inspect' });
}

/** Selects a node of the graph shown, and pans to it if it is out of sight. */
export function revealNode(id: string): void {
  selectNodes([id]);
  useView.setState({ reveal: { node: id } });
}

/** Shows the subgraph that these names lead to; the root for none. */
export function enterPath(path: string[]): void {
  if (path.join('/') === useView.getState().path.join('/')) return;
  useView.setState({ path, selection: NOTHING, focus: undefined });
}

export function showSimulator(): void {
  useView.setState({ sidePanel: 'simulate', bottomPanel: 'timeline' });
  setPanel('right', { open: true });
}
