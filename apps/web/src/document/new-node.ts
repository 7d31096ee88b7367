import { durationSource, type GraphDocument, type Kind, type NodeDocument } from '@interlock/shared';
import { freeName } from './free-name.ts';
import { namespaceOf, type Place } from './namespaces.ts';

const HOUR_MS = 3_600_000;

/** Returns the map's key if it has exactly one, so that the user need not choose it, and otherwise an empty string. */
function onlyName(map: object = {}): string {
  const [first = '', second] = Object.keys(map);
  return second === undefined ? first : '';
}

/** The settings that a new node of each kind starts with. */
const INITIAL_SETTINGS: { [K in Kind]: (graph: GraphDocument) => Omit<NodeDocument<K>, 'id' | 'kind'> } = {
  start: () => ({}),
  end: () => ({ outcome: 'succeeded' }),
  set: () => ({}),
  say: () => ({ text: '' }),
  router: () => ({ cases: [{ port: 'yes', when: '' }] }),
  classifier: () => ({ text: '' }),
  tool: () => ({ tool: '' }),
  specialist: () => ({ instructions: '' }),
  subgraph: ({ subgraphs }) => ({ graph: onlyName(subgraphs) }),
  interrupt: () => ({ question: '' }),
  delay: () => ({ for: durationSource(HOUR_MS) }),
  receive: ({ events }) => ({ event: onlyName(events), key: '', timeoutMs: 24 * HOUR_MS }),
  loop: () => ({ max: 3 }),
  fanout: () => ({ branches: ['first', 'second'] }),
  foreach: () => ({ items: '', as: '', maxItems: 10 }),
  join: () => ({}),
};

export const idStemOf = (kind: Kind): string => (kind === 'interrupt' ? 'approval' : kind);

/** Makes a node of this kind with an unused id, ready to be filled in. Pass `place` when `graph` is a subgraph. */
export function newNode(graph: GraphDocument, kind: Kind, place: Place = { root: graph, path: [] }): NodeDocument {
  const id = freeName(idStemOf(kind), namespaceOf(place, 'node'));
  return { id, kind, ...INITIAL_SETTINGS[kind](graph) } as NodeDocument;
}
