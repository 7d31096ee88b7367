import { type ASTNode, childrenOf, type Expression, type Reference } from '@interlock/engine';
import type { ValueSchema } from '@interlock/shared';
import { isNegative, less } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { equalValues, headOf } from '../values/lists.ts';
import { ANYTHING, tagsOf, typed } from '../values/schemas.ts';
import {
  boolValue,
  choose,
  constant,
  is,
  listOf,
  makeValue,
  mayBe,
  memberOf,
  objectOf,
  only,
  type Value,
} from '../values/value.ts';
import type { World } from '../values/world.ts';
import { isFiniteReal } from './doubles.ts';
import { FUNCTIONS } from './functions.ts';
import { isScalar, type Operand, opaque, staticTypeOf } from './opaque.ts';
import { arithmetic, existing, indexed, membership, negated, ordering, type Result } from './operators.ts';

/** A comparison, or a boolean that is read, outside any macro. An expression always has the same ones, in one order. */
export interface Atom {
  ast: ASTNode;
  holds: Term;
  fails: Term;
  /** The two sides of a comparison. */
  operands?: [Value, Value];
}

/** A part whose value may not be JSON, such as a timestamp. The nearest scalar around it is opaque. */
class Unsupported {}

const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=', 'in']);

/** Whether a value is `true`, and whether it is `false`. A value that fails or is no boolean is neither. */
export function verdictOf(world: World, { value, fails }: Result): { yes: Term; no: Term } {
  const { t } = world;
  const isBool = t.and(t.not(fails), is(world, value, 'bool'));
  return { yes: t.and(isBool, value.truth()), no: t.and(isBool, t.not(value.truth())) };
}

class Translation {
  private readonly world: World;
  private readonly source: string;
  private readonly variables: ReadonlyMap<string, Operand>;
  private readonly atoms: Atom[] | undefined;

  constructor(world: World, source: string, variables: ReadonlyMap<string, Operand>, atoms?: Atom[]) {
    this.world = world;
    this.source = source;
    this.variables = variables;
    this.atoms = atoms;
  }

  opaque(node: ASTNode): Result {
    return opaque(this.world, node, this.variables, this.source.slice(node.start, node.end));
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
      this.atoms?.push({
        ast: node,
        holds: verdictOf(this.world, result).yes,
        fails: result.fails,
        operands: result.operands,
      });
    return result;
  }

  /** For an operation that fails where any operand does. */
  private strict(nodes: ASTNode[], apply: (...values: Value[]) => Result | Value): Result {
    const operands = nodes.map((node) => this.of(node));
    const outcome = apply(...operands.map(({ value }) => value));
    const { value, fails } = 'fails' in outcome ? outcome : { value: outcome, fails: FALSE };
    return { value, fails: this.world.t.or(fails, ...operands.map((operand) => operand.fails)) };
  }

  /** True where `yes`, false where `no`, and else a failure. */
  private decided(yes: Term, no: Term, canFail: boolean): Result {
    const { t } = this.world;
    return { value: boolValue(this.world, yes), fails: canFail ? t.not(t.or(yes, no)) : FALSE };
  }

  /** `&&` gives false if either side does, even where the other fails; `||` is its mirror. */
  private junction(results: Result[], isAnd: boolean): Result {
    const { t } = this.world;
    const verdicts = results.map((result) => verdictOf(this.world, result));
    const [yes, no] = [verdicts.map((verdict) => verdict.yes), verdicts.map((verdict) => verdict.no)];
    const canFail = results.some(({ value, fails }) => fails !== FALSE || is(this.world, value, 'bool') !== TRUE);
    return isAnd ? this.decided(t.all(yes), t.any(no), canFail) : this.decided(t.any(yes), t.all(no), canFail);
  }

