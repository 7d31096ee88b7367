import type { Edge, GraphDocument, Note, Rule, Scenario } from '@interlock/shared';
import { edgeId } from './edges.ts';
import { own } from './path.ts';

/**
 * What an edit did to one member of a collection: to a node among the nodes, a tool among the tools, or a key of the
 * graph itself. The member is found by its id, so the change still applies after other members have changed.
 */
export interface KeyedChange {
  id: string;
  /** Absent if the edit added the member. */
  before?: Version;
  /** Absent if the edit removed the member. */
  after?: Version;
  /** True if the member changed places with others. */
  moved: boolean;
  /** The changes inside a member that is itself a collection. The two versions then hold no value. */
  inner?: KeyedChange[];
}

interface Version {
  /** Where a member that is added or moved goes. It is only approximate once someone else has changed the list. */
  index: number;
  value?: unknown;
}

/** How a collection identifies its members. */
interface Shape {
  /** Gives the id of an item in a list. A map needs none, since its keys are the ids. */
  idOf?: (item: never) => string;
  /** The shape of a member that is itself a collection. Any other member is replaced as a whole. */
  shapeOf?: (id: string) => Shape | undefined;
}

const byId = ({ id }: Pick<Rule, 'id'>): string => id;

const GRAPH: Shape = { shapeOf: (key) => own(GRAPH_COLLECTIONS, key) };

const GRAPH_COLLECTIONS: Record<string, Shape> = {
  nodes: { idOf: byId },
  edges: { idOf: (edge: Edge) => edgeId(edge) },
  rules: { idOf: byId },
  scenarios: { idOf: ({ name }: Scenario) => name },
  inputs: { idOf: (field: string) => field },
  // A note has no id in the file, so its position stands in for one.
  notes: { idOf: ({ x, y }: Note) => `${x},${y}` },
  state: {},
  tools: {},
  events: {},
  quotas: {},
  layout: {},
  subgraphs: { shapeOf: () => GRAPH },
} satisfies Partial<Record<keyof GraphDocument, Shape>>;

/** The changes that turn `before` into `after`. */
export const diff = (before: GraphDocument, after: GraphDocument): KeyedChange[] => diffMembers(GRAPH, before, after);

/**
 * Applies changes to the document that they were made on, or to one that has been edited since. Where both edits
 * changed the same member, these changes win. Everything that they leave alone keeps its identity.
 */
export const applyChanges = (document: GraphDocument, changes: KeyedChange[]): GraphDocument =>
  applyToMembers(GRAPH, document, changes) as GraphDocument;

/** The changes that take these back. */
export function invert(changes: KeyedChange[]): KeyedChange[] {
  return changes.map(({ before, after, inner, ...same }) => ({
    ...same,
    before: after,
    after: before,
    inner: inner && invert(inner),
  }));
}

function membersOf({ idOf }: Shape, collection: unknown): Map<string, Version> {
  const members = new Map<string, Version>();
  if (!idOf) {
    for (const [id, value] of Object.entries(collection ?? {})) {
      if (value !== undefined) members.set(id, { index: members.size, value });
    }
    return members;
  }
  let repeats = 0;
  for (const value of (collection ?? []) as never[]) {
    // A draft may use one id twice, and neither item may be lost.
    let id = idOf(value);
    while (members.has(id)) id = `${idOf(value)} #${++repeats}`;
    members.set(id, { index: members.size, value });
  }
  return members;
}

function diffMembers(shape: Shape, before: unknown, after: unknown): KeyedChange[] {
  const [old, now] = [membersOf(shape, before), membersOf(shape, after)];
  const keptInOldOrder = [...old.keys()].filter((id) => now.has(id));
  const removed = [...old.keys()].filter((id) => !now.has(id));
  const changes: KeyedChange[] = [];
  let kept = 0;
  for (const id of [...now.keys(), ...removed]) {
    const [was, is] = [old.get(id), now.get(id)];
    const isKept = was !== undefined && is !== undefined;
    const moved = isKept && id !== keptInOldOrder[kept++];
    if (was?.value === is?.value && !moved) continue;
    const innerShape = shape.shapeOf?.(id);
    // A missing list or map counts as an empty one, but a subgraph comes and goes as a whole.
    if (innerShape && (isKept || innerShape !== GRAPH)) {
      const inner = diffMembers(innerShape, was?.value, is?.value);
      if (isKept && !moved && inner.length === 0) continue;
      changes.push({ id, before: was && { index: was.index }, after: is && { index: is.index }, moved, inner });
    } else if (!isKept || moved || JSON.stringify(was.value) !== JSON.stringify(is.value)) {
      changes.push({ id, before: was, after: is, moved });
    }
  }
  return changes;
}

function applyToMembers(shape: Shape, collection: unknown, changes: KeyedChange[]): unknown {
  if (collection !== undefined && changes.length === 0) return collection;
  const members = membersOf(shape, collection);
  const inserted: [string, Version][] = [];
  for (const change of changes) {
    const { id, after, moved } = change;
    const current = members.get(id);
    const value = changedValue(shape.shapeOf?.(id), current?.value, change);
    if (value !== undefined && current && !moved) current.value = value;
    else {
      members.delete(id);
      if (value !== undefined) inserted.push([id, { index: after?.index ?? 0, value }]);
    }
  }
  const entries = [...members];
  for (const entry of inserted.sort(([, a], [, b]) => a.index - b.index)) entries.splice(entry[1].index, 0, entry);
  if (shape.idOf) return entries.map(([, { value }]) => value);
  return Object.fromEntries(entries.map(([id, { value }]) => [id, value]));
}

/** A member's value after a change, or undefined if it is gone. */
function changedValue(shape: Shape | undefined, current: unknown, { after, inner }: KeyedChange): unknown {
  if (!shape || !inner) return after?.value;
  // Someone else has deleted the subgraph that was edited.
  if (shape === GRAPH && current === undefined) return undefined;
  const collection = applyToMembers(shape, current, inner) as object;
  // A removed list or map stays if someone else has added to it.
  return after || Object.keys(collection).length > 0 ? collection : undefined;
}
