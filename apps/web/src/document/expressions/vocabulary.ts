import {
  finalStatusSchema,
  type GraphDocument,
  portsOf,
  type Rule,
  spaced,
  titleOfField,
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
  group: 'Fields' | 'Arguments' | 'Result' | 'This run';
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
      label: `${label}${source === 'args' || source === 'result' ? '' : ' ›'} ${titleOfField(name, member)}`,
      group,
      schema: member,
    }),
  );
}

export function termsOf(graph: GraphDocument, { args, result, ...others }: ExtraVariables = {}): Term[] {
  const roots: Term[] = [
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

/**
 * Lists the extra variables that a rule can read. For a rule at several tools, `args` has only the arguments they
 * share.
 */
export function variablesOfRule({ at }: Rule, graph: GraphDocument): ExtraVariables {
  if (at.end) return { status: { type: 'string', enum: finalStatusSchema.exclude(['blocked', 'cancelled']).options } };
  const [first, ...others] = listOf(at.tool).map((name) => own(graph.tools, name)?.input?.properties ?? {});
  if (!first) return {};
  const shared = Object.entries<ValueSchema>(first).filter(([name]) => others.every((other) => own(other, name)));
  return { args: { type: 'object', properties: Object.fromEntries(shared) } };
}
