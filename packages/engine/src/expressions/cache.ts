import type { ValueSchema } from '@interlock/shared';
import { compileExpression, type Expression } from './expression.ts';
import type { Variables } from './references.ts';

interface Entry {
  expression: Expression;
  /** Each name that compiling it looked up, and what that was. */
  found: [string, ValueSchema | undefined][];
}

/** One text means something else where `result` or `args` has another schema. */
const MOST_MEANINGS = 16;

/** Compiles an expression once for as long as the names in it stand for the very same schemas. */
export class ExpressionCache {
  private readonly entries = new Map<string, Entry[]>();

  compile(source: string, variables: Variables): Expression {
    const meanings = this.entries.get(source) ?? [];
    const known = meanings.find(({ found }) => found.every(([name, schema]) => variables.get(name) === schema));
    if (known) return known.expression;

    const found: Entry['found'] = [];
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
