import { compile, type Plan } from '@interlock/engine';
import { type Edge, type GraphDocument, type NodeDocument, portsOf, type Rule } from '@interlock/shared';
import type { Dice } from './dice.ts';
import { randomGraph } from './random-graph.ts';
import { objectOf } from './small-graphs.ts';

/** Brute force starts each run at the epoch, and lets 0 or 60 ms pass at a time. These lie on both sides of that. */
const LENGTHS = [0, 20, 40, 60, 80, 150];

const EVENTS = { rung: { schema: objectOf({ n: { type: 'integer', minimum: 0, maximum: 1 } }), example: { n: 0 } } };

/** Adds waits, and conditions on time and on earlier calls, to one graph and its subgraphs. */
export function withTime(graph: GraphDocument, dice: Dice): GraphDocument {
  const nodes = [...graph.nodes];
  const duration = (): string => `duration('${dice.pick(LENGTHS)}ms')`;
  const timestamp = (): string => `(timestamp(0) + ${duration()})`;
  const exit = (): string => {
    const node = dice.pick(nodes.slice(0, 1).concat(nodes.filter(({ kind }) => kind !== 'end')));
    return dice.chance(25) ? node.id : `${node.id}.${portsOf(node, graph.tools)[0]?.name}`;
  };
  function condition(): string {
    const [left, compares] = [exit(), dice.pick(['<', '<=', '>=', '>', '=='])];
    const since = dice.either(
      () => `since('${left}') ${compares} ${duration()}`,
      () => `since('${left}') ${compares} ${duration()}`,
      () => `since('${left}') ${compares} since('${exit()}')`,
      () => `now() - since('${left}') ${compares} ${timestamp()}`,
    );
    return dice.chance(15)
      ? `now() ${compares} ${timestamp()}`
      : `${dice.chance(80) ? `!visited('${left}') || ` : ''}${since}`;
  }
  const edges = graph.edges.flatMap((edge, place): Edge[] => {
    if (!dice.chance(edge.port === 'next' ? 60 : 20)) return [edge];
    const id = `t${place}`;
    const node = dice.either<NodeDocument>(
      () => ({ id, kind: 'delay', for: dice.chance(80) ? duration() : `b > 0 ? ${duration()} : ${duration()}` }),
      () => ({ id, kind: 'delay', until: dice.chance(50) ? timestamp() : `now() + ${duration()}` }),
      () => ({
        id,
        kind: 'receive',
        event: 'rung',
        key: 'word',
        save: dice.chance(30) ? { b: 'result.n' } : undefined,
        timeoutMs: 80,
      }),
      () => ({ id, kind: 'router', cases: [{ port: 'yes', when: condition() }] }),
    );
    nodes.push(node);
    const wired = portsOf(node).filter(({ unwired }) => !unwired || dice.chance(60));
    return [{ ...edge, to: id }, ...wired.map(({ name }) => ({ from: id, port: name, to: edge.to }))];
  });
  const rules = ['time0', 'time1', 'time2'].map(
    (id): Rule => ({
      id,
      at: dice.chance(25) ? { end: true } : { node: dice.pick(nodes.slice(1)).id },
      require: condition(),
    }),
  );
  const tools = Object.entries(graph.tools ?? {}).map(([name, tool]) => {
    const requirement = {
      tool: 'look',
      same: dice.some(['n']),
      where: dice.pick([undefined, 'earlier.result.n == b', 'earlier.args.n <= args.n', 'earlier.result.n > 0']),
      withinMs: dice.pick([undefined, 30, 100]),
    };
    const requires = tool.effect !== 'read' && dice.chance(25) ? [requirement] : tool.requires;
    return [name, { ...tool, requires, sendWithinMs: dice.chance(15) ? 30 : undefined }];
  });
  return {
    ...graph,
    events: EVENTS,
    nodes,
    edges,
    // Rules that are broken early would hide the rest of the graph.
    rules: [...dice.some(graph.rules ?? [], 25), ...rules],
    tools: Object.fromEntries(tools),
    subgraphs: Object.fromEntries(
      Object.entries(graph.subgraphs ?? {}).map(([name, child]) => [name, withTime(child, dice)]),
    ),
  };
}

/** Draws a valid graph as `randomGraph` does, with delays, events, and rules about time and earlier results. */
export function randomTimedGraph(dice: Dice): { document: GraphDocument; plan: Plan } {
  const drawn = randomGraph(dice, dice.chance(25) ? 'payments' : 'anything').document;
  for (;;) {
    const document: GraphDocument = JSON.parse(JSON.stringify(withTime(drawn, dice)));
    const { plan } = compile(document);
    if (plan) return { document, plan };
  }
}
