import { authorsNoteOf, describeBuiltInRules, describeRule, graphsOfVerdict, type Plan } from '@interlock/engine';
import type { Diagnostic, GraphDocument, Proof, RuleVerdict } from '@interlock/shared';
import { graphAt } from '../../document/path.ts';
import { listOf } from '../../document/records.ts';
import { graphPaths } from '../../document/subgraphs.ts';
import { problemsOf } from '../../document/subjects.ts';

/** A rule of the document or of a subgraph, the designer's or a built-in one. */
export interface RuleRow {
  /** Unique in the document. */
  key: string;
  /** The names that lead to its subgraph. */
  path: string[];
  id: string;
  /** What it checks, as a sentence that is made from the rule itself. */
  words: string;
  /** What its author says of it, which nothing checks. */
  note?: string;
  /** Why it cannot be checked, as when it names a node that was deleted. */
  error?: string;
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
    words: describeRule(rule, graph),
    note: authorsNoteOf(rule),
    nodes: rule.at.end ? ends : [...listOf(rule.at.node), ...callersOf(graph, listOf(rule.at.tool))],
  }));
  const builtIn = Object.entries(graph.tools ?? {}).flatMap(([name, tool]) =>
    describeBuiltInRules(name, tool, graph).map(({ id, sentence }) => ({
      id,
      words: sentence,
      tool: name,
      nodes: callersOf(graph, [name]),
    })),
  );
  return [...designed, ...builtIn];
}

/** A verdict's id leads through nodes, and a row's key through the subgraphs that those nodes run. */
function keysOf(plan: Plan, { id }: RuleVerdict): string[] {
  return graphsOfVerdict(plan, id).map(({ path }) => keyOf(path, id.slice(id.lastIndexOf('/') + 1)));
}

/** Every rule in words, with its verdict where there is a proof. */
export function ruleRows(root: GraphDocument, plan?: Plan, proof?: Proof, diagnostics: Diagnostic[] = []): RuleRow[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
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
      const subject =
        rule.tool === undefined ? { type: 'rule' as const, name: rule.id } : { type: 'tool' as const, name: rule.tool };
      const error = problemsOf(errors, path, subject)[0]?.message;
      return { ...rule, key, path, error, outcome: outcomes.get(key), neverApplies: vacuous.has(key) };
    }),
  );
}
