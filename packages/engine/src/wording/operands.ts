// Words the values that a condition compares.

import {
  currencyOf,
  type Fact,
  type Json,
  kindOf,
  type NumberWriter,
  period,
  portsOf,
  readDurationSource,
  spaced,
  titleOfField,
  type ValueSchema,
} from '@interlock/shared';
import type { ASTNode } from '../expressions/cel.ts';
import { type DescribedGraph, describeNode, describePort, describeTool, QUOTABLE } from '../naming/names.ts';
import { describeValue } from '../values/words.ts';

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
  /** The value in words, where it is not a plain one. A duration's `value` is its milliseconds. */
  shown?: string;
  isConstant?: boolean;
  schema?: ValueSchema;
}

const GIVEN: Record<string, string> = {
  args: 'the call',
  result: 'the result',
  status: 'the status',
  problem: 'the problem',
};
const EARLIER: Record<string, string> = { args: 'the earlier call', result: 'the earlier result' };
const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
/** A title that could pass for a part of the condition gives way to the field's name. */
const PLAIN_TITLE = /^(?!.*\b(?:is|and|or|not)\b)[^“”"`<>=≤≥\p{C}]*$/u;

export const textOf = (syntax?: ASTNode): string | undefined =>
  syntax?.op === 'value' && typeof syntax.args === 'string' ? syntax.args : undefined;

export const factAt = ({ start, end }: ASTNode, { facts }: Wording): Fact | undefined =>
  facts.find((fact) => fact.start === start && fact.end === end);

const nameOf = (name: string, schema?: ValueSchema): string =>
  PLAIN_TITLE.test(schema?.title ?? '') ? titleOfField(name, schema) : spaced(name);

/** A condition does not say whose argument it reads, so one counts as money only if every tool that has it agrees. */
function moneyArgument({ tools = {} }: DescribedGraph, name: string): ValueSchema | undefined {
  const schemas = Object.values(tools).map(({ input }) => input?.properties?.[name]);
  const currencies = new Set(schemas.filter(Boolean).map(currencyOf));
  const [only] = currencies;
  return only && currencies.size === 1 ? { type: 'integer', currency: only.code } : undefined;
}

/** Rewords a constant as money, if it is compared with an amount. */
export function inUnitOf(other: Operand, operand: Operand, { number }: Wording): Operand {
  const isAmount = operand.isConstant && typeof operand.value === 'number' && currencyOf(other.schema);
  return isAmount ? { ...operand, words: describeValue(operand.value, number, other.schema) } : operand;
}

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
  // A graph may have a field called `earlier`, which keeps its own title.
  if (syntax.args[0].args === 'earlier' && !wording.graph.state?.earlier && Object.hasOwn(EARLIER, syntax.args[1]))
    return { words: String(EARLIER[syntax.args[1]]), value };
  const [holder, member] = [variableOf(syntax.args[0], wording), syntax.args[1]];
  const isArgument = syntax.args[0].op === 'id' && syntax.args[0].args === 'args';
  const schema = isArgument ? moneyArgument(wording.graph, member) : holder?.schema?.properties?.[member];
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
export function withValue({ words, value, shown, isConstant, schema }: Operand, { number }: Wording): string {
  return isConstant || value === undefined ? words : `${words} (${shown ?? describeValue(value, number, schema)})`;
}

/** Words the moment at which a node was last left by a port, as in `“Check the code” passed`. */
function describeLeaving(graph: DescribedGraph, id: string, port: string): string {
  const node = graph.nodes.find((candidate) => candidate.id === id);
  const isSuccess = node && port === kindOf(node).successPort;
  if (port === 'next' && node && portsOf(node).length === 1) return describeNode(graph, id);
  return `${describeNode(graph, id)} ${isSuccess ? 'passed' : `last left by ${describePort(node, port)}`}`;
}

function timeSince(step: string, value: Json | undefined, { graph }: Wording): Operand | undefined {
  const [, node, port] = /^(\w+)\.(\w+)$/.exec(step) ?? [];
  if (!node || !port) return undefined;
  const words = `the time since ${describeLeaving(graph, node, port)}`;
  // A trace holds a duration as CEL writes it, in seconds.
  const ms = Math.round(Number.parseFloat(String(value)) * 1000);
  return Number.isNaN(ms) ? { words } : { words, value: ms, shown: period(ms) };
}

/** Words a call of a function that gives a count, a time or a duration. */
function resultOf(syntax: ASTNode & { op: 'call' }, wording: Wording): Operand | undefined {
  const [name, [argument, extra]] = syntax.args;
  const [text = '', value] = [textOf(argument), factAt(syntax, wording)?.value];
  if (extra) return undefined;
  switch (name) {
    case 'calls':
    case 'approvers': {
      const counted = name === 'calls' ? 'calls of' : 'people who approved';
      return /^\w+$/.test(text) ? { words: `the number of ${counted} ${describeTool(text)}`, value } : undefined;
    }
    case 'now':
      return argument ? undefined : { words: typeof value === 'string' ? `the time now (${value})` : 'the time now' };
    case 'since':
      return timeSince(text, value, wording);
    case 'duration': {
      const ms = readDurationSource(`duration('${text}')`);
      return ms === undefined ? undefined : { words: period(ms), value: ms, isConstant: true };
    }
    case 'timestamp': {
      // The value is left out, because two different texts can be the same time.
      const written = argument && operandOf(argument, wording);
      return written && { words: withValue(written, wording) };
    }
    default:
      return undefined;
  }
}

/** Words one side of a comparison. Returns undefined if it is too intricate. */
export function operandOf(syntax: ASTNode, wording: Wording): Operand | undefined {
  const constant = constantOf(syntax);
  if (constant !== undefined)
    return { words: describeValue(constant, wording.number), value: constant, isConstant: true };
  const measured = measuredBy(syntax, wording);
  if (measured) return sizeOf(measured);
  if (syntax.op === 'call') return resultOf(syntax, wording);
  if (!Object.hasOwn(SIGNS, syntax.op)) return variableOf(syntax, wording);
  const [left, right] = (syntax.args as ASTNode[]).map((part) => {
    const operand = operandOf(part, wording);
    return operand && (Object.hasOwn(SIGNS, part.op) ? `(${operand.words})` : withValue(operand, wording));
  });
  return left && right ? { words: `${left} ${SIGNS[syntax.op]} ${right}` } : undefined;
}
