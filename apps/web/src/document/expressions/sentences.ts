import { finalStatusSchema, type GraphDocument, type Rule, type ValueSchema } from '@interlock/shared';
import { own } from '../path.ts';
import { listOf } from '../records.ts';
import { nodeName } from '../subjects.ts';
import { type Clause, type Comparison, readCondition } from './conditions.ts';
import { type Given, termsOf } from './vocabulary.ts';

export const COMPARISON_WORDS: Record<Comparison, string> = {
  '==': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
};

const SUCCESS_PORTS = ['ok', 'succeeded', 'approved'];

/** What a clause says of a step, without the step's name. */
export function stepWords({ test, port, holds }: Extract<Clause, { type: 'step' }>): string {
  if (test === 'visited') {
    if (port === undefined) return holds ? 'has run' : 'has not run';
    return `${holds ? 'has' : 'has never'} left by ${port}`;
  }
  if (port === undefined) return holds ? 'is up to date' : 'is not up to date';
  if (SUCCESS_PORTS.includes(port)) return holds ? 'passed' : 'did not pass';
  return `${holds ? 'last left' : 'did not last leave'} by ${port}`;
}

function describeClause(clause: Clause, graph: GraphDocument): string {
  if (clause.type === 'flag') return `${clause.term.label} is ${clause.holds}`;
  if (clause.type === 'step') return `${nodeName(graph, clause.node)} ${stepWords(clause)}`;
  const { term, operator, to } = clause;
  const value = typeof to === 'object' ? to.label : typeof to === 'string' ? `“${to}”` : to;
  return `${term.label} ${COMPARISON_WORDS[operator]} ${value}`;
}

/** A condition in words where it is simple, and otherwise as it is written. */
export function describeCondition(source: string, graph: GraphDocument, given: Given): string {
  const condition = readCondition(source, termsOf(graph, given));
  if (!condition) return source;
  return condition.clauses
    .map((clause) => describeClause(clause, graph))
    .join(condition.join === '&&' ? ' and ' : ' or ');
}

/** What a rule's expressions see. At several tools, `args` has the arguments that all of them take. */
export function givenToRule({ at }: Rule, graph: GraphDocument): Given {
  if (at.end) return { status: { type: 'string', enum: finalStatusSchema.exclude(['blocked', 'cancelled']).options } };
  const [first, ...others] = listOf(at.tool).map((name) => own(graph.tools, name)?.input?.properties ?? {});
  if (!first) return {};
  const shared = Object.entries<ValueSchema>(first).filter(([name]) => others.every((other) => own(other, name)));
  return { args: { type: 'object', properties: Object.fromEntries(shared) } };
}

export function describeRule(rule: Rule, graph: GraphDocument): string {
  const given = givenToRule(rule, graph);
  const places = [...listOf(rule.at.tool), ...listOf(rule.at.node).map((id) => nodeName(graph, id))];
  const place = rule.at.end ? 'At the end' : `${rule.at.node ? 'On reaching' : 'Before'} ${places.join(' or ') || '…'}`;
  const when = rule.when?.trim() ? `, when ${describeCondition(rule.when, graph, given)}` : '';
  return `${place}${when}, require that ${describeCondition(rule.require, graph, given) || '…'}`;
}
