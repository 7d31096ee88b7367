import { compileExpression, evaluate } from '../src/expressions/expression.ts';

/** The value of an expression, in which `x` may be anything. Throws where it fails. */
export function computes(source, x = null) {
  const expression = compileExpression(source, new Map([['x', {}]]));
  return evaluate(
    expression,
    expression.references.map(() => x),
  );
}
