import {
  finalStatusSchema,
  type GraphDocument,
  type Json,
  kindOf,
  LIMITS,
  type NodeDocument,
  portsOf,
  referencesOf,
  statusSchema,
  type ToolDocument,
  type ValueSchema,
} from '@interlock/shared';

/** Something that a scenario can script replies for. */
export interface ReplyTarget {
  /** Its key in `replies`: `node`, `node.verify`, `node.undo`, `node.undo.verify` or `outer/inner`. */
  key: string;
  node: NodeDocument;
  /** The document or subgraph that the node is in. */
  graph: GraphDocument;
  /** The tool that gives the reply. It is the node's own for a look-up too, which stands in for that tool's result. */
  tool?: string;
  /** What an `ok` with no value gives. */
  example?: Json;
  /** The ports that a reply can name, with the port for success first. */
  ports: string[];
  /** Maps each port that carries a `value` to the schema of that value. */
  values: Record<string, ValueSchema>;
}

const objectOf = (entries: [string, ValueSchema][]): ValueSchema => ({
  type: 'object',
  properties: Object.fromEntries(entries),
});

function fieldsOf(graph: GraphDocument, names: string[] = [], optional: string[] = []): ValueSchema {
  return { ...objectOf([...names, ...optional].map((name) => [name, graph.state?.[name] ?? {}])), required: names };
}

const LOOK_UP_PORTS = ['ok', 'empty', 'refused', 'error', 'unknown'];

/** The target of a call, followed by that of its look-up if its tool has one. */
function withLookUp(call: ReplyTarget, tool: ToolDocument | undefined): ReplyTarget[] {
  return tool?.verify ? [call, { ...call, key: `${call.key}.verify`, ports: LOOK_UP_PORTS }] : [call];
}

/** The undos of all of a node's writes take their replies from one list, which is typed by the first of them. */
function undoTargets(key: string, node: NodeDocument, graph: GraphDocument): ReplyTarget[] {
  const [name] = referencesOf(node, 'tool', 'call').flatMap((called) => graph.tools?.[called]?.undo?.tool ?? []);
  if (name === undefined) return [];
  const tool = graph.tools?.[name];
  const [ports, values] = [['ok', 'refused', 'error', 'unknown'], { ok: tool?.output ?? {} }];
  return withLookUp({ key: `${key}.undo`, node, graph, tool: name, example: tool?.example, ports, values }, tool);
}

/** `owners` are the node's graph and those around it, the nearest first. */
function targetsAt(key: string, node: NodeDocument, graph: GraphDocument, owners: GraphDocument[]): ReplyTarget[] {
  const ports = portsOf(node, graph.tools).map(({ name }) => name);
  const target = (values: ReplyTarget['values']): ReplyTarget => ({ key, node, graph, ports, values });
  switch (node.kind) {
    case 'tool': {
      const tool = graph.tools?.[node.tool];
      // One attempt of any tool can time out, which a reply calls `unknown`.
      const call = {
        ...target({ ok: tool?.output ?? {} }),
        tool: node.tool,
        example: tool?.example,
        ports: [...new Set([...ports, 'unknown'])],
      };
      return withLookUp(call, tool);
    }
    case 'receive': {
      const event = owners.find(({ events = {} }) => Object.hasOwn(events, node.event))?.events?.[node.event];
      return [{ ...target({ ok: event?.schema ?? {} }), example: event?.example }];
    }
    case 'interrupt': {
      const choices = (node.choices ?? []).map(({ port, writes }) => [port, fieldsOf(graph, writes)]);
      return [target({ approved: fieldsOf(graph, node.writes, node.edits), ...Object.fromEntries(choices) })];
    }
    default: {
      const { awaits, successPort } = kindOf(node);
      if (awaits !== 'fields' || !successPort) return awaits ? [target({})] : [];
      return [target({ [successPort]: fieldsOf(graph, referencesOf(node, 'field', 'write')) })];
    }
  }
}

/** Lists the targets in document order, with those inside subgraphs last. The document may have errors. */
export function replyTargets(document: GraphDocument): ReplyTarget[] {
  const targets: ReplyTarget[] = [];
  const queue = [{ prefix: '', graph: document, owners: [document] }];
  let size = 0;
  for (const { prefix, graph, owners } of queue) {
    // The walk is bounded, because a draft's subgraphs may call themselves.
    size += graph.nodes.length + prefix.length;
    if (size > 10 * LIMITS.nodes) break;
    for (const node of graph.nodes) {
      targets.push(...targetsAt(prefix + node.id, node, graph, owners), ...undoTargets(prefix + node.id, node, graph));
      if (kindOf(node).calls !== 'subgraph') continue;
      const [name = ''] = referencesOf(node, 'subgraph', 'call');
      // A subgraph is looked for in the graph itself, then in those that hold it.
      const nearestOwner = owners.findIndex(({ subgraphs = {} }) => Object.hasOwn(subgraphs, name));
      const inner = owners[nearestOwner]?.subgraphs?.[name];
      if (inner)
        queue.push({ prefix: `${prefix}${node.id}/`, graph: inner, owners: [inner, ...owners.slice(nearestOwner)] });
    }
  }
  return targets;
}

const TEXT: ValueSchema = { type: 'string' };
const COUNT: ValueSchema = { type: 'integer', minimum: 0 };
/** A list of names, which hold no spaces or commas. */
export const NAMES: ValueSchema = { type: 'array', items: TEXT };
export const TEXTS: ValueSchema = { type: 'array', items: TEXT };

const quotasIn = ({ quotas = {}, subgraphs = {} }: GraphDocument): string[] => [
  ...Object.keys(quotas),
  ...Object.values(subgraphs).flatMap(quotasIn),
];

type ScenarioShape = Record<'input' | 'startAt' | 'cancelAfterMs' | 'used' | 'expect', ValueSchema>;

/** The schemas of a scenario's keys for this document, as far down as their types are known. */
export function scenarioShape(document: GraphDocument): ScenarioShape {
  const { state = {}, tools = {}, nodes, inputs } = document;
  const ends = nodes.filter((node) => node.kind === 'end');
  const outputs = ends.flatMap(({ output = {} }) => Object.entries(output));
  const toolNodes = replyTargets(document).flatMap(({ key, node, graph }): [string, ValueSchema][] =>
    node.kind === 'tool' && !key.includes('.') ? [[key, graph.tools?.[node.tool]?.input ?? {}]] : [],
  );
  const schemaOf = (expression: string): ValueSchema => (Object.hasOwn(state, expression) && state[expression]) || {};
  return {
    input: fieldsOf(document, inputs),
    startAt: TEXT,
    cancelAfterMs: COUNT,
    used: objectOf(quotasIn(document).map((name) => [name, { type: 'number', minimum: 0 }])),
    expect: objectOf([
      ['status', { ...TEXT, enum: statusSchema.options }],
      ['cause', { ...TEXT, enum: finalStatusSchema.options }],
      ['end', { ...TEXT, enum: ends.map(({ id }) => id) }],
      ['visits', NAMES],
      ['avoids', NAMES],
      ['calls', objectOf(Object.keys(tools).map((name) => [name, COUNT]))],
      ['args', objectOf(toolNodes)],
      ['state', objectOf(Object.entries(state))],
      ['output', objectOf(outputs.map(([name, expression]) => [name, schemaOf(expression.trim())]))],
      ['reply', TEXT],
      ['said', TEXTS],
      ['brokenRules', NAMES],
      ['elapsedMs', COUNT],
    ]),
  };
}
