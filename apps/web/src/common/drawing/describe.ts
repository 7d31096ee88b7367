import type { GraphDocument, Kind, NodeDocument } from '@interlock/shared';

/** The line of text on a card. `code` is true for an expression or a name, and false for prose. */
export interface Summary {
  text: string;
  code?: boolean;
}

const prose = (text: string, whenEmpty = ''): Summary => ({ text: text.replace(/\s+/g, ' ').trim() || whenEmpty });

/** Shortens a template for a card, so that `{{ formatNumber(amount, "en-IN") }}` becomes `{amount}`. */
function template(text: string, whenEmpty: string): Summary {
  const unformatted = text.replace(/formatNumber\((\w+),[^()]{0,20}\)/g, '$1');
  return prose(unformatted.replace(/\{\{ ?/g, '{').replace(/ ?\}\}/g, '}'), whenEmpty);
}

const code = (text: string, whenEmpty: string): Summary =>
  text.trim() ? { ...prose(text), code: true } : prose(whenEmpty);

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

const SUMMARIES: { [K in Kind]: (node: NodeDocument<K>, graph: GraphDocument) => Summary } = {
  start: (_, { inputs = [] }) => code(inputs.join(', '), 'No inputs'),
  end: ({ outcome }) => prose(outcome.replace('_', ' ')),
  set: ({ assign = {} }) =>
    code(
      Object.entries(assign)
        .map(([field, value]) => `${field} = ${value}`)
        .join(', '),
      'Choose what to set',
    ),
  say: ({ text }) => template(text, 'Write a message'),
  router: ({ cases = [] }) => code(cases.flatMap(({ when }) => when || []).join(' · '), 'Write a condition'),
  classifier: ({ text }) => code(text, 'Choose a text'),
  tool: ({ tool }) => code(tool, 'Choose a tool'),
  specialist: ({ instructions }) => template(instructions, 'Write instructions'),
  subgraph: ({ graph }) => code(graph, 'Choose a subgraph'),
  interrupt: ({ question }) => template(question, 'Write a question'),
  loop: ({ max }) => prose(`At most ${counted(max, 'time')}`),
  fanout: ({ branches = [] }) => prose(`${counted(branches.length, 'branch', 'branches')} at once`),
  foreach: ({ as, items }) => code(items && `${as} in ${items}`, 'Choose a list'),
  join: () => prose('Waits for every branch'),
};

export function summaryOf(node: NodeDocument, graph: GraphDocument): Summary {
  return (SUMMARIES[node.kind] as (node: NodeDocument, graph: GraphDocument) => Summary)(node, graph);
}

/** Returns a node's label, or else its id written as words. */
export function titleOf({ id, label }: NodeDocument): string {
  const words = id.replaceAll('_', ' ').trim();
  return label?.trim() || words.charAt(0).toUpperCase() + words.slice(1) || 'Unnamed';
}
