import { type GraphDocument, kindOf } from '@interlock/shared';
import { type ASTNode, parseExpression } from '../expressions/cel.ts';

/** The parts of a graph that its sentences speak of. The graph may be a draft with errors. */
export type DescribedGraph = Pick<GraphDocument, 'nodes' | 'state'>;

export const COMPARISON_WORDS = {
  '==': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
} as const;

/** A use of `passed` or `visited`, which is negated unless `holds`. */
interface StepTest {
  test: 'passed' | 'visited';
  node: string;
  port?: string;
  holds: boolean;
}

/** Matches a text that is safe to put in quotation marks, because nothing in it looks like a closing mark. */
const QUOTABLE = /^[^“”"`\p{C}]*$/u;

/** Names a node by its label, or by its id if the label could also mean another node. */
export function describeNode({ nodes }: DescribedGraph, id: string): string {
  const node = nodes.find((candidate) => candidate.id === id);
  if (!node) return `the missing node ${id}`;
  const label = node.label?.trim();
  const isShared = nodes.some((other) => other !== node && (other.label?.trim() || other.id) === label);
  return `“${label && !isShared && QUOTABLE.test(label) ? label : id}”`;
}

/** Words what a test says about a node, without the node's name. */
export function describeStepTest({ nodes }: DescribedGraph, { test, node, port, holds }: StepTest): string {
  if (test === 'visited') {
    if (port === undefined) return holds ? 'has run' : 'has not run';
    return `${holds ? 'has' : 'has never'} left by ${port}`;
  }
  if (port === undefined) return holds ? 'is up to date' : 'is not up to date';
  const tested = nodes.find(({ id }) => id === node);
  if (tested && port === kindOf(tested).successPort) return holds ? 'passed' : 'did not pass';
  return `${holds ? 'last left' : 'did not last leave'} by ${port}`;
}

const textOf = (syntax?: ASTNode): string | undefined =>
  syntax?.op === 'value' && typeof syntax.args === 'string' ? syntax.args : undefined;

/** Words a variable or one of its members. */
function describeVariable(syntax: ASTNode): string | undefined {
  if (syntax.op === 'id') return syntax.args === 'status' ? 'the status' : syntax.args;
  if (syntax.op !== '.') return undefined;
  const [holder, member] = syntax.args;
  if (holder.op === 'id' && holder.args === 'args') return `the call’s ${member}`;
  const outer = describeVariable(holder);
  return outer && `${outer}.${member}`;
}

/** Words one side of a comparison, if it is simple enough. */
function describeValue(syntax: ASTNode, graph: DescribedGraph): string | undefined {
  if (syntax.op === 'value') {
    const { args: value } = syntax;
    if (typeof value === 'string') return QUOTABLE.test(value) ? `“${value}”` : undefined;
    return ['bigint', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
  }
  if (syntax.op === '-_' && syntax.args.op === 'value') {
    const magnitude = describeValue(syntax.args, graph);
    return magnitude && `-${magnitude}`;
  }
  if (syntax.op !== 'call') return describeVariable(syntax);
  const [name, [argument, extra]] = syntax.args;
  if (!argument || extra) return undefined;
  if (name === 'calls')
    return /^\w+$/.test(textOf(argument) ?? '') ? `the number of ${argument.args} calls` : undefined;
  const measured = name === 'size' ? describeVariable(argument) : undefined;
  const isList = argument.op === 'id' && graph.state?.[argument.args]?.type === 'array';
  return measured && `the ${isList ? 'number' : 'size'} of ${measured}`;
}

/** Words a comparison, a boolean field or a test of a step. Returns undefined for anything else. */
function describeClause(syntax: ASTNode, graph: DescribedGraph): string | undefined {
  const [holds, inner] = syntax.op === '!_' ? [false, syntax.args] : [true, syntax];
  const flag = describeVariable(inner);
  if (flag) return `${flag} is ${holds}`;
  if (inner.op === 'call') {
    const [test, [argument, extra]] = inner.args;
    const [, node, port] = /^(\w+)(?:\.(\w+))?$/.exec(textOf(argument) ?? '') ?? [];
    if ((test !== 'passed' && test !== 'visited') || !node || extra) return undefined;
    return `${describeNode(graph, node)} ${describeStepTest(graph, { test, node, port, holds })}`;
  }
  if (!Object.hasOwn(COMPARISON_WORDS, syntax.op)) return undefined;
  const [left, right] = (syntax.args as ASTNode[]).map((side) => describeValue(side, graph));
  return left && right && `${left} ${COMPARISON_WORDS[syntax.op as keyof typeof COMPARISON_WORDS]} ${right}`;
}

/** Words clauses joined by "and" and "or", with brackets where they mix. Returns undefined if any has no wording. */
function describeClauses(syntax: ASTNode, graph: DescribedGraph): string | undefined {
  if (syntax.op !== '&&' && syntax.op !== '||') return describeClause(syntax, graph);
  const [left, right] = syntax.args.map((part) => {
    const words = describeClauses(part, graph);
    return words && part.op === (syntax.op === '&&' ? '||' : '&&') ? `(${words})` : words;
  });
  return left && right && `${left} ${syntax.op === '&&' ? 'and' : 'or'} ${right}`;
}

/** Words a condition if plain words can say exactly what it does, and otherwise quotes its source. */
export function describeCondition(source: string, graph: DescribedGraph): string {
  const quoted = `\`${source.trim()}\` holds`;
  try {
    return describeClauses(parseExpression(source), graph) ?? quoted;
  } catch {
    // A draft's condition may not parse, which the compiler reports.
    return source.trim() === '' ? '…' : quoted;
  }
}
