import type { Budget, GraphNode, ValueSchema } from '@interlock/shared';
import type { Template } from '../expressions/template.ts';
import { describeTool } from '../naming/names.ts';
import { compileArguments, compileSubgraph } from '../plan/arguments.ts';
import type { CompileContext } from '../plan/compile-context.ts';
import type { Expressions, NodePlan } from '../plan/plan.ts';
import { spendOnSchema } from '../plan/schema-cost.ts';
import type { Visit } from '../run/state/context.ts';
import type { SpecialistState } from '../run/state/snapshot.ts';
import { hasReferences, resolveReferences, standalonePart } from '../values/references.ts';

/** A tool or a subgraph that a specialist may call. */
export interface Offer {
  bind: Expressions;
  /** The input schema that the model is shown, which leaves out the bound arguments. */
  input: ValueSchema;
  fullInput: ValueSchema;
  subgraph?: { key: string; budget: Budget };
}

export interface SpecialistSpec {
  instructions: Template;
  /** The schema of the value that goes with `succeeded`. */
  writes: ValueSchema;
  offers: Map<string, Offer>;
  /** Whether the model gives the value of a secret argument itself. */
  hasSecretArguments: boolean;
}

export type AtSpecialist = Visit<NodePlan<GraphNode<'specialist'>, SpecialistSpec>>;

export function agentOf({ scope, node }: AtSpecialist): SpecialistState {
  if (!scope.agent) throw new Error(`The specialist "${node.id}" is not at work.`);
  return scope.agent;
}

/** Rewrites each `$ref` to point into `$defs`, so that it still resolves after a bound argument is removed. */
function withOwnDefinitions(input: ValueSchema): ValueSchema {
  const source = resolveReferences(input);
  return standalonePart(source.root, source);
}

function withoutBound(given: ValueSchema, bind: Expressions): ValueSchema {
  spendOnSchema(given, 'copy');
  const input = hasReferences(given) ? withOwnDefinitions(given) : given;
  const properties = Object.entries(input.properties ?? {}).filter(([name]) => !bind.has(name));
  return {
    ...input,
    properties: Object.fromEntries(properties),
    required: (input.required ?? []).filter((name) => !bind.has(name)),
  };
}

export function compileOffers({ tools }: GraphNode<'specialist'>, context: CompileContext): Map<string, Offer> {
  const offers = new Map<string, Offer>();
  for (const [index, given] of tools.entries()) {
    const entry = typeof given === 'string' ? { tool: given, bind: {} } : given;
    const path = ['tools', index];
    const name = 'tool' in entry ? entry.tool : entry.graph;
    const child = 'graph' in entry ? compileSubgraph(context, name, path) : undefined;
    const input =
      'tool' in entry ? context.find('tool', context.unit.plan.tools, name, path)?.tool.input : child?.input;
    const bind = compileArguments(context, entry.bind, input, [...path, 'bind'], { partial: true });
    if ('tool' in entry) context.uses.calls.push({ tool: name, args: bind });
    if (offers.has(name))
      context.report('duplicate-id', `${describeTool(name)} is among its tools twice. Remove one.`, path);
    const subgraph = child && 'budget' in entry ? { key: child.key, budget: entry.budget } : undefined;
    offers.set(name, { bind, input: withoutBound(input ?? {}, bind), fullInput: input ?? {}, subgraph });
  }
  return offers;
}
