import { type ASTNode, childrenOf } from '@interlock/engine';
import type { Encoding } from '../encode/encoding.ts';
import { timeTypeOf } from '../expressions/times.ts';
import { add, atMost, less, toReal } from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import { is, numberOf } from '../values/value.ts';

type Comparison = Encoding['comparisons'][number];

/** One side of a comparison of numbers or times, at one node. */
export interface Threshold {
  path: string;
  /** The text of the condition, in which the comparison runs from `start` to `end`. */
  expression: string;
  start: number;
  end: number;
  /** How the comparison's left operand relates to its right one. */
  side: 'below' | 'at' | 'above';
  /** Goals in which the comparison decides its condition on this side: the nearest value first, then wider bands. */
  bands: Term[];
}

const SIDES: Record<string, Threshold['side'][]> = {
  '<': ['below', 'at'],
  '>=': ['below', 'at'],
  '<=': ['at', 'above'],
  '>': ['at', 'above'],
  '==': ['below', 'at', 'above'],
  '!=': ['below', 'at', 'above'],
};
const SMALLEST_FRACTION = 0.01;
/** A schema or an earlier condition may rule the nearest value out. */
const WIDER_BANDS = [10, 100, 1000];

function truthOf(t: Terms, node: ASTNode, atoms: Map<ASTNode, Term>): Term | undefined {
  if (node.op === '!_') {
    const inner = truthOf(t, node.args, atoms);
    return inner && t.not(inner);
  }
  if (node.op !== '&&' && node.op !== '||') return atoms.get(node);
  const [left, right] = node.args.map((side) => truthOf(t, side, atoms));
  return left && right && (node.op === '&&' ? t.and(left, right) : t.or(left, right));
}

/** The condition that `target` decides the whole expression. In `a || b`, `b` decides only if `a` is false. */
function decides(t: Terms, node: ASTNode, target: ASTNode, atoms: Map<ASTNode, Term>): Term {
  if (node.op === '!_') return decides(t, node.args, target, atoms);
  if (node.op !== '&&' && node.op !== '||') return TRUE;
  const [left, right] = node.args;
  const [own, other] = target.start < right.start ? [left, right] : [right, left];
  const holds = truthOf(t, other, atoms);
  const stepsAside = holds && (node.op === '&&' ? holds : t.not(holds));
  return t.and(stepsAside ?? TRUE, decides(t, own, target, atoms));
}

function bandsOf(t: Terms, left: Term, right: Term, node: ASTNode, side: Threshold['side']): Term[] {
  const operator = node.op;
  const isWhole = left.sort === 'Int' && right.sort === 'Int';
  const [a, b] = isWhole ? [left, right] : [toReal(t, left), toReal(t, right)];
  const near = (low: Term, high: Term, width: number): Term => atMost(t, high, add(t, low, t.number(width, a.sort)));
  // A scenario's times are whole milliseconds.
  const widths = [isWhole || childrenOf(node).some(timeTypeOf) ? 1 : SMALLEST_FRACTION, ...WIDER_BANDS];
  if (side !== 'at') {
    const [low, high] = side === 'below' ? [a, b] : [b, a];
    return widths.map((width) => t.and(less(t, low, high), near(low, high, width)));
  }
  // If equality is impossible, the nearest value that gives the same result is used.
  const [low, high] = operator === '<' || operator === '>=' ? [b, a] : [a, b];
  const spare = operator === '==' || operator === '!=' ? [] : WIDER_BANDS;
  return [0, ...spare].map((width) => t.and(atMost(t, low, high), near(low, high, width)));
}

/** Lists both sides of every numeric comparison in a router, a rule or a waiver. */
export function thresholdsOf({ ctx, comparisons }: Encoding): Threshold[] {
  const { t } = ctx;
  const evaluations = new Map<string, Map<ASTNode, Term>>();
  const evaluationOf = ({ path, when, expression }: Comparison): Map<ASTNode, Term> => {
    const key = `${path} ${when.id} ${expression.source}`;
    const atoms = evaluations.get(key) ?? new Map<ASTNode, Term>();
    evaluations.set(key, atoms);
    return atoms;
  };
  for (const comparison of comparisons) evaluationOf(comparison).set(comparison.ast, comparison.holds);

  const thresholds = new Map<string, Threshold>();
  for (const comparison of comparisons) {
    const { path, when, expression, ast: node, operands } = comparison;
    if (!operands) continue;
    const areNumbers = t.all(operands.map((operand) => is(ctx, operand, 'int', 'double')));
    if (areNumbers === FALSE) continue;
    const counts = t.and(when, areNumbers, decides(t, expression.ast, node, evaluationOf(comparison)));
    for (const side of SIDES[node.op] ?? []) {
      const key = `${path} ${node.start} ${side} ${expression.source}`;
      const earlier = thresholds.get(key)?.bands;
      const bands = bandsOf(t, numberOf(ctx, operands[0]), numberOf(ctx, operands[1]), node, side).map((band, place) =>
        t.or(earlier?.[place] ?? FALSE, t.and(counts, band)),
      );
      thresholds.set(key, { path, expression: expression.source, start: node.start, end: node.end, side, bands });
    }
  }
  return [...thresholds.values()];
}
