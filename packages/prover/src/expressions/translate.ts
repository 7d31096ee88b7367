import { type ASTNode, childrenOf, type Expression, type Reference } from '@interlock/engine';
import type { ValueSchema } from '@interlock/shared';
import { atMost, isNegative, less } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { equalValues, headOf } from '../values/lists.ts';
import { ANYTHING, tagsOf, typed } from '../values/schemas.ts';
import type { TimeType } from '../values/texts.ts';
import {
  boolValue,
  choose,
  constant,
  intValue,
  is,
  listOf,
  makeValue,
  mayBe,
  memberOf,
  objectOf,
  only,
  type Value,
} from '../values/value.ts';
import { isFiniteReal } from './doubles.ts';
import { FUNCTIONS } from './functions.ts';
import { isScalar, type Operand, opaque, staticTypeOf } from './opaque.ts';
import { arithmetic, existing, indexed, membership, negated, ordering, type Result } from './operators.ts';
import { LATEST_START, LONGEST_RUN, timeArithmetic, timeAsText, timeFrom, timeFunction, timeTypeOf } from './times.ts';

/**
 * A comparison or a boolean variable in a condition, outside any macro. An expression always yields the same atoms in
 * the same order.
 */
export interface Atom {
  ast: ASTNode;
  holds: Term;
  /** The two sides of a comparison. */
  operands?: [Value, Value];
}

/** Thrown for a part that is not modelled, such as a list of timestamps. The nearest scalar around it becomes opaque. */
class Unsupported {}

const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=', 'in']);

/** Returns the conditions under which a result is `true` and `false`. A failure or a non-boolean is neither. */
export function asCondition(ctx: SymbolicContext, { value, fails }: Result): { yes: Term; no: Term } {
  const { t } = ctx;
  const isBool = t.and(t.not(fails), is(ctx, value, 'bool'));
  return { yes: t.and(isBool, value.truth()), no: t.and(isBool, t.not(value.truth())) };
}

class Translation {
  constructor(
    private readonly ctx: SymbolicContext,
    private readonly source: string,
    private readonly variables: ReadonlyMap<string, Operand>,
    private readonly atoms?: Atom[],
  ) {}

  opaque(node: ASTNode): Result {
    return opaque(this.ctx, node, this.variables, this.source.slice(node.start, node.end));
  }

  of(node: ASTNode): Result {
    let result: Result & Pick<Atom, 'operands'>;
    try {
      result = this.translate(node);
    } catch (thrown) {
      if (!(thrown instanceof Unsupported) || !isScalar(node)) throw thrown;
      result = this.opaque(node);
    }
    const isLogic = ['&&', '||', '!_', '?:', 'value'].includes(node.op);
    if (COMPARISONS.has(node.op) || (!isLogic && staticTypeOf(node).name === 'bool'))
      this.atoms?.push({ ast: node, holds: asCondition(this.ctx, result).yes, operands: result.operands });
    return result;
  }

  /** Encodes an operation that fails if any of its operands fails. */
  private strict(nodes: ASTNode[], apply: (...values: Value[]) => Result | Value, areTimes = false): Result {
    const operands = nodes.map((node) => (areTimes ? this.time(node) : this.of(node)));
    const outcome = apply(...operands.map(({ value }) => value));
    const { value, fails } = 'fails' in outcome ? outcome : { value: outcome, fails: FALSE };
    return { value, fails: this.ctx.t.or(fails, ...operands.map((operand) => operand.fails)) };
  }

