import {
  authorsNoteOf,
  describeBuiltInRules,
  describeQuota,
  describeRule,
  graphsAt,
  type Plan,
} from '@interlock/engine';
import type { Diagnostic, GraphDocument, Proof, RuleVerdict } from '@interlock/shared';
import { isEnd } from '../../document/nodes.ts';
import { graphAt } from '../../document/path.ts';
import { listOf } from '../../document/records.ts';
import { graphPaths } from '../../document/subgraphs.ts';
import { problemsOf } from '../../document/subjects.ts';
import { nodesCalling } from '../../document/uses.ts';

/** A rule of the document or of a subgraph, either written by the author or built in. */
export interface RuleRow {
  /** A key that is unique in the whole document. */
  key: string;
  /** The path to the subgraph that holds the rule. */
  path: string[];
  id: string;
  /** What the rule checks, as a sentence generated from the rule itself. */
  words: string;
  /** The author's description of the rule, which nothing verifies. */
  note?: string;
  /** Why the rule cannot be checked, for example because it names a deleted node. */
  error?: string;
  /** The tool that a built-in rule belongs to. */
  tool?: string;
  /** The quota that the row stands for. */
  quota?: string;
  /** The nodes at which the rule is checked. */
  nodes: string[];
  /** The rule's worst verdict. A subgraph's rule has one verdict for each node that runs the subgraph. */
  outcome?: RuleVerdict;
  neverApplies?: boolean;
}

export const WORST_FIRST: RuleVerdict['verdict'][] = ['broken', 'unknown', 'enforced', 'proved'];

const keyOf = (path: string[], id: string): string => [...path, id].join('/');

function rulesIn(graph: GraphDocument): Omit<RuleRow, 'key' | 'path'>[] {
  const ends = graph.nodes.filter(isEnd).map(({ id }) => id);
  const designed = (graph.rules ?? []).map((rule) => ({
    id: rule.id,
    words: describeRule(rule, graph),
    note: authorsNoteOf(rule),
    nodes: rule.at.end ? ends : [...listOf(rule.at.node), ...nodesCalling(graph, listOf(rule.at.tool))],
  }));
  const builtIn = Object.entries(graph.tools ?? {}).flatMap(([name, tool]) =>
    describeBuiltInRules(name, tool, graph).map(({ id, sentence }) => ({
      id,
      words: sentence,
      tool: name,
      nodes: nodesCalling(graph, [name]),
    })),
  );
  const quotas = Object.entries(graph.quotas ?? {}).map(([name, quota]) => ({
    id: `quota:${name}`,
    words: describeQuota(quota, graph),
    quota: name,
    nodes: nodesCalling(graph, quota.tools),
  }));
  return [...designed, ...builtIn, ...quotas];
}

/** The definition whose form edits a rule. */
export function subjectOfRule({ id, tool, quota }: Pick<RuleRow, 'id' | 'tool' | 'quota'>): {
  type: 'rule' | 'tool' | 'quota';
  name: string;
} {
  if (quota !== undefined) return { type: 'quota', name: quota };
  return tool === undefined ? { type: 'rule', name: id } : { type: 'tool', name: tool };
}

/**
 * Converts a verdict's id, which is a path of nodes, to row keys, which are paths of the subgraphs that those nodes
 * run.
 */
function keysOf(plan: Plan, { id }: RuleVerdict): string[] {
  return graphsAt(plan, id).map(({ path }) => keyOf(path, id.slice(id.lastIndexOf('/') + 1)));
}

/** Describes every rule in words, with its verdict if there is a proof. */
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
      const error = problemsOf(errors, path, subjectOfRule(rule))[0]?.message;
      return { ...rule, key, path, error, outcome: outcomes.get(key), neverApplies: vacuous.has(key) };
    }),
  );
}
