import { didYouMean, listed, nearest, type ValueSchema } from '@interlock/shared';
import { ANY_VALUE, memberSchema } from '../values/schemas.ts';
import { canSpend } from '../values/work.ts';
import { type ASTNode, cel, childrenOf, isComprehension } from './cel.ts';
import { BEYOND_INT_RANGE } from './evaluator/value.ts';

export interface Range {
  start: number;
  end: number;
}

export class ExpressionError extends Error {
  readonly range: Range | undefined;

  constructor(message: string, range?: Range) {
    super(message);
    this.range = range && { start: range.start, end: range.end };
  }
}

/** The functions that ask about a run's past: what each one's argument names, and the schema of what it gives. */
const HISTORY_FUNCTIONS = {
  visited: { names: 'node.port', schema: { type: 'boolean' } },
  passed: { names: 'node.port', schema: { type: 'boolean' } },
  since: { names: 'node.port', schema: ANY_VALUE },
  calls: { names: 'tool', schema: { type: 'integer' } },
  approvers: { names: 'tool', schema: { type: 'integer' } },
} satisfies Record<string, { names: string; schema: ValueSchema }>;

export type HistoryFunction = keyof typeof HISTORY_FUNCTIONS;

/**
 * Something that an expression reads from its run: a variable or a member of one, a question about history, or the
 * clock, whose `name` is empty. No schema describes a time, so `now` and `since` have one that allows any value.
 */
export type Reference = Range & { text: string; schema: ValueSchema } & (
    | {
        type: 'variable';
        name: string;
        members: string[];
        /** The member lies inside a secret, although its own schema may not say so. */
        isInSecret: boolean;
      }
    | { type: HistoryFunction | 'now'; name: string; port?: string }
  );

export interface Variables {
  get(name: string): ValueSchema | undefined;
  keys(): Iterable<string>;
}

/** The CEL library declares these namespaces, but the format supports nothing in them. */
const NAMESPACES = ['cel', 'google', 'optional'];
/** Nesting is limited, because each level multiplies the cost by the length of a list. */
const MOST_NESTED_COMPREHENSIONS = 2;
/** A map such as `{item: item}` can double the length of a type's name, and the checker builds those names in full. */
const MOST_MAPS_KEYED_BY_ITEMS = 8;
/** A search for a similar name compares up to 500 others. */
const COST_OF_SUGGESTION = 100_000;

/** The known name that `word` misspells, if there is one and there is work left to look for it. */
export function meantBy(word: string, known: Iterable<string>): string | undefined {
  return canSpend(COST_OF_SUGGESTION) ? nearest(word, known) : undefined;
}

/** A sentence that suggests the name that `word` misspells, or else gives the advice. */
export function hint(word: string, known: Iterable<string>, advice: string): string {
  const meant = meantBy(word, known);
  return meant === undefined ? advice : didYouMean(meant);
}

/** A sentence that says which names may be used, or else gives the advice. */
export const choose = (names: string[], advice: string): string =>
  names.length > 0 ? `Choose ${listed(names, 'or')}.` : advice;

const isHistoryFunction = (name: string): name is HistoryFunction => Object.hasOwn(HISTORY_FUNCTIONS, name);

/** Splits `a.b.c` into its names, if it is written without brackets. */
function pathOf(node: ASTNode): string[] | undefined {
  if (node.op === 'id') return [node.args];
  if (node.op !== '.' || /[^\w.\s]/.test(node.input.slice(node.start, node.end))) return undefined;
  const owner = pathOf(node.args[0]);
  return owner && [...owner, node.args[1]];
}

const spanOf = ({ input, start, end }: ASTNode): Range & { text: string } => ({
  start,
  end,
  text: input.slice(start, end),
});

function historyReference(node: ASTNode, type: HistoryFunction, [argument, ...extra]: ASTNode[]): Reference {
  const { names, schema } = HISTORY_FUNCTIONS[type];
  if (argument?.op !== 'value' || typeof argument.args !== 'string' || extra.length > 0) {
    throw new ExpressionError(`${type} takes one name in quotes, as in ${type}('${names}').`, node);
  }
  const [name = '', ...port] = names === 'tool' ? [argument.args] : argument.args.split('.');
  const { start, end, text } = spanOf(node);
  return { start, end, text, schema, type, name, port: port.length > 0 ? port.join('.') : undefined };
}

