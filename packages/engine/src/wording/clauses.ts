// Words the parts of a condition that "and", "or" and "not" join.

import { type Json, kindOf, listed } from '@interlock/shared';
import type { ASTNode } from '../expressions/cel.ts';
import { type DescribedGraph, describeNode, describePort } from '../naming/names.ts';
import { describeValue } from '../values/words.ts';
import { factAt, inUnitOf, measuredBy, type Operand, operandOf, textOf, type Wording, withValue } from './operands.ts';

export interface Clause {
  /** A statement that is true when the clause holds, or else one that is true when it does not. */
  say(holds: boolean): string;
  /** Whether the clause held, if the values that it read show that. */
  held?: boolean;
}

export const COMPARISON_WORDS = {
  '==': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '>=': 'is at least',
  '<': 'is less than',
  '<=': 'is at most',
} as const;
type Comparison = keyof typeof COMPARISON_WORDS;

const SYMBOLS = { ...COMPARISON_WORDS, '>': '>', '>=': '≥', '<': '<', '<=': '≤' };
const OPPOSITES = { '==': '!=', '!=': '==', '>': '<=', '>=': '<', '<': '>=', '<=': '>' } as const;

/** A use of `passed` or `visited`, which is negated unless `holds`. */
interface StepTest {
  test: 'passed' | 'visited';
  node: string;
  port?: string;
  holds: boolean;
}

/** Words what a test says about a node, without the node's name. */
export function describeStepTest({ nodes }: DescribedGraph, { test, node, port, holds }: StepTest): string {
  if (port === undefined) {
    if (test === 'visited') return holds ? 'has run' : 'has not run';
    return holds ? 'is up to date' : 'is not up to date';
  }
  const tested = nodes.find(({ id }) => id === node);
  if (test === 'visited') return `${holds ? 'has' : 'has never'} left by ${describePort(tested, port)}`;
  if (tested && port === kindOf(tested).successPort) return holds ? 'passed' : 'did not pass';
  return `${holds ? 'last left' : 'did not last leave'} by ${describePort(tested, port)}`;
}

const isScalar = (value: Json | undefined): boolean =>
  value === null || !['object', 'undefined'].includes(typeof value);
const truthOf = (value: Json | undefined): boolean | undefined => (typeof value === 'boolean' ? value : undefined);

function compare(left: Json | undefined, comparison: Comparison, right: Json | undefined): boolean | undefined {
  if (!isScalar(left) || !isScalar(right)) return undefined;
  if (comparison === '==' || comparison === '!=') return (left === right) === (comparison === '==');
  if (typeof left !== 'number' || typeof right !== 'number') return undefined;
  return { '>': left > right, '>=': left >= right, '<': left < right, '<=': left <= right }[comparison];
}

/** A name such as "fraud check passed" is a statement already, and needs no "is yes". */
function describeFlag(words: string, isSet: boolean): string {
  const [, check] = /^(.+)(?<!’s) passed$/.exec(words) ?? [];
  if (check === undefined) return `${words} is ${isSet ? 'yes' : 'no'}`;
  return isSet ? words : `${check} did not pass`;
}

/** A yes-or-no value is never followed by what it was, since the statement says that already. */
const flagOf = ({ words, value }: Operand, wanted: boolean): Clause => ({
  say: (holds) => describeFlag(words, holds === wanted),
  held: typeof value === 'boolean' ? value === wanted : undefined,
});

function comparisonOf(comparison: Comparison, sides: ASTNode[], wording: Wording): Clause | undefined {
  const [first, second] = sides.map((side) => operandOf(side, wording));
  if (!first || !second) return undefined;
  const [left, right] = [inUnitOf(second, first, wording), inUnitOf(first, second, wording)];
  const held = compare(left.value, comparison, right.value);
  const isEquality = comparison === '==' || comparison === '!=';
  if (isEquality && right.isConstant && typeof right.value === 'boolean')
    return flagOf(left, right.value === (comparison === '=='));
  const measured = right.isConstant && right.value === 0 && sides[0] && measuredBy(sides[0], wording);
  const count = sides.find((side) => side.op === 'call' && side.args[0] === 'approvers');
  const why = count && wording.isRequired && !wording.brief ? factAt(count, wording)?.why : undefined;
  const say = (holds: boolean): string => {
    const stated = holds ? comparison : OPPOSITES[comparison];
    if (measured && stated !== '<' && stated !== '>=')
      return `${measured.words} is ${stated === '==' || stated === '<=' ? '' : 'not '}empty`;
    if (isEquality && right.isConstant && !left.isConstant && left.value !== undefined) {
      const actual = `${left.words} is ${left.shown ?? describeValue(left.value, wording.number, left.schema)}`;
      return stated === '==' ? actual : `${actual} rather than ${right.words}`;
    }
    const verb = (wording.brief ? SYMBOLS : COMPARISON_WORDS)[stated];
    return `${withValue(left, wording)} ${verb} ${withValue(right, wording)}`;
  };
  return { say: why ? (holds) => (holds ? say(holds) : `${say(holds)}, because ${why}`) : say, held };
}

