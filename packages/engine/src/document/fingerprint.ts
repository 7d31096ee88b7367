import { DEFAULTS, type Field, type Graph, type GraphNode, isJsonObject, type Tool } from '@interlock/shared';
import { canonicalJson, hashOf } from '../values/hash.ts';

const unless = <Value>(value: Value, fallback: Value): Value | undefined => (value === fallback ? undefined : value);

/** Drops labels and whatever is empty or false, so that a key added to the format later leaves fingerprints alone. */
function pruned(value: unknown, keep = false): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => pruned(item, true)) : undefined;
  if (!isJsonObject(value)) return keep || (value !== false && value !== '') ? value : undefined;
  const entries = Object.entries(value)
    .map(([key, child]) => [key, pruned(child)])
    .filter(([, child]) => child !== undefined);
  return keep || entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A schema is hashed as text, because `pruned` would drop `false` and `[]`, which mean something in a schema. */
const schemaText = (schema: object): string | undefined => unless(canonicalJson(schema), '{}');

function hashableField({ fromUser, writeOnly, ...schema }: Field): object {
  const own = Object.entries(schema).filter(([key]) => !key.startsWith('x-'));
  return { fromUser, writeOnly, schema: canonicalJson(Object.fromEntries(own)) };
}

function hashableTool(tool: Tool, name: string): object {
  return {
    ...tool,
    example: undefined,
    input: schemaText(tool.input),
    output: schemaText(tool.output),
    operation: unless(tool.operation, name),
    timeoutMs: unless<number>(tool.timeoutMs, DEFAULTS.toolTimeoutMs),
    idempotentForMs: unless<number>(tool.idempotentForMs, DEFAULTS.idempotentForMs),
    retry: { attempts: unless(tool.retry.attempts, 1), backoffMs: unless(tool.retry.backoffMs, 0) },
  };
}

/** Every key of a node counts unless it is dropped here, so a new kind needs no entry. */
function hashableNode(node: GraphNode): object {
  const hashable = { ...node, label: undefined };
  if (node.kind === 'interrupt')
    return {
      ...hashable,
      quorum: unless(node.quorum, 1),
      choices: node.choices.map(({ port, writes }) => ({ port, writes })),
    };
  if (node.kind === 'classifier') {
    return {
      ...hashable,
      offTopicTests: undefined,
      intents: node.intents.map((intent) => ({ ...intent, tests: undefined })),
    };
  }
  if (node.kind !== 'specialist') return hashable;
  return {
    ...hashable,
    budget: { ...node.budget, steps: unless(node.budget.steps, DEFAULTS.specialistSteps) },
    maxConcurrent: unless(node.maxConcurrent, DEFAULTS.specialistReads),
  };
}

function mapped<Value>(record: Record<string, Value>, hashable: (value: Value, name: string) => object): object {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, hashable(value, name)]));
}

function hashableGraph(graph: Graph): object {
  return {
    interlock: graph.interlock,
    state: mapped(graph.state, hashableField),
    inputs: graph.inputs.toSorted(),
    tools: mapped(graph.tools, hashableTool),
    events: mapped(graph.events, ({ schema }) => ({ schema: canonicalJson(schema) })),
    nodes: Object.fromEntries(graph.nodes.map((node) => [node.id, hashableNode(node)])),
    edges: Object.fromEntries(graph.edges.map(({ from, port, to }) => [`${from}.${port}`, to])),
    rules: graph.rules.map((rule) => ({ ...rule, description: undefined, when: unless(rule.when, 'true') })),
    quotas: graph.quotas,
    maxSteps: unless<number>(graph.limits.maxSteps, DEFAULTS.maxSteps),
    subgraphs: mapped(graph.subgraphs, hashableGraph),
  };
}

/** Hashes everything in a graph that affects a run. Sign-offs store it, so it must never change for a given graph. */
export function fingerprint({ graph }: { graph: Graph }): string {
  return hashOf(pruned(hashableGraph(graph)));
}
