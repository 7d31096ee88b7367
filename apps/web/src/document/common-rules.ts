import type { GraphDocument, Rule } from '@interlock/shared';
import { kindOf } from '@interlock/shared';
import { quote, selector } from './expressions/rewrite.ts';
import { findNode, namesOf } from './subjects.ts';

export type CommonRule =
  | { type: 'before'; step: string; at: { tool: string } | { node: string } }
  | { type: 'once'; tool: string }
  | { type: 'approval'; tool: string; argument: string; above: number; step: string };

/** A node whose kind has no port for success need only have run. */
function hasPassed(graph: GraphDocument, step: string): string {
  const node = findNode(graph, step);
  const port = node && kindOf(node).successPort;
  return port ? `passed(${quote(`${step}.${port}`)})` : `visited(${quote(step)})`;
}

/** It has no description, and its id names only its place: neither would follow an edit of its conditions. */
function spelledOut(graph: GraphDocument, common: CommonRule): Rule {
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

/** The rule as it is written in a document, with an id that the graph does not have yet. */
export function ruleFrom(graph: GraphDocument, common: CommonRule): Rule {
  const rule = spelledOut(graph, common);
  const taken = new Set(namesOf(graph, 'rule'));
  let { id } = rule;
  for (let number = 2; taken.has(id); number++) id = `${rule.id}-${number}`;
  return { ...rule, id };
}
