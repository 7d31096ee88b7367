import {
  finalStatusSchema,
  type GraphDocument,
  kindOf,
  type NodeDocument,
  portsOf,
  type Rule,
  spaced,
  titleOfField,
  titleOfNode,
  type ValueSchema,
} from '@interlock/shared';
import { own } from '../path.ts';
import { listOf } from '../records.ts';
import { quote, selector } from './rewrite.ts';

/** The variables that an expression can read besides the state's fields, such as `args` or `result`. */
export type ExtraVariables = Record<string, ValueSchema>;

const TEXT: ValueSchema = { type: 'string' };

/** Every variable that an expression can read, with its schema. */
export function variablesOf(graph: GraphDocument, given: ExtraVariables = {}): Record<string, ValueSchema> {
  return {
    ...given,
    ...graph.state,
    // They are listed first, and spread again because a requirement's `earlier` hides a field of that name.
    ...given,
    problem: {
      type: 'object',
      description: 'What last went wrong',
      properties: { node: TEXT, code: TEXT, message: TEXT },
    },
    transcript: {
      type: 'array',
      description: 'The conversation so far',
      items: { type: 'object', properties: { role: TEXT, text: TEXT } },
    },
  };
}

/** A value that the sentence editor offers as the subject of a clause. */
export interface Term {
  source: string;
  label: string;
  group: 'Fields' | 'Arguments' | 'Result' | 'Earlier call' | 'This run' | 'Time';
  /** A term of the group `Time` is a duration, which a clause compares with a number of milliseconds. */
  schema: ValueSchema;
}

const SCALARS: unknown[] = ['string', 'integer', 'number', 'boolean'];
const COUNT: ValueSchema = { type: 'integer' };

function termsWithin(term: Term): Term[] {
  const { source, label, group, schema } = term;
  if (schema.writeOnly) return [];
  if (schema.enum || SCALARS.includes(schema.type)) return [term];
  if (schema.type === 'array')
    return [{ source: `size(${source})`, label: `the number of ${label}`, group, schema: COUNT }];
  return Object.entries(schema.properties ?? {}).flatMap(([name, member]) =>
    termsWithin({
      source: source + selector(name),
      label: `${label}${/^(earlier\.)?(args|result)$/.test(source) ? '' : ' ›'} ${titleOfField(name, member)}`,
      group,
      schema: member,
    }),
  );
}

/** Names the way in which a node is left when all went well, as `node.port`, if it has one such way. */
export function successOf(node: NodeDocument): string | undefined {
  const [first, second] = portsOf(node);
  const port = kindOf(node).successPort || (!second && first?.name);
  return port ? `${node.id}.${port}` : undefined;
}

export function termsOf(graph: GraphDocument, { args, result, earlier, ...others }: ExtraVariables = {}): Term[] {
  const roots: Term[] = [
    ...Object.entries(earlier?.properties ?? {}).map(
      ([part, schema]): Term => ({
        source: `earlier.${part}`,
        label: `the earlier ${part === 'args' ? 'call' : part}’s`,
        group: 'Earlier call',
        schema,
      }),
    ),
    ...(args ? [{ source: 'args', label: 'the call’s', group: 'Arguments', schema: args } as const] : []),
    ...(result ? [{ source: 'result', label: 'the result’s', group: 'Result', schema: result } as const] : []),
    ...Object.entries(graph.state ?? {}).map(
      ([name, schema]): Term => ({ source: name, label: titleOfField(name, schema), group: 'Fields', schema }),
    ),
    ...Object.entries(others).map(
      ([name, schema]): Term => ({ source: name, label: `the ${name}`, group: 'This run', schema }),
    ),
    ...Object.keys(graph.tools ?? {}).map(
      (name): Term => ({
        source: `calls(${quote(name)})`,
        label: `the number of ${spaced(name)} calls`,
        group: 'This run',
        schema: COUNT,
      }),
    ),
    ...Object.entries(graph.tools ?? {}).flatMap(([name, { effect }]): Term[] =>
      effect === 'irreversible'
        ? [
            {
              source: `approvers(${quote(name)})`,
              label: `the number of people who approved ${spaced(name)}`,
              group: 'This run',
              schema: COUNT,
            },
          ]
        : [],
    ),
    ...graph.nodes.flatMap((node): Term[] => {
      const step = successOf(node);
      return step
        ? [
            {
              source: `since(${quote(step)})`,
              label: `the time since ${titleOfNode(node)}`,
              group: 'Time',
              schema: COUNT,
            },
          ]
        : [];
    }),
  ];
  return roots.flatMap(termsWithin);
}

/** Lists the possible arguments of `visited` and `passed`: each node, and each of its ports. */
export function stepsOf(graph: GraphDocument): { step: string; label?: string }[] {
  return graph.nodes.flatMap((node) => {
    const exits = portsOf(node, graph.tools).map(({ name }) => `${node.id}.${name}`);
    return [...exits, node.id].map((step) => ({ step, label: node.label }));
  });
}

/** Lists the extra variables that a rule can read. */
export function variablesOfRule({ at }: Rule, graph: GraphDocument): ExtraVariables {
  if (at.end) return { status: { type: 'string', enum: finalStatusSchema.exclude(['blocked', 'cancelled']).options } };
  return sharedArgumentsOf(graph, listOf(at.tool));
}

/** Lists the extra variables of the condition on an `earlier` call that the tool `later` requires. */
export function variablesOfRequirement(graph: GraphDocument, later: string, earlier: string): ExtraVariables {
  const { input: args = {}, output: result = {} } = own(graph.tools, earlier) ?? {};
  return { ...sharedArgumentsOf(graph, [later]), earlier: { type: 'object', properties: { result, args } } };
}

/** Gives `args` with only the arguments that all of these tools have. */
export function sharedArgumentsOf(graph: GraphDocument, tools: string[]): ExtraVariables {
  const [first, ...others] = tools.map((name) => own(graph.tools, name)?.input?.properties ?? {});
  if (!first) return {};
  const shared = Object.entries<ValueSchema>(first).filter(([name]) => others.every((other) => own(other, name)));
  return { args: { type: 'object', properties: Object.fromEntries(shared) } };
}
