import { canonicalJson, graphsAt, type Plan } from '@interlock/engine';
import type { Json, Reply, Scenario } from '@interlock/shared';

/** Leaves out each result that is only its tool's example, so that `ok` says all there is to say about that reply. */
export function withoutExamples(plan: Plan, scenario: Scenario): Scenario {
  const lists = Object.entries(scenario.replies ?? {}).map(([key, list]) => {
    const [path = '', lookUp] = key.split('.');
    const [graph, another] = graphsAt(plan, path);
    if (!graph || another) return [key, list];
    const node = graph.nodes.get(path.slice(path.lastIndexOf('/') + 1))?.source;
    const called = node?.kind === 'tool' ? node.tool : undefined;
    const tool = lookUp ? graph.tools.get(called ?? '')?.tool.verify?.tool : called;

    function shortened<Given extends { value?: Json }>(given: Given, name: string | undefined): Given {
      const { value, ...rest } = given;
      const { tool } = graph?.tools.get(name ?? '') ?? {};
      const example = tool?.example === undefined ? {} : tool.example;
      return tool && value !== undefined && canonicalJson(value) === canonicalJson(example) ? (rest as Given) : given;
    }
    const shortenedReply = (reply: Reply): Reply =>
      reply.calls ? { ...reply, calls: reply.calls.map((call) => shortened(call, call.tool)) } : shortened(reply, tool);
    return [key, list.map(shortenedReply)];
  });
  return { ...scenario, replies: Object.fromEntries(lists) };
}
