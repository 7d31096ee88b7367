import { type GraphDocument, type NodeDocument, nameSchema } from '@interlock/shared';
import { freeName } from './free-name.ts';
import { namespaceOf, type Place } from './namespaces.ts';
import { idStemOf } from './new-node.ts';
import { changeAt } from './path.ts';
import { withFilled } from './records.ts';
import { renameNode } from './rename-graph-parts.ts';

const LONGEST_NAME = 32;

/** Makes a name from a text. Names hold only Latin letters, so there is none for a text that has no such letter. */
export function nameFrom(text: string): string | undefined {
  const plain = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}|['’]|(?<=\d),(?=\d)/gu, '');
  const words = plain.match(/[a-z\d]+/g) ?? [];
  const name = words.join('_').slice(0, LONGEST_NAME + 1);
  const whole = name.length > LONGEST_NAME ? name.replace(/_[^_]*$/, '') : name;
  return /[a-z]/.test(whole) && nameSchema.safeParse(whole).success ? whole : undefined;
}

/** Whether a node has no label, and still has the id that the editor gave it. Programs may rely on any other id. */
export function isUnnamed(node: NodeDocument): boolean {
  const stem = node.id.replace(/_\d+$/, '');
  return !node.label && (stem === idStemOf(node.kind) || (node.kind === 'end' && stem === 'done'));
}

/** Labels the node `id`, and renames it after the label. It gets the id `fallback` if the label makes no name. */
export function nameAfterLabel(
  place: Place,
  id: string,
  label: string,
  fallback: string,
): { root: GraphDocument; id: string } {
  const taken = namespaceOf(place, 'node');
  const to = freeName(nameFrom(label) ?? fallback, { has: (name) => name !== id && taken.has(name) });
  const root = changeAt(place.root, place.path, (graph) => ({
    ...graph,
    nodes: graph.nodes.map((node) => (node.id === id ? withFilled(node, 'label', label) : node)),
  }));
  return { root: to === id ? root : renameNode(root, place.path, id, to), id: to };
}
