import { type GraphPlan, known, type Plan } from '@interlock/engine';

/** A rule as a run reports it. A subgraph's rules are listed once for each node that runs it. */
export interface ListedRule {
  id: string;
  /** Whether the rule guards a specialist's tool. The model may then try a forbidden call, which the engine refuses. */
  guardsModel: boolean;
  /** A quota refuses a call and never blocks a run, so there is nothing to prove. */
  isQuota?: true;
}

function ownRules({ graph, tools, nodes }: GraphPlan): ListedRule[] {
  const specialists = [...nodes.values()].filter(({ definition }) => definition.calls === 'by-model');
  const offered = new Set(specialists.flatMap(({ uses }) => uses.calls.map(({ tool }) => tool)));
  const builtIn = (kind: string, name: string): ListedRule => ({
    id: `${kind}:${name}`,
    guardsModel: offered.has(name),
  });
  return [
    ...graph.rules.map(({ id, at }) => ({ id, guardsModel: [at.tool ?? []].flat().some((name) => offered.has(name)) })),
    ...[...tools.values()].flatMap(({ name, tool }) => [
      ...(tool.effect === 'irreversible' ? [builtIn('approval', name)] : []),
      ...(tool.requires.length > 0 ? [builtIn('requires', name)] : []),
    ]),
    ...Object.keys(graph.quotas).map((name): ListedRule => ({ ...builtIn('quota', name), isQuota: true })),
  ];
}

/** Lists the designer's rules, then the built-in rules, then the rules of subgraphs. */
export function rulesOf(plan: Plan): ListedRule[] {
  const listed = new Map<GraphPlan, ListedRule[]>();
  function within(graph: GraphPlan): ListedRule[] {
    const rules = listed.get(graph) ?? [
      ...ownRules(graph),
      ...[...graph.nodes.values()].flatMap(({ id: node, uses }) =>
        uses.graphs
          .flatMap((key) => within(known(plan.graphs, key)))
          .map((rule) => ({ ...rule, id: `${node}/${rule.id}` })),
      ),
    ];
    listed.set(graph, rules);
    return rules;
  }
  // Two subgraphs of one specialist may each have a rule of the same name, which a run cannot tell apart.
  return [...new Map(within(plan.root).map((rule) => [rule.id, rule])).values()];
}
