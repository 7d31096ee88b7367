import type { ValueSchema } from '@interlock/shared';
import { EXPANSION_LIMITS } from '../limits.ts';
import { spend, spendOnce } from '../values/work.ts';
import { compileExpression, type Expression } from './expression.ts';
import type { Variables } from './references.ts';

interface Entry {
  expression: Expression;
  /** Each name that compiling it looked up, and what that was. */
  found: [string, ValueSchema | undefined][];
}

/** One text means something else where `result` or `args` has another schema. */
const MOST_MEANINGS = 16;

const costOfCompiling = (source: string): number => 2000 + 60 * source.length;

/** Compiles an expression once for as long as the names in it stand for the very same schemas. */
export class ExpressionCache {
  private readonly entries = new Map<string, Entry[]>();

  compile(source: string, variables: Variables): Expression {
    const meanings = this.entries.get(source) ?? [];
    const known = meanings.find(({ found }) => found.every(([name, schema]) => variables.get(name) === schema));
    spend(20 + (source.length >> 2) + 10 * (known?.expression.references.length ?? 0));
    const found: Entry['found'] = known?.found ?? [];
    // An editor keeps this cache between edits, and must still refuse the documents that a server refuses.
    spendOnce(found, costOfCompiling(source.slice(0, EXPANSION_LIMITS.expressionLength)));
    if (known) return known.expression;

    const expression = compileExpression(source, {
      keys: () => variables.keys(),
      get(name) {
        found.push([name, variables.get(name)]);
        return variables.get(name);
      },
    });
    this.entries.set(source, [{ expression, found }, ...meanings].slice(0, MOST_MEANINGS));
    return expression;
  }
}
