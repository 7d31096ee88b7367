import { type GraphDocument, mapReferences, type NodeDocument, type ToolDocument } from '@interlock/shared';
import { listOf, mapValues, patch } from '../records.ts';
import type { Subject } from '../subjects.ts';
import { replaceRanges } from './rewrite.ts';
import { placeholdersOf } from './syntax.ts';

interface ExpressionContext {
  /** The node, tool or rule that holds the expression. */
  subject: Subject;
  /** The tools whose arguments the expression sees as `args`. */
  args?: string[];
  /** The tools whose result the expression sees as `result`. */
  result?: string[];
}

type Rewrite = (source: string, context: ExpressionContext) => string;

function inNode(node: NodeDocument, rewrite: Rewrite): NodeDocument {
  const subject: Subject = { type: 'node', name: node.id };
  return mapReferences(node, (text, { type, of }) => {
    if (type === 'expression') return rewrite(text, { subject, result: of?.type === 'tool' ? [of.name] : undefined });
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
  const expression = (source: string): string =>
    rewrite(source, { subject: { type: 'tool', name }, args: [name], result: [name] });
  const args = (sources: Record<string, string>): Record<string, string> =>
    mapValues(sources, (source, key) => (key.startsWith('x-') ? source : expression(source)));
  return patch(tool, {
    emptyWhen: expression,
    approvalWaivedWhen: expression,
    verify: (verify) => patch(verify, { args }),
  });
}

/** Rewrites every expression of one graph, including those in templates. Subgraphs are left alone. */
export function mapExpressions(graph: GraphDocument, rewrite: Rewrite): GraphDocument {
  return patch(graph, {
    nodes: (nodes) => nodes.map((node) => inNode(node, rewrite)),
    tools: (tools) => mapValues(tools, (tool, name) => inTool(tool, name, rewrite)),
    rules: (rules) =>
      rules.map((rule) => {
        const expression = (source: string): string =>
          rewrite(source, { subject: { type: 'rule', name: rule.id }, args: listOf(rule.at.tool) });
        return patch(rule, { when: expression, require: expression });
      }),
  });
}
