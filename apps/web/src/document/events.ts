import type { EventDocument, GraphDocument } from '@interlock/shared';
import { graphAt, own } from './path.ts';

/** Finds the path of the graph that declares the event which `name` means at `from`. It looks there, and then outwards. */
export function ownerOfEvent(
  root: GraphDocument,
  from: readonly string[],
  name: string,
): readonly string[] | undefined {
  if (own(graphAt(root, from)?.events, name)) return from;
  return from.length === 0 ? undefined : ownerOfEvent(root, from.slice(0, -1), name);
}

/** The events that the graph at `from` can wait for: its own, and those of the graphs around it. */
export function eventsSeenAt(root: GraphDocument, from: readonly string[]): Record<string, EventDocument> {
  return { ...(from.length > 0 && eventsSeenAt(root, from.slice(0, -1))), ...graphAt(root, from)?.events };
}