  private quantified(node: ASTNode, range: ASTNode, name: string, body: ASTNode, isAll: boolean): Result {
    const { world } = this;
    const { t } = world;
    const test = (value: Value): Result =>
      new Translation(world, this.source, new Map([...this.variables, [name, { value }]])).of(body);
    if (!isScalar(body)) throw new Unsupported();
    return this.strict([range], (list) => {
      if (is(world, list, 'list') !== TRUE) return this.opaque(node);
      const { items, more } = headOf(world, list);
      const where = (there: Term, { value, fails }: Result): Result => ({
        value: choose(world, there, value, constant(world, isAll)),
        fails: t.and(there, fails),
      });
      const parts = items.map(({ item, there }) => where(there, test(item)));
      if (more === FALSE) return this.junction(parts, isAll);
      const result = this.junction([...parts, where(world.shortcut(more), this.opaque(node))], isAll);
      const side = isAll ? 'yes' : 'no';
      world.universals.push((index) =>
        t.implies(
          t.and(verdictOf(world, result)[side], t.not(isNegative(t, index)), less(t, index, list.size())),
          verdictOf(world, test(list.item(index)))[side],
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
        is(this.world, value, 'object') === TRUE
          ? boolValue(this.world, this.world.t.not(is(this.world, value.member(member), 'absent')))
          : this.opaque(node),
      );
    }
    const translate = FUNCTIONS.get(name);
    if (!translate || !isScalar(node)) throw new Unsupported();
    return this.strict(args, (...values) => translate(this.world, values, () => this.opaque(node)));
  }

  private compare(node: ASTNode & { args: [ASTNode, ASTNode] }): Result & Pick<Atom, 'operands'> {
    const { world } = this;
    let operands: Atom['operands'];
    const result = this.strict(node.args, (a, b) => {
      operands = [a, b];
      const isDynamic = node.args.some((side) => staticTypeOf(side).hasDynType);
      if (node.op === 'in') return membership(world, a, b, isDynamic, () => this.opaque(node));
      if (node.op === '==') return boolValue(world, equalValues(world, a, b));
      if (node.op === '!=') return boolValue(world, world.t.not(equalValues(world, a, b)));
      const orEqual = node.op.endsWith('=');
      return node.op.startsWith('<') ? ordering(world, a, b, orEqual) : ordering(world, b, a, orEqual);
    });
    return { ...result, operands };
  }

  private literal(literal: unknown): Value {
    const { world } = this;
    if (typeof literal === 'string' || typeof literal === 'boolean' || literal === null)
      return constant(world, literal);
    if (typeof literal !== 'bigint' && !(typeof literal === 'number' && Number.isFinite(literal)))
      throw new Unsupported();
    const json = Number(literal);
    world.numbers.add(json);
    return typeof literal === 'bigint'
      ? constant(world, json)
      : makeValue(world, 'double', { json, real: () => world.t.number(json, 'Real') });
  }

  private translate(node: ASTNode): Result {
    const { world } = this;
    const { t } = world;
    switch (node.op) {
      case 'value':
        return { value: this.literal(node.args), fails: FALSE };
      case 'id': {
        const operand = this.variables.get(node.args);
        if (!operand) throw new Unsupported();
        return existing(world, operand.value);
      }
      case '.':
        return this.strict([node.args[0]], (owner) => existing(world, memberOf(world, owner, node.args[1])));
      case '[]':
        return this.strict(node.args, (owner, index) => indexed(world, owner, index, () => this.opaque(node)));
      case 'list':
        return this.strict(node.args, (...items) => listOf(world, items));
      case 'map': {
        const names = node.args.flatMap(([key]) =>
          key.op === 'value' && typeof key.args === 'string' ? [key.args] : [],
        );
        // A key that is given twice is a failure.
        if (new Set(names).size < node.args.length) throw new Unsupported();
        return this.strict(
          node.args.map(([, value]) => value),
          (...values) => objectOf(world, new Map(values.map((value, place) => [names[place] ?? '', value]))),
        );
      }
      case '?:': {
        const [condition, first, second] = [this.of(node.args[0]), this.of(node.args[1]), this.of(node.args[2])];
        const { yes, no } = verdictOf(world, condition);
        return {
          value: choose(world, yes, first.value, second.value),
          fails: t.or(this.junction([condition], true).fails, t.and(yes, first.fails), t.and(no, second.fails)),
        };
      }
      case '&&':
      case '||':
        return this.junction(
          node.args.map((side) => this.of(side)),
          node.op === '&&',
        );
      case '!_': {
        const { value, fails } = this.junction([this.of(node.args)], true);
        return { value: boolValue(world, t.not(value.truth())), fails };
      }
      case '-_':
        return this.strict([node.args], (value) => negated(world, value));
      case '+':
      case '-':
      case '*':
      case '/':
      case '%':
        return this.strict(node.args, (a, b) => arithmetic(world, node.op, a, b));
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

/** CEL's checker takes `[1] + anything` for a list of ints, and then applies the operators of ints to its items. */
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

/** The checker takes every item for one of `items`, which does not hold of those under `prefixItems`. */
const isTuple = ({ items, prefixItems }: ValueSchema): boolean =>
  items !== undefined && (prefixItems !== undefined || isTuple(items));

/** What the engine's `evaluate` gives. `read` gives the value of a reference, which may be absent. */
export function translate(
  world: World,
  expression: Expression,
  read: (reference: Reference) => Value,
  atoms?: Atom[],
): Result {
  const { t } = world;
  const { ast, source, references } = expression;
  const variables = new Map(
    references.map((reference): [string, Operand] => [
      reference.variable,
      { value: typed(world, read(reference), reference.schema), schema: reference.schema },
    ]),
  );
  const hasTuple = references.some(({ schema }) => isTuple(schema));
  if (hasTuple || childrenOf(ast).some(misleadsChecker)) return opaque(world, ast, variables, source, 'dyn');
  const translation = new Translation(world, source, variables, atoms);
  try {
    const { value, fails } = translation.of(ast);
    if (!mayBe(value, 'double', 'nan')) return { value, fails };
    const isInfinite = t.and(is(world, value, 'double'), t.not(isFiniteReal(t, value.real())));
    return { value: only(world, value, tagsOf(ANYTHING)), fails: t.or(fails, is(world, value, 'nan'), isInfinite) };
  } catch (thrown) {
    if (!(thrown instanceof Unsupported)) throw thrown;
    return opaque(world, ast, variables, source, 'dyn');
  }
}