function membershipOf(sides: ASTNode[], wording: Wording): Clause | undefined {
  const [item, list] = sides.map((side) => operandOf(side, wording));
  if (!item || !list) return undefined;
  const items = Array.isArray(list.value) ? list.value : undefined;
  const choices = list.isConstant
    ? items?.map((choice) => describeValue(choice, wording.number, item.schema))
    : undefined;
  // Every choice is given, because a sentence that left some out would not say what the condition does.
  const place = choices?.length ? `one of ${listed(choices, 'or', choices.length)}` : `in ${withValue(list, wording)}`;
  return {
    say: (holds) => `${withValue(item, wording)} is ${holds ? '' : 'not '}${place}`,
    held: isScalar(item.value) ? items?.includes(item.value ?? null) : undefined,
  };
}

const TEXT_TESTS = new Map([
  ['contains', ['contains', 'does not contain']],
  ['startsWith', ['starts with', 'does not start with']],
  ['endsWith', ['ends with', 'does not end with']],
  ['matches', ['matches the pattern', 'does not match the pattern']],
]);

function textTestOf(
  [name, holder, [argument, extra]]: [string, ASTNode, ASTNode[]],
  wording: Wording,
): Clause | undefined {
  const verbs = TEXT_TESTS.get(name);
  const [text, part] = verbs && argument && !extra ? [holder, argument].map((side) => operandOf(side, wording)) : [];
  if (!verbs || !text || !part) return undefined;
  return { say: (holds) => `${withValue(text, wording)} ${verbs[holds ? 0 : 1]} ${withValue(part, wording)}` };
}

function callOf(syntax: ASTNode & { op: 'call' }, wording: Wording): Clause | undefined {
  const [test, [argument, extra]] = syntax.args;
  if (!argument || extra) return undefined;
  const member = test === 'has' && operandOf(argument, wording);
  if (member) return { say: (holds) => `${member.words} is ${holds ? 'given' : 'missing'}` };
  const [, node, port] = /^(\w+)(?:\.(\w+))?$/.exec(textOf(argument) ?? '') ?? [];
  if ((test !== 'passed' && test !== 'visited') || !node) return undefined;
  const { graph, isRequired } = wording;
  const fact = factAt(syntax, wording);
  const say = (holds: boolean): string => {
    const title = describeNode(graph, node);
    if (test === 'visited' || holds || fact?.value !== false)
      return `${title} ${describeStepTest(graph, { test, node, port, holds })}`;
    return fact.why
      ? `${title} does not count (${fact.why})`
      : `${title} ${isRequired ? 'was skipped' : 'has not run'}`;
  };
  return { say, held: truthOf(fact?.value) };
}

/** Words a comparison, a yes-or-no field, or a test of a step, a text or a list. Returns undefined for anything else. */
export function clauseOf(syntax: ASTNode, wording: Wording): Clause | undefined {
  if (Object.hasOwn(COMPARISON_WORDS, syntax.op))
    return comparisonOf(syntax.op as Comparison, syntax.args as ASTNode[], wording);
  if (syntax.op === 'in') return membershipOf(syntax.args, wording);
  if (syntax.op === 'call') return callOf(syntax, wording);
  if (syntax.op === 'rcall') return textTestOf(syntax.args, wording);
  const flag = operandOf(syntax, wording);
  if (!flag?.isConstant) return flag && flagOf(flag, true);
  const held = truthOf(flag.value);
  return held === undefined ? undefined : { say: (holds) => `it ${holds === held ? 'always' : 'never'} holds`, held };
}
