import type { GraphDocument, Kind, NodeDocument } from '@interlock/shared';
import type { Rewriter } from './expressions/sites.ts';
import { patch, type Swap } from './records.ts';
import { renameInChecks } from './rename-checks.ts';

/** What editing needs to know of a kind of node. */
interface Editing<K extends Kind> {
  /** What a new node starts with. */
  blank(graph: GraphDocument): Omit<NodeDocument<K>, 'id' | 'kind'>;
  /** Rewrites each of its expressions and templates. */
  expressions(node: NodeDocument<K>, rewrite: Rewriter): NodeDocument<K>;
  /** Renames a field where it names one outside an expression. */
  fields(node: NodeDocument<K>, names: Swap): NodeDocument<K>;
}

const none = <Node>(node: Node): Node => node;

/** Where there is only one to choose from, a new node starts with it. */
function onlyName(map: object = {}): string {
  const [first = '', second] = Object.keys(map);
  return second === undefined ? first : '';
}

const EDITING: { [K in Kind]: Editing<K> } = {
  start: { blank: () => ({}), expressions: none, fields: none },
  end: {
    blank: () => ({ outcome: 'succeeded' }),
    expressions: (node, { template, each }) => patch(node, { reply: template, output: each }),
    fields: none,
  },
  set: {
    blank: () => ({}),
    expressions: (node, { each }) => patch(node, { assign: each }),
    fields: (node, { keys }) => patch(node, { assign: keys }),
  },
  say: {
    blank: () => ({ text: '' }),
    expressions: (node, { template }) => patch(node, { text: template }),
    fields: none,
  },
  router: {
    blank: () => ({ cases: [{ port: 'yes', when: '' }] }),
    expressions: (node, { expression }) =>
      patch(node, { cases: (cases) => cases.map((one) => patch(one, { when: expression })) }),
    fields: none,
  },
  classifier: {
    blank: () => ({ text: '' }),
    expressions: (node, { expression }) => patch(node, { text: expression }),
    fields: none,
  },
  tool: {
    blank: () => ({ tool: '' }),
    expressions: (node, { each, seeing }) => patch(node, { args: each, save: seeing({ result: [node.tool] }).each }),
    fields: (node, { keys }) => patch(node, { save: keys }),
  },
  specialist: {
    blank: () => ({ instructions: '' }),
    expressions: (node, { template, each }) =>
      patch(node, {
        instructions: template,
        tools: (entries) => entries.map((entry) => (typeof entry === 'string' ? entry : patch(entry, { bind: each }))),
      }),
    fields: (node, { name, list }) => patch(renameInChecks(node, 'field', name), { reads: list, writes: list }),
  },
  subgraph: {
    blank: ({ subgraphs }) => ({ graph: onlyName(subgraphs) }),
    expressions: (node, { each }) => patch(node, { args: each, save: each }),
    fields: (node, { keys }) => patch(node, { save: keys }),
  },
  interrupt: {
    blank: () => ({ question: '' }),
    expressions: (node, { template }) => patch(node, { question: template }),
    fields: (node, { list }) =>
      patch(node, {
        shows: list,
        writes: list,
        edits: list,
        choices: (choices) => choices.map((choice) => patch(choice, { writes: list })),
      }),
  },
  loop: { blank: () => ({ max: 3 }), expressions: none, fields: none },
  fanout: { blank: () => ({ branches: ['first', 'second'] }), expressions: none, fields: none },
  foreach: {
    blank: () => ({ items: '', as: '', maxItems: 10 }),
    expressions: (node, { expression }) => patch(node, { items: expression }),
    fields: (node, { name }) => patch(node, { as: name }),
  },
  join: { blank: () => ({}), expressions: none, fields: none },
};

export const editingOf = (kind: Kind): Editing<Kind> => EDITING[kind];
