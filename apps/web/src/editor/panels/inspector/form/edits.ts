import type { GraphDocument, NodeDocument, Rule } from '@interlock/shared';
import { fillNewArguments } from '../../../../document/arguments.ts';
import { dropEdgesOfLostPorts } from '../../../../document/lost-ports.ts';
import { changeAt } from '../../../../document/path.ts';
import type { Rename } from '../../../../document/rename-graph-parts.ts';
import { useSession, useView } from '../../../session/hooks.ts';
import type { Session } from '../../../session/session.ts';
import { at, itemsOf, optional, type Slot, slotOf } from './slot.ts';

let gesture = 0;

/** Applies an edit, and makes the form's next edit part of the same undo step. */
export function editWithNext(session: Session, change: (graph: GraphDocument) => GraphDocument): void {
  session.document.edit(change, { coalesce: `gesture ${gesture}` });
}

/**
 * Makes the slot for the current graph, from which every form's slots are derived. It edits that graph even if another
 * is shown by then, as when a box applies its text on being removed.
 */
export function graphSlot(session: Session, graph: GraphDocument, owner = 'graph'): Slot<GraphDocument> {
  const { path } = session.view.state;
  return slotOf(graph, [], (change, typing) => {
    const coalesce = typing ? JSON.stringify([owner, ...typing]) : `gesture ${gesture++}`;
    let lost = 0;
    function edit(before: GraphDocument): GraphDocument {
      const changed = change(before);
      const after = dropEdgesOfLostPorts(before, changed);
      lost = changed.edges.length - after.edges.length;
      return fillNewArguments(before, after);
    }
    session.document.editRoot((root) => changeAt(root, path, edit), { coalesce });
    if (lost > 0)
      session.document.offerUndo(
        lost === 1 ? 'Removed the edge of a port that is gone.' : `Removed ${lost} edges of ports that are gone.`,
      );
  });
}

/** Restarts a slot's path at a node, rule or other named part, to match the paths in that part's diagnostics. */
function asRoot<Value>(slot: Slot<Value> | undefined): Slot<Value> | undefined {
  return slot && slotOf(slot.value, [], slot.update);
}

export function nodeSlot(session: Session, graph: GraphDocument, id: string): Slot<NodeDocument> | undefined {
  return asRoot(itemsOf(at(graphSlot(session, graph, `node ${id}`), 'nodes')).find(({ value }) => value.id === id));
}

export function ruleSlot(session: Session, graph: GraphDocument, id: string): Slot<Rule> | undefined {
  return asRoot(
    itemsOf(optional(graphSlot(session, graph, `rule ${id}`), 'rules', [])).find(({ value }) => value.id === id),
  );
}

export function entrySlot<Value>(
  session: Session,
  graph: GraphDocument,
  name: string,
  mapOf: (graph: Slot<GraphDocument>) => Slot<Record<string, Value>>,
): Slot<Value> | undefined {
  const map = mapOf(graphSlot(session, graph, `entry ${name}`));
  return Object.hasOwn(map.value, name) ? asRoot(at(map, name)) : undefined;
}

/** Binds a rename to the graph that is shown now, even if another is shown by the time the name is applied. */
export function useRename(rename: Rename): (from: string, to: string) => void {
  const session = useSession();
  const path = useView((view) => view.path);
  return (from, to) => session.document.editRoot((root) => rename(root, path, from, to));
}
