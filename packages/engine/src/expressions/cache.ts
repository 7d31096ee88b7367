import type { ValueSchema } from '@interlock/shared';
import { EXPANSION_LIMITS } from '../limits.ts';
import { spend, spendOnce } from '../values/work.ts';
import { sizeOf } from './cel.ts';
import { compileExpression, type Expression } from './expression.ts';
import type { Variables } from './references.ts';

interface Entry {
  expression: Expression;
  /** Each name that compiling it looked up, and what that was. */
  found: [string, ValueSchema | undefined][];
  /** The work of compiling it. */
  cost: number;
}

/** One text means something else where `result` or `args` has another schema. */
const MOST_MEANINGS = 16;

/** A part of a syntax tree counts for its memory too, which the plan keeps. */
const COST_OF = { expression: 1500, character: 10, part: 400 };

/** Compiles an expression once for as long as the names in it stand for the very same schemas. */
export class ExpressionCache {
  private readonly entries = new Map<string, Entry[]>();

  compile(source: string, variables: Variables): Expression {
    const meanings = this.entries.get(source) ?? [];
    const known = meanings.find(({ found }) => found.every(([name, schema]) => variables.get(name) === schema));
    const entry = known ?? this.compileAnew(source, variables);
    spend(100 + (source.length >> 2) + 100 * entry.expression.references.length);
    // An editor keeps this cache between edits, and must still refuse the documents that a server refuses.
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
      this.entries.set(source, [entry, ...(this.entries.get(source) ?? [])].slice(0, MOST_MEANINGS));
      return entry;
    } catch (thrown) {
      // A faulty expression is not kept, so it is read again wherever it stands.
      spend(10 * costOfReading);
      throw thrown;
    }
  }
}
