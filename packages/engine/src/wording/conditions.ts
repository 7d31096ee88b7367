// The one way to put a condition in words: what it asks, and why a test of it came out as it did.

import { type NumberWriter, numberFormatOf, spaced, type Test } from '@interlock/shared';
import { type ASTNode, parseExpression } from '../expressions/cel.ts';
import type { DescribedGraph } from '../naming/names.ts';
import { describeValue } from '../values/words.ts';
import { type Clause, clauseOf } from './clauses.ts';
import { operandOf, type Wording, withValue } from './operands.ts';

interface Options {
  /** Writes `≥` for "is at least", and so on, where there is little room. */
  brief?: boolean;
  number?: NumberWriter;
}

interface Statement {
  text: string;
  /** The word that joins the statement's parts, if it has several. */
  joint?: 'and' | 'or';
}

interface Part {
  state(holds: boolean): Statement;
  held?: boolean;
}

const partOfClause = ({ say, held }: Clause): Part => ({ state: (holds) => ({ text: say(holds) }), held });

function joined(parts: Part[], isAll: boolean): Part {
  const decisive = parts.filter(({ held }) => held === !isAll);
  return {
    held: decisive.length > 0 ? !isAll : parts.every(({ held }) => held === isAll) ? isAll : undefined,
    state(holds): Statement {
      // Where one part was enough to decide, the parts that did not decide are left out.
      const isDecided = holds !== isAll && decisive.length > 0;
      const open = parts.filter(({ held }) => held !== !holds);
      const joint = holds === isAll || isDecided ? 'and' : 'or';
      const statements = (isDecided ? decisive : open.length > 0 ? open : parts).map((part) => part.state(holds));
      if (statements.length === 1 && statements[0]) return statements[0];
      const texts = statements.map((inner) => ((inner.joint ?? joint) === joint ? inner.text : `(${inner.text})`));
      return { text: texts.join(` ${joint} `), joint };
    },
  };
}

/** Words `all` and `exists`, as in `for every item in items, item is more than 0`. */
function quantified(syntax: ASTNode, wording: Wording): Part | undefined {
  if (syntax.op !== 'rcall' || (syntax.args[0] !== 'all' && syntax.args[0] !== 'exists')) return undefined;
  const [name, holder, [item, body]] = syntax.args;
  const list = operandOf(holder, wording);
  // An item that has a field's name must not be given that field's title.
  if (!list || item?.op !== 'id' || !body || wording.graph.state?.[item.args]) return undefined;
  const inner = partOf(body, wording);
  if (!inner) return undefined;
  return {
    state(holds): Statement {
      const { text, joint } = inner.state(holds);
      const which = holds === (name === 'all') ? 'every' : 'some';
      return { text: `${joint ? `(${text})` : text} for ${which} ${spaced(item.args)} in ${withValue(list, wording)}` };
    },
  };
}

/** Returns undefined unless plain words can say exactly what the expression does. */
function partOf(syntax: ASTNode, wording: Wording): Part | undefined {
  if (syntax.op === '!_') {
    const inner = partOf(syntax.args, wording);
    return inner && { state: (holds) => inner.state(!holds), held: inner.held === undefined ? undefined : !inner.held };
  }
  if (syntax.op === '&&' || syntax.op === '||') {
    const [left, right] = syntax.args.map((part) => partOf(part, wording));
    return left && right && joined([left, right], syntax.op === '&&');
  }
  const clause = clauseOf(syntax, wording);
  return clause ? partOfClause(clause) : quantified(syntax, wording);
}

function worded(source: string, word: (syntax: ASTNode) => string | undefined): string | undefined {
  try {
    return word(parseExpression(source));
  } catch {
    // A draft's condition may not parse, which the compiler reports.
    return undefined;
  }
}

const stated = (source: string, holds: boolean, wording: Wording): string | undefined =>
  worded(source, (syntax) => partOf(syntax, wording)?.state(holds).text);

const quotedSource = (source: string, holds: boolean): string =>
  `\`${source.trim()}\` ${holds ? 'holds' : 'does not hold'}`;

/**
 * Words a condition, as in `amount is at least 50,000 and payee known is no`, or its opposite if `holds` is false.
 * It quotes the source if plain words cannot say exactly what the condition does.
 */
export function describeCondition(
  source: string,
  graph: DescribedGraph,
  { holds = true, brief, number = numberFormatOf(graph) }: Options & { holds?: boolean } = {},
): string {
  if (source.trim() === '') return '…';
  return stated(source, holds, { graph, brief, number, facts: [] }) ?? quotedSource(source, holds);
}

/** Words an expression that gives a value, as in `the call’s amount`. It quotes one that is too intricate. */
export function describeExpression(source: string, graph: DescribedGraph): string {
  if (source.trim() === '') return '…';
  const wording = { graph, number: numberFormatOf(graph), facts: [] };
  return worded(source, (syntax) => operandOf(syntax, wording)?.words) ?? `\`${source.trim()}\``;
}

/**
 * Says why a tested condition held or did not, as in `amount (500) is less than 50,000`. The statement is always true
 * of the run, and has only the parts that decided the test.
 */
export function explainTest(
  { name, expression, holds, facts, error }: Test,
  graph: DescribedGraph,
  { brief, number = numberFormatOf(graph) }: Options = {},
): string {
  if (error !== undefined) return `it could not be worked out: ${error}`;
  const words = stated(expression, holds, { graph, brief, number, facts, isRequired: name === 'require' });
  if (words !== undefined) return words;
  const seen = facts.flatMap(({ text, value }) =>
    value === undefined ? [] : `${text} is ${describeValue(value, number)}`,
  );
  return quotedSource(expression, holds) + (seen.length > 0 ? `, where ${[...new Set(seen)].join(' and ')}` : '');
}
