import { type GraphDocument, mapReferences, type NodeDocument, type ToolDocument } from '@interlock/shared';
import { listOf, mapValues, patch } from '../records.ts';
import type { Subject } from '../subjects.ts';
import { replaceRanges } from './rewrite.ts';
import { placeholdersOf } from './syntax.ts';

interface ExpressionContext {
  /** The node, tool, rule or quota that holds the expression. */
  subject: Subject;
  /** The tools whose arguments the expression sees as `args`. */
  args?: string[];
  /** The tools whose result the expression sees as `result`. */
  result?: string[];
  /** The event whose value the expression sees as `result`. */
  event?: string;
  /** The tool whose call the expression sees as `earlier`. */
  earlier?: string;
}

type Rewrite = (source: string, context: ExpressionContext) => string;

function inNode(node: NodeDocument, rewrite: Rewrite): NodeDocument {
  const subject: Subject = { type: 'node', name: node.id };
  return mapReferences(node, (text, { type, of }) => {
    if (type === 'expression') {
      const event = of?.type === 'event' ? of.name : undefined;
      return rewrite(text, { subject, result: of?.type === 'tool' ? [of.name] : undefined, event });
    }
    if (type !== 'template') return text;
    const placeholders = placeholdersOf(text).map(({ start, end }) => ({
      start,
      end,
      text: rewrite(text.slice(start, end), { subject }),
    }));
    return replaceRanges(text, placeholders);
  });
}

function inTool(tool: ToolDocument, name: string, rewrite: Rewrite): ToolDocument {
  const subject: Subject = { type: 'tool', name };
  const expression = (source: string): string => rewrite(source, { subject, args: [name], result: [name] });
  const args = (sources: Record<string, string>): Record<string, string> =>
    mapValues(sources, (source, key) => (key.startsWith('x-') ? source : expression(source)));
  return patch(tool, {
    emptyWhen: expression,
    approvalWaivedWhen: expression,
    verify: (verify) => patch(verify, { args }),
    undo: (undo) => patch(undo, { args }),
    requires: (all) =>
      all.map((one) =>
        patch(one, { where: (source) => rewrite(source, { subject, args: [name], earlier: one.tool }) }),
      ),
  });
}

/** Rewrites every expression of one graph, including those in templates. Subgraphs are left alone. */
export function mapExpressions(graph: GraphDocument, rewrite: Rewrite): GraphDocument {
  return patch(graph, {
    nodes: (nodes) => nodes.map((node) => inNode(node, rewrite)),
    tools: (tools) => mapValues(tools, (tool, name) => inTool(tool, name, rewrite)),
    quotas: (quotas) =>
      mapValues(quotas, (quota, name) => {
        const expression = (source: string): string =>
          rewrite(source, { subject: { type: 'quota', name }, args: quota.tools });
        return patch(quota, { amount: expression, by: expression });
      }),
    rules: (rules) =>
      rules.map((rule) => {
        const expression = (source: string): string =>
          rewrite(source, { subject: { type: 'rule', name: rule.id }, args: listOf(rule.at.tool) });
        return patch(rule, { when: expression, require: expression });
      }),
  });
}
