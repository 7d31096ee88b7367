import { isJsonObject, type Json, type JsonObject, MASK, type Reply, type ScriptedCall } from '@interlock/shared';
import type { CompiledNode } from '../kinds/index.ts';
import { type GraphPlan, graphsAt, known, type NodePlan, type Plan, type ToolPlan } from '../plan/plan.ts';
import { withoutEchoes } from '../values/echoes.ts';
import { canonicalJson } from '../values/hash.ts';
import { secretsIn } from '../values/secret-parts.ts';
import type { Replies } from './interactive.ts';
import { eventValueFor, resultFor, withStandIns } from './recorded.ts';
import { unmasked } from './stand-in.ts';

/** Replaces the secrets in the parts of a script, and collects them. */
class Redactor {
  readonly secrets: Json[] = [];

  constructor(private readonly plan: Plan) {}

  /** A name that the graph does not have is dropped, since it may be that of a secret which has been renamed. */
  fields(graph: GraphPlan, values: JsonObject): JsonObject {
    const entries = Object.entries(values).flatMap(([name, value]) => {
      const field = graph.fields.get(name);
      return field ? [[name, field.secret ? MASK : value]] : [];
    });
    return this.replaced(values, unmasked(graph, Object.fromEntries(entries)));
  }

  /** Collects the values that were replaced. One that was made up already is no secret, and must stay unmasked. */
  private replaced(before: JsonObject, after: JsonObject): JsonObject {
    for (const [name, value] of Object.entries(after)) {
      const original = before[name] ?? null;
      if (canonicalJson(original) !== canonicalJson(value)) this.secrets.push(original);
    }
    return after;
  }

  /** `parts` are those of the reply's key after its node, such as `undo` and `verify`. */
  reply(graph: GraphPlan, node: NodePlan, parts: string[], reply: Reply): Reply {
    const { source } = node;
    const isLookUp = parts.includes('verify');
    if (parts.includes('undo')) {
      const undos = node.uses.calls.flatMap(({ tool }) => graph.tools.get(tool)?.undo?.tool ?? []);
      return undos.reduce((last, tool) => this.toolReply(graph, tool, isLookUp, last), reply);
    }
    if (source.kind === 'receive') {
      if (!(node as CompiledNode<'receive'>).spec.isSecret || reply.value === undefined) return reply;
      const event = known(graph.events, source.event);
      this.secrets.push(...secretsIn(event.schema, reply.value));
      return { ...reply, value: eventValueFor(event, undefined) };
    }
    if (source.kind !== 'tool') {
      const value = isJsonObject(reply.value) ? this.fields(graph, reply.value) : undefined;
      return { ...reply, value, calls: reply.calls?.map((call) => this.call(graph, node, call)) };
    }
    return this.toolReply(graph, source.tool, isLookUp, reply);
  }

  private toolReply(graph: GraphPlan, name: string, isLookUp: boolean, reply: Reply): Reply {
    const called = graph.tools.get(name);
    // What a look-up finds becomes the result of the call that it confirms.
    const lookUp = isLookUp ? graph.tools.get(called?.tool.verify?.tool ?? '') : undefined;
    const tool = lookUp && called ? { ...lookUp, secretResult: lookUp.secretResult || called.secretResult } : called;
    return { ...reply, value: this.result(tool, reply.value), calls: undefined };
  }

  private result(tool: ToolPlan | undefined, value: Json | undefined): Json | undefined {
    if (!tool || value === undefined) return undefined;
    if (!tool.secretResult) return value;
    this.secrets.push(...secretsIn(tool.tool.output, value));
    return resultFor(tool, undefined);
  }

  private call(graph: GraphPlan, { uses }: NodePlan, { args = {}, value, ...call }: ScriptedCall): ScriptedCall {
    const tool = graph.tools.get(call.tool);
    if (!tool) {
      const key = uses.graphs.find((one) => one.split('/').at(-1) === call.tool);
      return { ...call, args: key === undefined ? {} : this.fields(known(this.plan.graphs, key), args) };
    }
    const declared = Object.entries(args).filter(([name]) => Object.hasOwn(tool.tool.input.properties ?? {}, name));
    return {
      ...call,
      args: this.replaced(args, withStandIns(tool, Object.fromEntries(declared))),
      value: this.result(tool, value),
    };
  }
}

/**
 * Copies a simulation's input and replies in a form that may be shared. Each secret is replaced by a made-up value,
 * and is masked in any text that repeats it. Replies for nodes that the graph no longer has are left out.
 */
export function withoutSecrets(
  plan: Plan,
  input: JsonObject,
  replies: Replies,
): { input: JsonObject; replies: Replies } {
  const redactor = new Redactor(plan);
  const lists = [...replies].flatMap(([key, list]): [string, (Reply | null)[]][] => {
    const [path = '', ...parts] = key.split('.');
    const id = path.slice(path.lastIndexOf('/') + 1);
    const graphs = graphsAt(plan, path).filter(({ nodes }) => nodes.has(id));
    const redacted = (reply: Reply): Reply =>
      graphs.reduce((last, graph) => redactor.reply(graph, known(graph.nodes, id), parts, last), reply);
    return graphs.length === 0 ? [] : [[key, list.map((reply) => reply && redacted(reply))]];
  });
  const fields = redactor.fields(plan.root, input);
  const masked = <Value extends Json | undefined>(value: Value): Value => withoutEchoes(value, redactor.secrets, true);
  const maskedReply = (reply: Reply): Reply => ({
    ...reply,
    value: masked(reply.value),
    message: masked(reply.message),
    calls: reply.calls?.map((call) => ({ ...call, args: masked(call.args), value: masked(call.value) })),
  });
  return {
    input: masked(fields),
    replies: new Map(lists.map(([key, list]) => [key, list.map((reply) => reply && maskedReply(reply))])),
  };
}
