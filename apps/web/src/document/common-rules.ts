import { type GraphDocument, kindOf, type Rule } from '@interlock/shared';
import { quote, selector } from './expressions/rewrite.ts';
import { findNode, namesOf } from './subjects.ts';

export type CommonRule =
  | { type: 'before'; step: string; at: { tool: string } | { node: string } }
  | { type: 'once'; tool: string }
  | { type: 'approval'; tool: string; argument: string; above: number; step: string };

/** Writes the condition that a node succeeded. If its kind has no success port, having run is enough. */
function hasPassed(graph: GraphDocument, step: string): string {
  const node = findNode(graph, step);
  const port = node && kindOf(node).successPort;
  return port ? `passed(${quote(`${step}.${port}`)})` : `visited(${quote(step)})`;
}

/**
 * Builds the rule. It gets no description, and its id names only where it applies, because text about its conditions
 * would go stale when they are edited.
 */
function buildRule(graph: GraphDocument, common: CommonRule): Rule {
  if (common.type === 'once') {
    const { tool } = common;
    return { id: `${tool}-limit`, at: { tool }, require: `calls(${quote(tool)}) == 0` };
  }
  const require = hasPassed(graph, common.step);
  if (common.type === 'before') {
    const { at } = common;
    return { id: `before-${'tool' in at ? at.tool : at.node}`, at, require };
  }
  const { tool, argument, above } = common;
  return { id: `${tool}-approval`, at: { tool }, when: `args${selector(argument)} > ${above}`, require };
}

/** Turns a common rule into a rule of the document, with an id that the graph does not use yet. */
export function ruleFrom(graph: GraphDocument, common: CommonRule): Rule {
  const rule = buildRule(graph, common);
  const taken = new Set(namesOf(graph, 'rule'));
  let { id } = rule;
  for (let number = 2; taken.has(id); number++) id = `${rule.id}-${number}`;
  return { ...rule, id };
}
