import { durationSource, readDurationSource } from '@interlock/shared';
import { stringOf } from './references.ts';
import { quote, selector } from './rewrite.ts';
import { type Syntax, syntaxOf } from './syntax.ts';
import type { Term } from './vocabulary.ts';

export const COMPARISONS = ['==', '!=', '>', '>=', '<', '<='] as const;
export type Comparison = (typeof COMPARISONS)[number];

export type Clause =
  | { type: 'flag'; term: Term; holds: boolean }
  | { type: 'comparison'; term: Term; operator: Comparison; to: Term | string | number }
  | { type: 'step'; test: 'passed' | 'visited'; node: string; port?: string; holds: boolean };

/** A condition simple enough to edit as a sentence: its clauses are joined all by "and" or all by "or". */
export interface Condition {
  join: '&&' | '||';
  clauses: Clause[];
}

/** Prints a term in a standard form, so that its spacing and quotes do not affect comparison. */
function termSource(syntax: Syntax): string | undefined {
  if (syntax.op === 'id') return syntax.args;
  if (syntax.op === '.' || syntax.op === '[]') {
    const [holder, key] = syntax.args;
    const [outer, name] = [termSource(holder), typeof key === 'string' ? key : stringOf(key)];
    return outer && name !== undefined ? outer + selector(name) : undefined;
  }
  if (syntax.op !== 'call') return undefined;
  const [name, [argument, extra]] = syntax.args;
  const text = stringOf(argument);
  const inner = text === undefined ? argument && termSource(argument) : quote(text);
  return inner && !extra ? `${name}(${inner})` : undefined;
}

function numberOf(syntax: Syntax): number | undefined {
  const [sign, { op, args }] = syntax.op === '-_' ? [-1, syntax.args] : [1, syntax];
  const isExact = typeof args === 'number' || (typeof args === 'bigint' && Number.isSafeInteger(Number(args)));
  return op === 'value' && isExact ? sign * Number(args) : undefined;
}

export function sortOf({ schema, group }: Term): 'flag' | 'number' | 'text' | 'duration' {
  if (group === 'Time') return 'duration';
  const type = schema.type ?? typeof schema.enum?.[0];
  if (type === 'boolean') return 'flag';
  return type === 'integer' || type === 'number' ? 'number' : 'text';
}

function readClause(syntax: Syntax, terms: Map<string | undefined, Term>): Clause | undefined {
  const [holds, inner] = syntax.op === '!_' ? [false, syntax.args] : [true, syntax];
  const flag = terms.get(termSource(inner));
  if (flag) return sortOf(flag) === 'flag' ? { type: 'flag', term: flag, holds } : undefined;
  if (inner.op === 'call') {
    const [test, [argument, extra]] = inner.args;
    const [node, port, more] = stringOf(argument)?.split('.') ?? [];
    const isStep = (test === 'passed' || test === 'visited') && node && !extra && more === undefined;
    return isStep ? { type: 'step', test, node, port, holds } : undefined;
  }
  const operator = COMPARISONS.find((one) => one === syntax.op);
  if (!operator) return undefined;
  const [left, right] = syntax.args as [Syntax, Syntax];
  const term = terms.get(termSource(left));
  if (!term) return undefined;
  const sort = sortOf(term);
  if (sort === 'duration') {
    const to = terms.get(termSource(right)) ?? readDurationSource(termSource(right) ?? '');
    return to === undefined ? undefined : { type: 'comparison', term, operator, to };
  }
  if (sort !== 'number' && operator !== '==' && operator !== '!=') return undefined;
  if (sort === 'flag') {
    return typeof right.args === 'boolean'
      ? { type: 'flag', term, holds: right.args === (operator === '==') }
      : undefined;
  }
  const to = terms.get(termSource(right)) ?? (sort === 'number' ? numberOf(right) : stringOf(right));
  return to === undefined ? undefined : { type: 'comparison', term, operator, to };
}

/**
 * Parses an expression into clauses about `terms`, or returns undefined if it is too complex. A blank one has no
 * clauses.
 */
export function readCondition(source: string, terms: Term[]): Condition | undefined {
  if (source.trim() === '') return { join: '&&', clauses: [] };
  const syntax = syntaxOf(source);
  // The sentence editor cannot show a `//` comment, so editing there would lose it.
  if (!syntax || source.replace(/'(\\.|[^'\\])*'|"(\\.|[^"\\])*"/g, '').includes('//')) return undefined;
  const join = syntax.op === '||' ? '||' : '&&';
  const operands = (part: Syntax): Syntax[] => (part.op === join ? part.args.flatMap(operands) : [part]);
  const bySource = new Map(terms.map((term) => [term.source, term]));
  const clauses = operands(syntax).map((part) => readClause(part, bySource));
  return clauses.every((clause) => clause !== undefined) ? { join, clauses } : undefined;
}

export function writeClause(clause: Clause): string {
  if (clause.type === 'comparison') {
    const { term, operator, to } = clause;
    const write = sortOf(term) === 'duration' ? durationSource : String;
    const value = typeof to === 'object' ? to.source : typeof to === 'string' ? quote(to) : write(to);
    return `${term.source} ${operator} ${value}`;
  }
  const not = clause.holds ? '' : '!';
  if (clause.type === 'flag') return not + clause.term.source;
  return `${not}${clause.test}(${quote(clause.port === undefined ? clause.node : `${clause.node}.${clause.port}`)})`;
}

export function writeCondition({ join, clauses }: Condition): string {
  return clauses.map(writeClause).join(` ${join} `);
}

/** Builds the initial clause for a term that the user has just chosen. */
export function clauseAbout(term: Term): Clause {
  const sort = sortOf(term);
  if (sort === 'flag') return { type: 'flag', term, holds: true };
  if (sort === 'duration') return { type: 'comparison', term, operator: '<=', to: 5 * 60_000 };
  const [first] = term.schema.enum ?? [];
  return { type: 'comparison', term, operator: '==', to: sort === 'number' ? Number(first ?? 0) : String(first ?? '') };
}
