import {
  finalStatusSchema,
  type GraphDocument,
  kindOf,
  LIMITS,
  type NodeDocument,
  portsOf,
  referencesOf,
  statusSchema,
  type ValueSchema,
} from '@interlock/shared';

/** Something that a scenario can script replies for. */
export interface ReplyTarget {
  /** Its key in `replies`: `node`, `node.verify` or `outer/inner`. */
  key: string;
  node: NodeDocument;
  /** The document or subgraph that the node is in. */
  graph: GraphDocument;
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

function targetsAt(key: string, node: NodeDocument, graph: GraphDocument): ReplyTarget[] {
  const ports = portsOf(node, graph.tools).map(({ name }) => name);
  const target = (values: ReplyTarget['values']): ReplyTarget => ({ key, node, graph, ports, values });
  switch (node.kind) {
    case 'tool': {
      const tool = graph.tools?.[node.tool];
      // One attempt of any tool can time out, which a reply calls `unknown`.
      const call = { ...target({ ok: tool?.output ?? {} }), ports: [...new Set([...ports, 'unknown'])] };
      const verify = { ...call, key: `${key}.verify`, ports: ['ok', 'empty', 'refused', 'error', 'unknown'] };
      return tool?.verify ? [call, verify] : [call];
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
      targets.push(...targetsAt(prefix + node.id, node, graph));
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

/** The schema of a scenario's `input` and `expect` for this document, as far down as its types are known. */
export function scenarioShape(document: GraphDocument): { input: ValueSchema; expect: ValueSchema } {
  const { state = {}, tools = {}, nodes, inputs } = document;
  const ends = nodes.filter((node) => node.kind === 'end');
  const outputs = ends.flatMap(({ output = {} }) => Object.entries(output));
  const toolNodes = replyTargets(document).flatMap(({ key, node, graph }): [string, ValueSchema][] =>
    node.kind === 'tool' && !key.endsWith('.verify') ? [[key, graph.tools?.[node.tool]?.input ?? {}]] : [],
  );
  const schemaOf = (expression: string): ValueSchema => (Object.hasOwn(state, expression) && state[expression]) || {};
  return {
    input: fieldsOf(document, inputs),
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
