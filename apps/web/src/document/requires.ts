import type { GraphDocument, ToolDocument } from '@interlock/shared';
import { own } from './path.ts';
import { withFilled } from './records.ts';

export type Requirement = NonNullable<ToolDocument['requires']>[number];

/** Names one entry of a tool's `requires`. A tool may require another twice, with different arguments. */
export interface RequirementAt {
  tool: string;
  index: number;
}

const requirementsOf = (graph: GraphDocument, name: string): Requirement[] => own(graph.tools, name)?.requires ?? [];

function changeRequires(graph: GraphDocument, name: string, requires: Requirement[]): GraphDocument {
  const tool = own(graph.tools, name);
  return tool ? { ...graph, tools: { ...graph.tools, [name]: withFilled(tool, 'requires', requires) } } : graph;
}

/** Lists the arguments that both tools have, which are the only ones that a requirement can compare. */
export function sharedArguments(graph: GraphDocument, earlier: string, later: string): string[] {
  const argumentsOf = (name: string): string[] => Object.keys(own(graph.tools, name)?.input?.properties ?? {});
  return argumentsOf(later).filter((name) => argumentsOf(earlier).includes(name));
}

/** Finds the shortest chain of requirements by which `first` comes before `last`, with both of its ends. */
export function chainBetween(graph: GraphDocument, first: string, last: string): string[] | undefined {
  const chains = new Map([[last, [last]]]);
  for (const [name, chain] of chains) {
    if (name === first) return chain;
    for (const { tool } of requirementsOf(graph, name)) if (!chains.has(tool)) chains.set(tool, [tool, ...chain]);
  }
  return undefined;
}

/**
 * Makes `later` require `earlier`. All their shared arguments must agree at first, since otherwise a check of one
 * payment would unlock any other.
 */
export function addRequirement(graph: GraphDocument, earlier: string, later: string): GraphDocument {
  const added = withFilled<Requirement, 'same'>({ tool: earlier }, 'same', sharedArguments(graph, earlier, later));
  return changeRequires(graph, later, [...requirementsOf(graph, later), added]);
}

export function removeRequirement(graph: GraphDocument, { tool, index }: RequirementAt): GraphDocument {
  return changeRequires(graph, tool, requirementsOf(graph, tool).toSpliced(index, 1));
}

export function setSame(graph: GraphDocument, { tool, index }: RequirementAt, same: string[]): GraphDocument {
  const requires = requirementsOf(graph, tool).map((one, at) => (at === index ? withFilled(one, 'same', same) : one));
  return changeRequires(graph, tool, requires);
}
