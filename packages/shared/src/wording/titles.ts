// What a person is told that the parts of a graph are called. A graph may be a draft with errors.

import type { GraphDocument } from '../document/graph.ts';
import type { NodeDocument } from '../kinds/index.ts';
import type { ValueSchema } from '../schemas/value-schema.ts';
import { sentenceCase } from './sentence-case.ts';

/** Curly quotation marks are for titles. Straight ones are for a name or an expression exactly as it is typed. */
export const quoted = (title: string): string => `“${title}”`;

/** Turns `payee_known` or `payeeKnown` into `payee known`. */
export function spaced(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (initial) => ` ${initial.toLowerCase()}`);
  return words.replaceAll('_', ' ').trim() || name;
}

/** The title of a field, an argument or a part of a result, as it stands inside a sentence. */
export const titleOfField = (name: string, schema?: ValueSchema): string => schema?.title?.trim() || spaced(name);

export const titleOfTool = (name: string): string => sentenceCase(spaced(name));

/** A node's label. Without one, a node whose id only gives its kind is called after what it calls, if anything. */
export function titleOfNode(node: NodeDocument): string {
  const label = node.label?.trim();
  if (label) return label;
  const callee = node.kind === 'tool' ? node.tool : node.kind === 'subgraph' ? node.graph : undefined;
  const isNumbered = node.id.replace(/_\d+$/, '') === node.kind;
  return sentenceCase(spaced((isNumbered && callee) || node.id)) || 'Unnamed';
}

/** The text on an answer's button, or else the port's name in words. */
export function titleOfPort(node: NodeDocument | undefined, port: string): string {
  const choice = node?.kind === 'interrupt' ? node.choices?.find((candidate) => candidate.port === port) : undefined;
  return choice?.label?.trim() || spaced(port);
}

export const titleOfSubgraph = (name: string, graph?: Pick<GraphDocument, 'name'>): string =>
  graph?.name.trim() || titleOfTool(name);
