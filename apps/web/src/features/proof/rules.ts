import type { Plan } from '@interlock/engine';
import type { GraphDocument, Proof, RuleVerdict } from '@interlock/shared';
import { describeCondition, describeRule, givenToRule } from '../../document/expressions/sentences.ts';
import { graphAt } from '../../document/path.ts';
import { listOf } from '../../document/records.ts';
import { graphPaths } from '../../document/subgraphs.ts';

/** A rule of the document or of a subgraph, the designer's or a built-in one. */
export interface RuleRow {
  /** Unique in the document. */
  key: string;
  /** The names that lead to its subgraph. */
  path: string[];
  id: string;
  words: string;
  /** For a built-in rule: the tool that brings it. */
  tool?: string;
  /** The nodes at which it is checked. */
  nodes: string[];
  /** The worst of its verdicts: a subgraph's rule has one for each node that runs it. */
  outcome?: RuleVerdict;
  neverApplies?: boolean;
}

export const WORST_FIRST: RuleVerdict['verdict'][] = ['broken', 'unknown', 'enforced', 'proved'];

const keyOf = (path: string[], id: string): string => [...path, id].join('/');

function callersOf({ nodes }: GraphDocument, tools: string[]): string[] {
  return nodes.flatMap((node) => {
    const entries = node.kind === 'tool' ? [node.tool] : node.kind === 'specialist' ? (node.tools ?? []) : [];
    const names = entries.map((entry) => (typeof entry === 'string' ? entry : 'tool' in entry ? entry.tool : ''));
    return names.some((name) => tools.includes(name)) ? node.id : [];
  });
}

function rulesIn(graph: GraphDocument): Omit<RuleRow, 'key' | 'path'>[] {
  const ends = graph.nodes.flatMap(({ id, kind }) => (kind === 'end' ? id : []));
  const designed = (graph.rules ?? []).map((rule) => ({
    id: rule.id,
    words: rule.description?.trim() || `${describeRule(rule, graph)}.`,
    nodes: rule.at.end ? ends : [...listOf(rule.at.node), ...callersOf(graph, listOf(rule.at.tool))],
  }));
  const builtIn = Object.entries(graph.tools ?? {}).flatMap(([tool, { effect, requires = [], approvalWaivedWhen }]) => {
    const given = givenToRule({ id: '', at: { tool }, require: '' }, graph);
    const waiver = approvalWaivedWhen ? `, unless ${describeCondition(approvalWaivedWhen, graph, given)}` : '';
    const earlier = requires.map(({ tool: first, same = [] }) =>
      same.length > 0 ? `${first} with the same ${same.join(' and ')}` : first,
    );
    const kinds = {
      approval: effect === 'irreversible' && `A person sees and approves each call of ${tool}${waiver}.`,
      requires: earlier.length > 0 && `${tool} comes only after a successful ${earlier.join(', and ')}.`,
    };
    return Object.entries(kinds).flatMap(([kind, words]) =>
      words ? { id: `${kind}:${tool}`, words, tool, nodes: callersOf(graph, [tool]) } : [],
    );
  });
  return [...designed, ...builtIn];
}

/** A verdict's id leads through nodes, and a row's key through the subgraphs that those nodes run. */
function keysOf(plan: Plan, { id }: RuleVerdict): string[] {
  const nodes = id.split('/');
  const own = nodes.pop() ?? '';
  const graphs = nodes.reduce(
    (outer, node) =>
      outer.flatMap(({ nodes }) => nodes.get(node)?.uses.graphs ?? []).flatMap((key) => plan.graphs.get(key) ?? []),
    [plan.root],
  );
  return graphs.map(({ path }) => keyOf(path, own));
}

/** Every rule in words, with its verdict where there is a proof. */
export function ruleRows(root: GraphDocument, plan?: Plan, proof?: Proof): RuleRow[] {
  const bestFirst = WORST_FIRST.toReversed().flatMap(
    (kind) => proof?.rules.filter(({ verdict }) => verdict === kind) ?? [],
  );
  const outcomes = new Map(bestFirst.flatMap((rule) => (plan ? keysOf(plan, rule) : []).map((key) => [key, rule])));
  const vacuous = new Set(
    proof?.diagnostics.flatMap(({ code, subgraph = [], rule }) =>
      code === 'vacuous-rule' && rule ? keyOf(subgraph, rule) : [],
    ),
  );
  return graphPaths(root).flatMap((path) =>
    rulesIn(graphAt(root, path) ?? root).map((rule) => {
      const key = keyOf(path, rule.id);
      return { ...rule, key, path, outcome: outcomes.get(key), neverApplies: vacuous.has(key) };
    }),
  );
}
