// Words the values that a condition compares.

import { type Fact, type Json, spaced, titleOfField, type ValueSchema } from '@interlock/shared';
import type { ASTNode } from '../expressions/cel.ts';
import { type DescribedGraph, describeTool, QUOTABLE } from '../naming/names.ts';
import { describeValue, type NumberWriter } from '../values/words.ts';

export interface Wording {
  graph: DescribedGraph;
  number: NumberWriter;
  /** Writes `≥` for "is at least", and so on. */
  brief?: boolean;
  /** The values that the condition read, if it has been tested. */
  facts: Fact[];
  /** The condition is what a rule requires, so a step that has not run should have. */
  isRequired?: boolean;
}

export interface Operand {
  words: string;
  /** Absent unless the operand is a constant or was read by the test. */
  value?: Json;
  isConstant?: boolean;
  schema?: ValueSchema;
}

const GIVEN: Record<string, string> = {
  args: 'the call',
  result: 'the result',
  status: 'the status',
  problem: 'the problem',
};
const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
/** A title that could pass for a part of the condition gives way to the field's name. */
const PLAIN_TITLE = /^(?!.*\b(?:is|and|or|not)\b)[^“”"`<>=≤≥\p{C}]*$/u;

export const textOf = (syntax?: ASTNode): string | undefined =>
  syntax?.op === 'value' && typeof syntax.args === 'string' ? syntax.args : undefined;

export const factAt = ({ start, end }: ASTNode, { facts }: Wording): Fact | undefined =>
  facts.find((fact) => fact.start === start && fact.end === end);

const nameOf = (name: string, schema?: ValueSchema): string =>
  PLAIN_TITLE.test(schema?.title ?? '') ? titleOfField(name, schema) : spaced(name);

function variableOf(syntax: ASTNode, wording: Wording): Operand | undefined {
  const value = factAt(syntax, wording)?.value;
  if (syntax.op === 'id') {
    const schema = wording.graph.state?.[syntax.args];
    return {
      words: Object.hasOwn(GIVEN, syntax.args) ? String(GIVEN[syntax.args]) : nameOf(syntax.args, schema),
      schema,
      value,
    };
  }
  if (syntax.op !== '.') return undefined;
  const [holder, member] = [variableOf(syntax.args[0], wording), syntax.args[1]];
  const schema = holder?.schema?.properties?.[member];
  return holder && { words: `${holder.words}’s ${nameOf(member, schema)}`, schema, value };
}

function constantOf(syntax: ASTNode): Json | undefined {
  if (syntax.op === '-_') {
    const magnitude = constantOf(syntax.args);
    return typeof magnitude === 'number' ? -magnitude : undefined;
  }
  if (syntax.op === 'list') {
    const items = syntax.args.map(constantOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (syntax.op !== 'value') return undefined;
  const { args: value } = syntax;
  if (typeof value === 'string') return QUOTABLE.test(value) ? value : undefined;
  if (typeof value === 'bigint') return Number(value);
  return value === null || typeof value === 'number' || typeof value === 'boolean' ? value : undefined;
}

/** The variable that `size(x)` or `x.size()` measures. */
export function measuredBy(syntax: ASTNode, wording: Wording): Operand | undefined {
  if ((syntax.op !== 'call' && syntax.op !== 'rcall') || syntax.args[0] !== 'size') return undefined;
  const [only, extra] = syntax.args.slice(1).flat() as ASTNode[];
  return only && !extra ? variableOf(only, wording) : undefined;
}

function sizeOf({ words, schema, value }: Operand): Operand {
  const size = Array.isArray(value) ? value.length : typeof value === 'string' ? [...value].length : undefined;
  const measure = schema?.type === 'array' ? 'number' : schema?.type === 'string' ? 'length' : 'size';
  return { words: `the ${measure} of ${words}`, value: size };
}

/** An operand's words, followed by the value that it had. */
export function withValue({ words, value, isConstant }: Operand, { number }: Wording): string {
  return isConstant || value === undefined ? words : `${words} (${describeValue(value, number)})`;
}

/** Words one side of a comparison. Returns undefined if it is too intricate. */
export function operandOf(syntax: ASTNode, wording: Wording): Operand | undefined {
  const constant = constantOf(syntax);
  if (constant !== undefined)
    return { words: describeValue(constant, wording.number), value: constant, isConstant: true };
  const measured = measuredBy(syntax, wording);
  if (measured) return sizeOf(measured);
  if (syntax.op === 'call' && syntax.args[0] === 'calls') {
    const tool = textOf(syntax.args[1][0]) ?? '';
    const words = `the number of calls of ${describeTool(tool)}`;
    return /^\w+$/.test(tool) ? { words, value: factAt(syntax, wording)?.value } : undefined;
  }
  if (!Object.hasOwn(SIGNS, syntax.op)) return variableOf(syntax, wording);
  const [left, right] = (syntax.args as ASTNode[]).map((part) => {
    const operand = operandOf(part, wording);
    return operand && (Object.hasOwn(SIGNS, part.op) ? `(${operand.words})` : withValue(operand, wording));
  });
  return left && right ? { words: `${left} ${SIGNS[syntax.op]} ${right}` } : undefined;
}
