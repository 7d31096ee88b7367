import type { ValueSchema } from '@interlock/shared';
import { EXPANSION_LIMITS } from '../limits.ts';
import { spend, spendOnce } from '../values/work.ts';
import { sizeOf } from './cel.ts';
import { compileExpression, type Expression } from './expression.ts';
import type { Variables } from './references.ts';

interface Entry {
  expression: Expression;
  /** Each name that compiling the expression looked up, with the schema that it found. */
  found: [string, ValueSchema | undefined][];
  /** The units of work that compiling the expression took. */
  cost: number;
}

/** The same source compiles differently where `result` or `args` has another schema. This many variants are kept. */
const MOST_VARIANTS = 16;

/** The cost of a syntax node includes its memory, because the plan keeps the tree. */
const COST_OF = { expression: 1500, character: 10, part: 400 };

/** Caches compiled expressions. An entry is reused while its names refer to the identical schema objects. */
export class ExpressionCache {
  private readonly entries = new Map<string, Entry[]>();

  compile(source: string, variables: Variables): Expression {
    const variants = this.entries.get(source) ?? [];
    const known = variants.find(({ found }) => found.every(([name, schema]) => variables.get(name) === schema));
    const entry = known ?? this.compileAnew(source, variables);
    spend(100 + (source.length >> 2) + 100 * entry.expression.references.length);
    // A cache hit is charged too, so that an editor with a warm cache refuses the same documents as a server.
    spendOnce(entry, entry.cost);
    return entry.expression;
  }

  private compileAnew(source: string, variables: Variables): Entry {
    const found: Entry['found'] = [];
    const costOfReading =
      COST_OF.expression + COST_OF.character * Math.min(source.length, EXPANSION_LIMITS.expressionLength);
    try {
      const expression = compileExpression(source, {
        keys: () => variables.keys(),
        get(name) {
          found.push([name, variables.get(name)]);
          return variables.get(name);
        },
      });
      const entry = { expression, found, cost: costOfReading + COST_OF.part * sizeOf(expression.ast) };
      this.entries.set(source, [entry, ...(this.entries.get(source) ?? [])].slice(0, MOST_VARIANTS));
      return entry;
    } catch (thrown) {
      // A faulty expression is not cached, so every occurrence of it is parsed and charged again.
      spend(10 * costOfReading);
      throw thrown;
    }
  }
}
