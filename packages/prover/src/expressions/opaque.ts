import { type ASTNode, childrenOf } from '@interlock/engine';
import type { ValueSchema } from '@interlock/shared';
import type { Sort, Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { ANYTHING } from '../values/schemas.ts';
import { unknownOf } from '../values/unknown.ts';
import { identityOf, makeValue, TAG, type Value } from '../values/value.ts';
import type { Result } from './operators.ts';

/** Returns the type that CEL's checker inferred for a part of an expression. */
export function staticTypeOf(node: ASTNode): { name: string; hasDynType: boolean } {
  return (node as { checkedType?: ReturnType<typeof staticTypeOf> }).checkedType ?? { name: 'dyn', hasDynType: true };
}

export const isScalar = (node: ASTNode): boolean =>
  ['bool', 'int', 'double', 'string'].includes(staticTypeOf(node).name);

/** A variable of an expression. One that a macro such as `all` binds has no schema. */
export interface Operand {
  value: Value;
  schema?: ValueSchema;
  /** For `now()` and `since()`, whose values are milliseconds, this is true if the run is no longer than any can be. */
  isPlausibleTime?: Term;
}

/** Extracts the parts of a schema that decide whether its numbers are ints or doubles. */
function typingOf({ type, items, properties = {}, additionalProperties: others }: ValueSchema): unknown {
  const members = Object.entries(properties).map(([name, schema]) => [name, typingOf(schema)]);
  return [type, items && typingOf(items), members, typeof others === 'object' && typingOf(others)];
}

/** Describes an expression with its variables numbered, so that `amount > 1` and `args.amount > 1` look the same. */
function shapeOf(node: ASTNode, variables: ReadonlyMap<string, Operand>, used: string[]): unknown {
  if (node.op === 'value') return [staticTypeOf(node).name, node.input.slice(node.start, node.end), String(node.args)];
  if (node.op === 'id') {
    const operand = variables.get(node.args);
    if (!operand) return node.args;
    if (!used.includes(node.args)) used.push(node.args);
    return [
      used.indexOf(node.args),
      operand.schema && !operand.isPlausibleTime ? typingOf(operand.schema) : staticTypeOf(node).name,
    ];
  }
  const name = [node.args].flat().find((part) => typeof part === 'string');
  return [node.op, name, childrenOf(node).map((child) => shapeOf(child, variables, used))];
}

/**
 * Models an expression that the solver has no theory for: it may fail, or give any value of its type. It behaves the
 * same whenever its variables are equal, so a router's condition still counts for a rule that repeats it.
 */
export function opaque(
  ctx: SymbolicContext,
  node: ASTNode,
  variables: ReadonlyMap<string, Operand>,
  source: string,
  type = staticTypeOf(node).name,
): Result {
  const { t } = ctx;
  const used: string[] = [];
  const shape = JSON.stringify(shapeOf(node, variables, used));
  const operands = used.flatMap((name) => variables.get(name) ?? []);
  const args = operands.flatMap(({ value }) => identityOf(ctx, value));
  // A macro's variable has no schema to say which of its numbers are doubles, so such a term is never shared.
  const unique = operands.every(({ schema }) => schema) ? '' : t.variable('Bool').id;
  const apply = (part: string, sort: Sort): Term =>
    t.node('function', sort, `${part} ${unique} ${shape}`, args, (term) => {
      term.opaque = source.trim();
      if (part === 'fails' || part === 'nan') term.softConstraint = t.not(term);
    });
  const fails = apply('fails', 'Bool');
  switch (type) {
    case 'bool':
      return { fails, value: makeValue(ctx, 'bool', { truth: () => apply('truth', 'Bool') }) };
    case 'int':
      return { fails, value: makeValue(ctx, 'int', { int: () => apply('int', 'Int') }) };
    case 'string':
      return { fails, value: makeValue(ctx, 'string', { key: () => apply('key', 'Int') }) };
    case 'double': {
      const tag = t.ite(apply('nan', 'Bool'), t.number(TAG.nan), t.number(TAG.double));
      return { fails, value: makeValue(ctx, tag, { real: () => apply('real', 'Real') }) };
    }
    default:
      return { fails, value: unknownOf(ctx, type.startsWith('list') ? { type: 'array' } : ANYTHING).value };
  }
}
