import { LIMITS } from '@interlock/shared';
import { EXPANSION_LIMITS, grouped } from '../../limits.ts';
import { describeNode } from '../../naming/names.ts';
import { type CompilationUnit, report } from '../../plan/compile-context.ts';
import { known } from '../../plan/plan.ts';

interface Expanded {
  size: number;
  depth: number;
}

/**
 * Limits the size of a document with its subgraphs expanded, because the prover and the reports go through a subgraph
 * once for each node that uses it. The caller has checked that the subgraphs form no cycle.
 */
export function checkSubgraphExpansion(units: Map<string, CompilationUnit>): void {
  const measured = new Map<string, Expanded>();
  function measure(key: string, above: number): Expanded {
    let own = measured.get(key);
    if (own) return own;
    const { nodes, tools, graph } = known(units, key).plan;
    // A tool that has built-in rules (an approval, or `requires`) counts as one more rule.
    const builtIn = [...tools.values()].filter(
      ({ tool }) => tool.effect === 'irreversible' || tool.requires.length > 0,
    );
    own = { size: nodes.size + graph.rules.length + builtIn.length, depth: 0 };
    for (const inner of above > LIMITS.depth ? [] : [...nodes.values()].flatMap(({ uses }) => uses.graphs)) {
      const { size, depth } = measure(inner, above + 1);
      own.size += size;
      own.depth = Math.max(own.depth, depth + 1);
    }
    measured.set(key, own);
    return own;
  }

  const { size, depth } = measure('', 0);
  const root = known(units, '');
  if (depth > LIMITS.depth) {
    const message = `Subgraphs use one another more than ${LIMITS.depth} levels deep, which is the limit. Flatten them.`;
    report(root, 'invalid-document', message);
  } else if (size > EXPANSION_LIMITS.nodesAndRules) {
    const message = `With each subgraph counted at every node that uses it, this graph has more than the limit of ${grouped(EXPANSION_LIMITS.nodesAndRules)} nodes and rules. Use a Loop node to repeat a subgraph.`;
    report(root, 'invalid-document', message);
  }
}

/** The fixed cost of learning from one character of an example, expressed as a number of extra intents. */
const COST_OF_FEATURES = 100;

/** Limits the size of classifiers. Training takes time for each pair of example and intent, and blocks the server. */
export function checkClassifierSizes(units: Map<string, CompilationUnit>): void {
  let size = 0;
  for (const unit of units.values()) {
    for (const { id, source } of unit.plan.nodes.values()) {
      if (source.kind !== 'classifier') continue;
      const texts = source.intents.flatMap(({ port, description = '', examples }) => [port, description, ...examples]);
      size += texts.reduce((sum, text) => sum + text.length + 1, 0) * (source.intents.length + COST_OF_FEATURES);
      if (size <= EXPANSION_LIMITS.classifierSize) continue;
      const message = `With ${describeNode(unit.plan.graph, id)}, the classifiers are past the limit on their size: the characters of their examples, times ${COST_OF_FEATURES} more than their intents, may be ${grouped(EXPANSION_LIMITS.classifierSize)}. Keep five to ten examples of each intent.`;
      report(unit, 'invalid-document', message, { node: id });
      return;
    }
  }
}