  /** Encodes a part that the checker has typed as a timestamp or a duration. */
  time(node: ASTNode): Result {
    const { ctx } = this;
    const { t } = ctx;
    const type = timeTypeOf(node);
    const operand = node.op === 'id' ? this.variables.get(node.args) : undefined;
    if (!type) throw new Unsupported();
    if (operand?.isPlausibleTime) return existing(ctx, operand.value);
    if (node.op === '?:') return this.conditional(node.args, (branch) => this.time(branch));
    if (node.op === '+' || node.op === '-') {
      const isPlausible = t.all([...this.variables.values()].map(({ isPlausibleTime = TRUE }) => isPlausibleTime));
      const apply = (a: Value, b: Value): Result => {
        const { value, fails } = timeArithmetic(ctx, node.op, type, a, b);
        return { value, fails: t.and(fails, isPlausible) };
      };
      return this.strict(node.args, apply, true);
    }
    const [argument, another] = childrenOf(node);
    if (node.op !== 'call' || node.args[0] !== type || !argument || another) throw new Unsupported();
    return timeTypeOf(argument) === type
      ? this.time(argument)
      : this.strict([argument], (value) => timeFrom(ctx, type, value));
  }

  private conditional([test, ...branches]: [ASTNode, ASTNode, ASTNode], of: (branch: ASTNode) => Result): Result {
    const { ctx } = this;
    const { t } = ctx;
    const [condition, first, second] = [this.of(test), of(branches[0]), of(branches[1])];
    const { yes, no } = asCondition(ctx, condition);
    return {
      value: choose(ctx, yes, first.value, second.value),
      fails: t.or(this.junction([condition], true).fails, t.and(yes, first.fails), t.and(no, second.fails)),
    };
  }

  /** Builds a result that is true if `yes` holds, false if `no` holds, and a failure otherwise. */
  private decided(yes: Term, no: Term, canFail: boolean): Result {
    const { t } = this.ctx;
    return { value: boolValue(this.ctx, yes), fails: canFail ? t.not(t.or(yes, no)) : FALSE };
  }

  /** Encodes `&&` or `||`. As in CEL, one side can decide the result even if the other side fails. */
  private junction(results: Result[], isAnd: boolean): Result {
    const { t } = this.ctx;
    const verdicts = results.map((result) => asCondition(this.ctx, result));
    const [yes, no] = [verdicts.map((verdict) => verdict.yes), verdicts.map((verdict) => verdict.no)];
    const canFail = results.some(({ value, fails }) => fails !== FALSE || is(this.ctx, value, 'bool') !== TRUE);
    return isAnd ? this.decided(t.all(yes), t.any(no), canFail) : this.decided(t.any(yes), t.all(no), canFail);
  }

  private quantified(node: ASTNode, range: ASTNode, name: string, body: ASTNode, isAll: boolean): Result {
    const { ctx } = this;
    const { t } = ctx;
    const test = (value: Value): Result =>
      new Translation(ctx, this.source, new Map([...this.variables, [name, { value }]])).of(body);
    if (!isScalar(body)) throw new Unsupported();
    return this.strict([range], (list) => {
      if (is(ctx, list, 'list') !== TRUE) return this.opaque(node);
      const { items, more } = headOf(ctx, list);
      const where = (there: Term, { value, fails }: Result): Result => ({
        value: choose(ctx, there, value, constant(ctx, isAll)),
        fails: t.and(there, fails),
      });
      const parts = items.map(({ item, there }) => where(there, test(item)));
      if (more === FALSE) return this.junction(parts, isAll);
      const result = this.junction([...parts, where(ctx.approximate(more), this.opaque(node))], isAll);
      const side = isAll ? 'yes' : 'no';
      ctx.universals.push((index) =>
        t.implies(
          t.and(asCondition(ctx, result)[side], t.not(isNegative(t, index)), less(t, index, list.size())),
          asCondition(ctx, test(list.item(index)))[side],
        ),
      );
      return result;
    });
  }

