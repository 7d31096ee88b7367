import { drive, graph, INT, TEXT, tool } from './graphs.ts';

/** A graph of one specialist, `clerk`, that reads `message` and writes `reply`. */
export function clerk(node = {}, { state, tools, ...more } = {}) {
  return graph(
    { clerk: { kind: 'specialist', instructions: 'Help.', reads: ['message'], writes: ['reply'], ...node } },
    'start.next>clerk clerk.succeeded>done',
    {
      state: { message: { ...TEXT, default: 'Hello' }, reply: TEXT, n: INT, ...state },
      inputs: ['message'],
      tools: { look: tool('read'), note: tool('write'), ...tools },
      ...more,
    },
  );
}

/** Drives a run, with a test in the part of its models. */
export function work(document, input) {
  const driver = drive(document, input);
  const says = (reply, node) =>
    driver.send({ type: 'modelled', id: driver.last('model', node).id, reply: { requests: 1, tokens: 10, ...reply } });
  return Object.assign(driver, {
    says,
    /** A call may be given as its tool's name alone. Returns the attempts that start. */
    asks: (...calls) =>
      says({ calls: calls.map((call) => (call.tool ? call : { tool: call, args: {} })) }).effects.filter(isCall),
    answers: (value, node) => says({ port: 'succeeded', value }, node),
    /** Returns the attempts that start next. */
    ends: ({ id }, value = {}) =>
      driver.send({ type: 'called', id, outcome: { port: 'ok', value } }).effects.filter(isCall),
    told: (node) => driver.last('model', node).messages.filter(({ role }) => role === 'tool'),
    offered: () => driver.last('model').tools.map(({ name }) => name),
    of: (type) => driver.events.filter((event) => event.type === type),
  });
}

const isCall = ({ type }) => type === 'call';
