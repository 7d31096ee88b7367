import type { GraphDocument, NodeDocument, Reply, Scenario } from '@interlock/shared';
import { graphAt } from './path.ts';
import { mapKeys, mapValues, patch } from './records.ts';
import { mapGraphs, resolveSubgraph, subgraphsRunBy } from './subgraphs.ts';
import { findNode } from './subjects.ts';

/**
 * How a rename changes scenarios. Each function is applied only to the parts of the graph in which the rename happens.
 */
export interface ScenarioChanges {
  node?: (id: string) => string;
  port?: (node: string, port: string) => string;
  rule?: (id: string) => string;
  reply?: (reply: Reply, node: NodeDocument) => Reply;
  /** This is applied in place of `reply` to the replies under `node.undo`. */
  undoReply?: (reply: Reply, node: NodeDocument) => Reply;
  args?: <Value>(args: Record<string, Value>, node: NodeDocument) => Record<string, Value>;
  /** This is applied only to that graph's own scenarios, and not to those of its callers. */
  own?: (scenario: Scenario, graph: GraphDocument) => Scenario;
}

/**
 * Applies a rename in the graph at `target` to that graph's scenarios, and to the scenarios of every graph that runs
 * it, which name its parts as `node/inner`. Call it before changing the graph, because it reads the old names.
 */
export function renameInScenarios(
  root: GraphDocument,
  target: readonly string[],
  changes: ScenarioChanges,
): GraphDocument {
  const isTarget = (path: string[]): boolean => path.join('/') === target.join('/');

  return mapGraphs(root, (graph, home) => {
    /**
     * Follows a reference such as `a/b/last` through subgraph nodes, and changes `last` if it lies in the target graph.
     */
    function follow(reference: string, changeLast: (last: string) => string): string {
      const segments = reference.split('/');
      // A specialist may run several subgraphs, so a segment may stand for a node in any of them.
      let paths: string[][] = [home];
      const renamed = segments.map((segment, index) => {
        const isInTarget = paths.some(isTarget);
        if (index === segments.length - 1) return isInTarget ? changeLast(segment) : segment;
        paths = paths.flatMap((path) =>
          subgraphsRunBy(findNode(graphAt(root, path), segment))
            .map((name) => resolveSubgraph(root, path, name))
            .filter((inner) => inner !== undefined),
        );
        return isInTarget ? (changes.node?.(segment) ?? segment) : segment;
      });
      return renamed.join('/');
    }

    function step(reference: string, hasPort = true): string {
      return follow(reference, (last) => {
        const [id = '', port, ...rest] = last.split('.');
        const suffix = port === undefined ? [] : [(hasPort && changes.port?.(id, port)) || port, ...rest];
        return [changes.node?.(id) ?? id, ...suffix].join('.');
      });
    }

    function targetNode(reference: string): NodeDocument | undefined {
      let node: NodeDocument | undefined;
      follow(reference, (last) => {
        node = findNode(graphAt(root, target), last.split('.')[0] ?? '');
        return last;
      });
      return node;
    }

    function replies(list: Reply[], key: string): Reply[] {
      const node = targetNode(key);
      if (!node) return list;
      if (key.split('.')[1] === 'undo') return list.map((reply) => changes.undoReply?.(reply, node) ?? reply);
      return list.map((reply) => {
        const ported = { ...reply, port: changes.port?.(node.id, reply.port) ?? reply.port };
        return changes.reply?.(ported, node) ?? ported;
      });
    }

    function args<Value>(values: Record<string, Value>, key: string): Record<string, Value> {
      const node = targetNode(key);
      return (node && changes.args?.(values, node)) ?? values;
    }

    const steps = (references: string[]): string[] => references.map((reference) => step(reference));
    const inScenario = (scenario: Scenario): Scenario =>
      patch((isTarget(home) && changes.own?.(scenario, graph)) || scenario, {
        replies: (all) => mapKeys(mapValues(all, replies), (key) => step(key, false)),
        expect: (expect) =>
          patch(expect, {
            end: step,
            visits: steps,
            avoids: steps,
            args: (all) => mapKeys(mapValues(all, args), step),
            brokenRules: (ids) => ids.map((id) => follow(id, (last) => changes.rule?.(last) ?? last)),
          }),
      });
    return patch(graph, { scenarios: (scenarios) => scenarios.map(inScenario) });
  });
}
