import type { Rename } from '../../../../document/rename-graph-parts.ts';
import type { Subject } from '../../../../document/subjects.ts';
import { editRoot } from '../../../session/document.ts';
import { useView } from '../../../session/view.ts';

/** Applies a rename to the graph that is shown now, even if another is by the time the name is settled. */
export function useRename(rename: Rename): (from: string, to: string) => void {
  const path = useView((view) => view.path);
  return (from, to) => editRoot((root) => rename(root, path, from, to));
}

let latest: { identity: string; key: string } | undefined;

/** A React key for a subject's form that outlives a rename, so that the form keeps its focus and its open sections. */
export function formKey({ type, name }: Subject): string {
  const identity = `${type} ${name}`;
  return latest?.identity === identity ? latest.key : identity;
}

/** Keeps the inspector on a subject that has been renamed. */
export function followRename(subject: Subject, to: string): void {
  const { type, name } = subject;
  latest = { identity: `${type} ${to}`, key: formKey(subject) };
  useView.setState(({ selection, focus }) => {
    if (type === 'node')
      return { selection: { ...selection, nodes: selection.nodes.map((id) => (id === name ? to : id)) } };
    return focus?.type === type && focus.name === name ? { focus: { type, name: to } } : {};
  });
}