  private call(node: ASTNode, name: string, args: ASTNode[]): Result {
    const [first, second, third] = args;
    if (node.op === 'rcall' && (name === 'all' || name === 'exists') && first && second?.op === 'id' && third)
      return this.quantified(node, first, second.args, third, name === 'all');
    if (node.op === 'call' && name === 'has' && first?.op === '.' && first.args[0].op === 'id') {
      const [owner, member] = first.args;
      return this.strict([owner], (value) =>
        is(this.ctx, value, 'object') === TRUE
          ? boolValue(this.ctx, this.ctx.t.not(is(this.ctx, value.member(member), 'absent')))
          : this.opaque(node),
      );
    }
    const timeType = first && !second ? timeTypeOf(first) : undefined;
    const ofTime = timeType && timeFunction(this.ctx, name, timeType);
    if (ofTime) return this.strict(args, ofTime, true);
    const translate = FUNCTIONS.get(name);
    if (!translate || !isScalar(node)) throw new Unsupported();
    return this.strict(args, (...values) => translate(this.ctx, values, () => this.opaque(node)));
  }

  private compare(node: ASTNode & { args: [ASTNode, ASTNode] }): Result & Pick<Atom, 'operands'> {
    const { ctx } = this;
    let operands: Atom['operands'];
    const [left, right] = node.args.map(timeTypeOf);
    const apply = (a: Value, b: Value): Result | Value => {
      operands = [a, b];
      const isDynamic = node.args.some((side) => staticTypeOf(side).hasDynType);
      if (node.op === 'in') return membership(ctx, a, b, isDynamic, () => this.opaque(node));
      if (node.op === '==') return boolValue(ctx, equalValues(ctx, a, b));
      if (node.op === '!=') return boolValue(ctx, ctx.t.not(equalValues(ctx, a, b)));
      const orEqual = node.op.endsWith('=');
      return node.op.startsWith('<') ? ordering(ctx, a, b, orEqual) : ordering(ctx, b, a, orEqual);
    };
    const result = this.strict(node.args, apply, left !== undefined && left === right);
    return { ...result, operands };
  }

  private literal(literal: unknown): Value {
    const { ctx } = this;
    if (typeof literal === 'string' || typeof literal === 'boolean' || literal === null) return constant(ctx, literal);
    if (typeof literal !== 'bigint' && !(typeof literal === 'number' && Number.isFinite(literal)))
      throw new Unsupported();
    const json = Number(literal);
    ctx.numbers.add(json);
    return typeof literal === 'bigint'
      ? constant(ctx, json)
      : makeValue(ctx, 'double', { json, real: () => ctx.t.number(json, 'Real') });
  }

  private translate(node: ASTNode): Result {
    const { ctx } = this;
    const { t } = ctx;
    switch (node.op) {
      case 'value':
        return { value: this.literal(node.args), fails: FALSE };
      case 'id': {
        const operand = this.variables.get(node.args);
        if (!operand || operand.isPlausibleTime) throw new Unsupported();
        return existing(ctx, operand.value);
      }
      case '.':
        return this.strict([node.args[0]], (owner) => existing(ctx, memberOf(ctx, owner, node.args[1])));
      case '[]':
        return this.strict(node.args, (owner, index) => indexed(ctx, owner, index, () => this.opaque(node)));
      case 'list':
        return this.strict(node.args, (...items) => listOf(ctx, items));
      case 'map': {
        const names = node.args.flatMap(([key]) =>
          key.op === 'value' && typeof key.args === 'string' ? [key.args] : [],
        );
        // A key that is given twice is a failure.
        if (new Set(names).size < node.args.length) throw new Unsupported();
        return this.strict(
          node.args.map(([, value]) => value),
          (...values) => objectOf(ctx, new Map(values.map((value, place) => [names[place] ?? '', value]))),
        );
      }
      case '?:':
        return this.conditional(node.args, (branch) => this.of(branch));
      case '&&':
      case '||':
        return this.junction(
          node.args.map((side) => this.of(side)),
          node.op === '&&',
        );
      case '!_': {
        const { value, fails } = this.junction([this.of(node.args)], true);
        return { value: boolValue(ctx, t.not(value.truth())), fails };
      }
      case '-_':
        return this.strict([node.args], (value) => negated(ctx, value));
      case '+':
      case '-':
      case '*':
      case '/':
      case '%':
        return this.strict(node.args, (a, b) => arithmetic(ctx, node.op, a, b));
      case 'call':
      case 'rcall':
        return this.call(node, node.args[0], childrenOf(node));
      case '.?':
      case '[?]':
        throw new Unsupported();
      default:
        return this.compare(node);
    }
  }
}

