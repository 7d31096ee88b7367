import { type GraphDocument, isJsonObject, type Json, referencesOf } from '@interlock/shared';
import { ownerOfEvent } from './events.ts';
import { mapExpressions } from './expressions/map-expressions.ts';
import { renameMember } from './expressions/rewrite.ts';
import { changeAt } from './path.ts';
import { mapValues, patch, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInNodes } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { renameProperty } from './schemas.ts';
import { graphPaths } from './subgraphs.ts';

/** Lists the paths of the graphs in which `name` means the event of the graph at `path`. */
const graphsSeeing = (root: GraphDocument, path: readonly string[], name: string): string[][] =>
  graphPaths(root).filter((from) => ownerOfEvent(root, from, name)?.join('/') === path.join('/'));

export const renameEvent: Rename = (root, path, from, to) => {
  const { name, keys } = swap(from, to);
  const inNodes = (graph: GraphDocument): GraphDocument => ({
    ...graph,
    nodes: renameInNodes(graph.nodes, 'event', name),
  });
  const inReceivers = graphsSeeing(root, path, from).reduce((document, at) => changeAt(document, at, inNodes), root);
  return changeAt(inReceivers, path, (graph) => patch(graph, { events: keys }));
};

/** Makes the rename for a part of an event's value. */
export function renamePartOfEvent(event: string): Rename {
  return (root, path, from, to) => {
    const value = (sent: Json): Json => (isJsonObject(sent) ? swap(from, to).keys(sent) : sent);
    const inReceivers = graphsSeeing(root, path, event).reduce((document, at) => {
      const inScenarios = renameInScenarios(document, at, {
        reply: (reply, node) => (referencesOf(node, 'event').includes(event) ? patch(reply, { value }) : reply),
      });
      return changeAt(inScenarios, at, (graph) =>
        mapExpressions(graph, (source, context) =>
          context.event === event ? renameMember(source, 'result', from, to) : source,
        ),
      );
    }, root);
    return changeAt(inReceivers, path, (graph) =>
      patch(graph, {
        events: (events) =>
          mapValues(events, (one, name) =>
            name === event ? patch(one, { schema: (schema) => renameProperty(schema, from, to), example: value }) : one,
          ),
      }),
    );
  };
}