/** The references of an expression in source order. Throws where it names something that does not exist. */
export function referencesOf(root: ASTNode, variables: Variables): Reference[] {
  const references: Reference[] = [];
  /** The members that are tested with `has`, and so need not be in the schema. */
  const testedMembers = new Set<string>();
  let mapsKeyedByItems = 0;

  function variableReference(node: ASTNode, [name = '', ...members]: string[]): void {
    let schema = variables.get(name);
    if (!schema) {
      const isTypeName = !NAMESPACES.includes(name) && members.length === 0 && cel.hasVariable(name);
      if (isTypeName) return;
      const advice = hint(name, variables.keys(), 'Add a field of that name, or put text in quotes.');
      throw new ExpressionError(`"${name}" is not a field. ${advice}`, {
        start: node.start,
        end: node.start + name.length,
      });
    }
    let [path, isInSecret] = [name, false];
    for (const member of members) {
      isInSecret ||= schema.writeOnly === true;
      const isScalar: boolean = typeof schema.type === 'string' && schema.type !== 'object';
      const inner: ValueSchema | undefined = isScalar ? undefined : memberSchema(schema, member);
      if (!inner && !testedMembers.has(`${path}.${member}`)) {
        const parts = Object.keys(schema.properties ?? {});
        const advice = hint(member, parts, choose(parts, 'It has no parts.'));
        throw new ExpressionError(`"${path}" has no part "${member}". ${advice}`, node);
      }
      [schema, path] = [inner ?? ANY_VALUE, `${path}.${member}`];
    }
    const { start, end, text } = spanOf(node);
    references.push({ start, end, text, schema, type: 'variable', name, members, isInSecret });
  }

  function visit(node: ASTNode, bound: string[]): void {
    const path = pathOf(node);
    if (path) {
      if (!bound.includes(path[0] ?? '')) variableReference(node, path);
    } else if (node.op === 'value') {
      if (typeof node.args === 'bigint' && node.args > Number.MAX_SAFE_INTEGER) throw new Error(BEYOND_INT_RANGE);
    } else if (node.op === 'call' && isHistoryFunction(node.args[0])) {
      references.push(historyReference(node, node.args[0], node.args[1]));
    } else if (node.op === 'call' && node.args[0] === 'now') {
      if (node.args[1].length > 0) throw new ExpressionError('now takes nothing: write now().', node);
      references.push({ ...spanOf(node), schema: ANY_VALUE, type: 'now', name: '' });
    } else if (node.op === 'call' && node.args[0] === 'has' && node.args[1][0]?.op === '.') {
      testedMembers.add(pathOf(node.args[1][0])?.join('.') ?? '');
      visit(node.args[1][0].args[0], bound);
    } else if (node.op === 'rcall' && isComprehension(node)) {
      if (bound.length >= MOST_NESTED_COMPREHENSIONS) {
        throw new ExpressionError(
          `Lists may be gone through at most ${MOST_NESTED_COMPREHENSIONS} deep. Do part of this in a Set node.`,
          node,
        );
      }
      visit(node.args[1], bound);
      for (const body of node.args[2].slice(1)) visit(body, [...bound, String(node.args[2][0]?.args)]);
    } else {
      const isKeyedByItems = node.op === 'map' && bound.length > 0 && node.args.some(([key]) => key.op !== 'value');
      if (isKeyedByItems && ++mapsKeyedByItems > MOST_MAPS_KEYED_BY_ITEMS) {
        throw new ExpressionError(
          `At most ${MOST_MAPS_KEYED_BY_ITEMS} maps may have keys that are computed from a list's items. Do part of this in a Set node.`,
          node,
        );
      }
      for (const child of childrenOf(node)) visit(child, bound);
    }
  }

  visit(root, []);
  return references;
}
