import type { GraphDocument, NodeDocument } from '../../packages/shared/src/index.ts';

const HOLDS_VALUE = {
  type: 'object',
  properties: { value: { type: 'integer' } },
  required: ['value'],
  additionalProperties: false,
};

/** Ten nodes of seven kinds, with a choice, a fan-out and a failure. No two stages have the same expressions. */
function stage(n: number, next: string): { nodes: NodeDocument[]; edges: string[] } {
  const read = (name: string, field: string): NodeDocument => ({
    id: `${name}_${n}`,
    kind: 'tool',
    tool: 'read_meter',
    args: { value: `total + ${n}` },
    save: { [field]: `result.value + ${n}` },
  });
  return {
    nodes: [
      read('look', 'level'),
      { id: `failed_${n}`, kind: 'end', outcome: 'failed' },
      { id: `route_${n}`, kind: 'router', cases: [{ port: 'high', when: `level > ${n + 100}` }] },
      { id: `warn_${n}`, kind: 'say', text: `Meter ${n} reads {{ level }}.` },
      { id: `add_${n}`, kind: 'set', assign: { total: `level + ${n}` } },
      { id: `both_${n}`, kind: 'fanout', branches: ['left', 'right'] },
      read('left', 'first'),
      read('right', 'second'),
      { id: `joined_${n}`, kind: 'join' },
      { id: `sum_${n}`, kind: 'set', assign: { total: `first + second - ${n}` } },
    ],
    edges: [
      ...['look_#.ok>route_#', 'look_#.error>failed_#', 'route_#.high>warn_#', 'route_#.otherwise>add_#'],
      ...['warn_#.next>both_#', 'add_#.next>both_#', 'both_#.left>left_#', 'both_#.right>right_#'],
      ...['left_#.ok>joined_#', 'right_#.ok>joined_#', 'joined_#.ok>sum_#', `sum_#.next>${next}`],
    ].map((edge) => edge.replaceAll('#', String(n))),
  };
}

/** The nodes that a run enters after the start, in order. */
export const FIRST_STAGE = ['look', 'route', 'add', 'both', 'left', 'right', 'joined', 'sum'].map(
  (name) => `${name}_0`,
);

export const SCENARIO = 'Every meter reads 1';

/** An edge is written `from.port>to`. */
function graphOf(name: string, nodes: NodeDocument[], edges: string[], state: object): GraphDocument {
  return {
    interlock: 1,
    name,
    state,
    tools: {
      read_meter: {
        description: 'Gives the reading of a meter. Never empty. Not for changing it.',
        effect: 'read',
        connection: 'meters',
        input: HOLDS_VALUE,
        output: HOLDS_VALUE,
        example: { value: 1 },
      },
    },
    nodes: [{ id: 'start', kind: 'start' }, ...nodes],
    edges: edges.map((edge) => {
      const [from, port, to] = edge.split(/[.>]/);
      return { from, port, to };
    }),
    limits: { maxSteps: 100_000 },
    scenarios: [{ name: SCENARIO, expect: { status: 'succeeded' } }],
  } as GraphDocument;
}

const NUMBER = { type: 'integer', default: 0 };
const DONE: NodeDocument = { id: 'done', kind: 'end', outcome: 'succeeded' };

/** A graph of exactly `size` nodes, a multiple of ten, with no stored layout. */
export function meterGraph(size: number): GraphDocument {
  const count = size / 10;
  const stages = Array.from({ length: count }, (_, n) => stage(n, n + 1 < count ? `look_${n + 1}` : 'done'));
  // The start and the end take the places of two failures.
  const isKept = (text: string): boolean => !/failed_[01]$/.test(text);
  return graphOf(
    `${size} nodes`,
    [...stages.flatMap(({ nodes }) => nodes).filter(({ id }) => isKept(id)), DONE],
    ['start.next>look_0', ...stages.flatMap(({ edges }) => edges).filter(isKept)],
    { total: NUMBER, level: NUMBER, first: NUMBER, second: NUMBER },
  );
}

/** A loop whose run has about this many steps, and appends to a list in each round. */
export function longRunGraph(steps: number): GraphDocument {
  const save = { readings: '[result.value]', total: 'total + result.value' };
  return graphOf(
    `${steps} steps`,
    [
      { id: 'rounds', kind: 'loop', max: steps / 2 },
      { id: 'read', kind: 'tool', tool: 'read_meter', args: { value: 'total' }, save },
      DONE,
    ],
    ['start.next>rounds', 'rounds.again>read', 'read.ok>rounds', 'rounds.exhausted>done'],
    { total: NUMBER, readings: { type: 'array', items: { type: 'integer' }, default: [], merge: 'append' } },
  );
}
