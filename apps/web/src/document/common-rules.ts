import type { GraphDocument, NodeDocument, Rule } from '@interlock/shared';
import { quote, selector } from './expressions/rewrite.ts';
import { findNode, namesOf, nodeName } from './subjects.ts';

export type CommonRule =
  | { type: 'before'; step: string; at: { tool: string } | { node: string } }
  | { type: 'once'; tool: string }
  | { type: 'approval'; tool: string; argument: string; above: number; step: string };

/** The port by which a node of each kind leaves when all went well. Other kinds need only have run. */
const GOOD_PORTS: Partial<Record<NodeDocument['kind'], string>> = {
  tool: 'ok',
  join: 'ok',
  interrupt: 'approved',
  specialist: 'succeeded',
  subgraph: 'succeeded',
};

function hasPassed(graph: GraphDocument, step: string): string {
  const node = findNode(graph, step);
  const port = node && GOOD_PORTS[node.kind];
  return port ? `passed(${quote(`${step}.${port}`)})` : `visited(${quote(step)})`;
}

function spelledOut(graph: GraphDocument, common: CommonRule): Rule {
  if (common.type === 'once') {
    const { tool } = common;
    const description = `One run calls ${tool} at most once.`;
    return { id: `${tool}-once`, description, at: { tool }, require: `calls(${quote(tool)}) == 0` };
  }
  const require = hasPassed(graph, common.step);
  const step = `“${nodeName(graph, common.step)}”`;
  if (common.type === 'before') {
    const { at } = common;
    const [name, title] = 'tool' in at ? [at.tool, at.tool] : [at.node, `“${nodeName(graph, at.node)}”`];
    return { id: `${common.step}-before-${name}`, description: `${step} comes before ${title}.`, at, require };
  }
  const { tool, argument, above } = common;
  const description = `${tool} needs ${step} when its ${argument} is above ${above}.`;
  return { id: `${tool}-approval`, description, at: { tool }, when: `args${selector(argument)} > ${above}`, require };
}

/** The rule as it is written in a document, with an id that the graph does not have yet. */
export function ruleFrom(graph: GraphDocument, common: CommonRule): Rule {
  const rule = spelledOut(graph, common);
  const taken = new Set(namesOf(graph, 'rule'));
  let { id } = rule;
  for (let number = 2; taken.has(id); number++) id = `${rule.id}-${number}`;
  return { ...rule, id };
}