/** Detects `[1] + anything`, which CEL's checker wrongly types as a list of ints. Its types cannot be trusted then. */
function misleadsChecker(node: ASTNode): boolean {
  const { name, hasDynType } = staticTypeOf(node);
  const children = childrenOf(node);
  const narrows =
    node.op === '+' &&
    name.startsWith('list') &&
    !hasDynType &&
    children.some((child) => staticTypeOf(child).hasDynType);
  return narrows || children.some(misleadsChecker);
}

/** Detects a tuple. The checker gives every item the type of `items`, which is wrong for those under `prefixItems`. */
const isTuple = ({ items, prefixItems }: ValueSchema): boolean =>
  items !== undefined && (prefixItems !== undefined || isTuple(items));

const MOST_MS: Partial<Record<Reference['type'], number>> = { now: LATEST_START + LONGEST_RUN, since: LONGEST_RUN };

function variablesOf(
  ctx: SymbolicContext,
  { references }: Expression,
  read: (reference: Reference) => Value,
): Map<string, Operand> {
  return new Map(
    references.map((reference): [string, Operand] => {
      const { variable, schema, type } = reference;
      const value = typed(ctx, read(reference), schema);
      const most = MOST_MS[type];
      return [
        variable,
        { value, schema, isPlausibleTime: most ? atMost(ctx.t, value.int(), ctx.t.number(most)) : undefined },
      ];
    }),
  );
}

const hasUntrustedTypes = ({ ast, references }: Expression): boolean =>
  references.some(({ schema }) => isTuple(schema)) || childrenOf(ast).some(misleadsChecker);

/** The symbolic counterpart of the engine's `evaluateTime`, before it rounds. */
export function translateTime(
  ctx: SymbolicContext,
  expression: Expression,
  read: (reference: Reference) => Value,
  type: TimeType,
): Result {
  const { ast, source } = expression;
  const variables = variablesOf(ctx, expression, read);
  try {
    if (timeTypeOf(ast) === type && !hasUntrustedTypes(expression))
      return new Translation(ctx, source, variables).time(ast);
  } catch (thrown) {
    if (!(thrown instanceof Unsupported)) throw thrown;
  }
  return { value: intValue(ctx, ctx.t.variable('Int')), fails: opaque(ctx, ast, variables, source, 'bool').fails };
}

/** The symbolic counterpart of the engine's `evaluate`. `read` gives a reference's value, which may be absent. */
export function translate(
  ctx: SymbolicContext,
  expression: Expression,
  read: (reference: Reference) => Value,
  atoms?: Atom[],
): Result {
  const { t } = ctx;
  const { ast, source } = expression;
  const variables = variablesOf(ctx, expression, read);
  if (hasUntrustedTypes(expression)) return opaque(ctx, ast, variables, source, 'dyn');
  const translation = new Translation(ctx, source, variables, atoms);
  try {
    if (timeTypeOf(ast) === 'timestamp') {
      const { value, fails } = translation.time(ast);
      return { value: timeAsText(ctx, 'JSON', value), fails };
    }
    const { value, fails } = translation.of(ast);
    if (!mayBe(value, 'double', 'nan')) return { value, fails };
    const isInfinite = t.and(is(ctx, value, 'double'), t.not(isFiniteReal(t, value.real())));
    return { value: only(ctx, value, tagsOf(ANYTHING)), fails: t.or(fails, is(ctx, value, 'nan'), isInfinite) };
  } catch (thrown) {
    if (!(thrown instanceof Unsupported)) throw thrown;
    return opaque(ctx, ast, variables, source, 'dyn');
  }
}
