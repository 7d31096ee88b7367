import {
  type Diagnostic,
  durationSource,
  type GraphDocument,
  kindOf,
  type Rule,
  type ToolDocument,
} from '@interlock/shared';
import { checkDraft } from './check-draft.ts';
import { quote, selector } from './expressions/rewrite.ts';
import { successOf } from './expressions/vocabulary.ts';
import { freeName } from './free-name.ts';
import type { Place } from './namespaces.ts';
import { isStart } from './nodes.ts';
import { changeAt, graphAt } from './path.ts';
import { findNode, namesOf } from './subjects.ts';

type At = { tool: string } | { node: string };
type OrderRule = { type: 'before'; step: string; at: At };
/** The step passed at most (`fresh`) or at least (`cooled`) this long ago. */
type TimeRule = { type: 'fresh' | 'cooled'; step: string; at: At; ms: number };
type ApproversRule = { type: 'approvers'; tool: string };
type OnceRule = { type: 'once'; tool: string };
type ApprovalRule = { type: 'approval'; tool: string; argument: string; above: number; step: string };
export type CommonRule = OrderRule | TimeRule | OnceRule | ApprovalRule | ApproversRule;

/** Writes the condition that a node succeeded. If its kind has no success port, having run is enough. */
function hasPassed(graph: GraphDocument, step: string): string {
  const node = findNode(graph, step);
  const port = node && kindOf(node).successPort;
  return port ? `passed(${quote(`${step}.${port}`)})` : `visited(${quote(step)})`;
}

/**
 * Builds the rule. It gets no description, and its id names only where it applies, because text about its conditions
 * would go stale when they are edited.
 */
function buildRule(graph: GraphDocument, common: CommonRule): Rule {
  if (common.type === 'once') {
    const { tool } = common;
    return { id: `${tool}-limit`, at: { tool }, require: `calls(${quote(tool)}) == 0` };
  }
  if (common.type === 'approvers') {
    const { tool } = common;
    return { id: `${tool}-approvers`, at: { tool }, require: `approvers(${quote(tool)}) >= 2` };
  }
  if (common.type === 'approval') {
    const { tool, argument, above, step } = common;
    return {
      id: `${tool}-approval`,
      at: { tool },
      when: `args${selector(argument)} > ${above}`,
      require: hasPassed(graph, step),
    };
  }
  const { at } = common;
  const id = `before-${'tool' in at ? at.tool : at.node}`;
  if (common.type === 'before') return { id, at, require: hasPassed(graph, common.step) };
  const node = findNode(graph, common.step);
  const step = quote((node && successOf(node)) ?? common.step);
  const age = `since(${step}) ${common.type === 'fresh' ? '<=' : '>='} ${durationSource(common.ms)}`;
  return { id: `${common.type}-${id}`, at, require: `passed(${step}) && ${age}` };
}

/** Turns a common rule into a rule of the document, with an id that the graph does not use yet. */
export function ruleFrom(graph: GraphDocument, common: CommonRule): Rule {
  const rule = buildRule(graph, common);
  const taken = new Set(namesOf(graph, 'rule'));
  let { id } = rule;
  for (let number = 2; taken.has(id); number++) id = `${rule.id}-${number}`;
  return { ...rule, id };
}

const errorsOf = (root: GraphDocument): Diagnostic[] =>
  checkDraft(root).diagnostics.filter(({ severity }) => severity === 'error');

/**
 * Keeps the rules that add no error to the graph. A graph has too many candidates to compile each alone, so they are
 * compiled together. Those that an error points at are dropped, and if it points at none, each half is tried alone.
 */
function withoutErrors<Common extends CommonRule>({ root, path }: Place, candidates: Common[]): Common[] {
  const graph = graphAt(root, path) ?? root;
  const known = new Set(errorsOf(root).map((error) => JSON.stringify(error)));
  const taken = new Set(namesOf(graph, 'rule'));
  const all = candidates.map((common, index) => ({
    common,
    rule: { ...buildRule(graph, common), id: freeName(`candidate${index}`, taken) },
  }));

  function sift(tried: typeof all): typeof all {
    if (tried.length === 0) return [];
    const rules = [...(graph.rules ?? []), ...tried.map(({ rule }) => rule)];
    const errors = errorsOf(changeAt(root, path, () => ({ ...graph, rules }))).filter(
      (error) => !known.has(JSON.stringify(error)),
    );
    if (errors.length === 0) return tried;
    const here = errors.filter(({ subgraph = [] }) => subgraph.join('/') === path.join('/'));
    const others = tried.filter(({ rule: { id, at } }) =>
      here.every(({ rule, node }) => rule !== id && (node === undefined || node !== at.node)),
    );
    if (others.length < tried.length) return sift(others);
    const half = tried.length >> 1;
    return half === 0 ? [] : [...sift(tried.slice(0, half)), ...sift(tried.slice(half))];
  }

  return sift(all).map(({ common }) => common);
}

/** Lists the tools, with the riskiest effects first. */
function toolsByRisk({ tools = {} }: GraphDocument): [string, ToolDocument][] {
  return ['irreversible', 'write', 'read'].flatMap((risk) =>
    Object.entries(tools).filter(([, { effect }]) => effect === risk),
  );
}

/** Lists the tools, and the nodes that could come after `step`. */
function placesAfter({ root, path }: Place, step: string): At[] {
  const graph = graphAt(root, path) ?? root;
  return [
    ...toolsByRisk(graph).map(([tool]) => ({ tool })),
    ...graph.nodes.filter((node) => !isStart(node) && node.id !== step).map(({ id }) => ({ node: id })),
  ];
}

/** The rules that `step` must pass before a tool or another node. */
export function orderRules(place: Place, step: string): OrderRule[] {
  return withoutErrors(
    place,
    placesAfter(place, step).map((at): OrderRule => ({ type: 'before', step, at })),
  );
}

/** The rules on how long ago `step` passed. The caller sets their time. */
export function timeRules(place: Place, type: TimeRule['type'], step: string): TimeRule[] {
  return withoutErrors(
    place,
    placesAfter(place, step).map((at): TimeRule => ({ type, step, at, ms: 0 })),
  );
}

export function approversRules(place: Place): ApproversRule[] {
  const tools = toolsByRisk(graphAt(place.root, place.path) ?? place.root).filter(
    ([, { effect }]) => effect === 'irreversible',
  );
  return withoutErrors(
    place,
    tools.map(([tool]): ApproversRule => ({ type: 'approvers', tool })),
  );
}

export function onceRules(place: Place): OnceRule[] {
  const tools = toolsByRisk(graphAt(place.root, place.path) ?? place.root);
  return withoutErrors(
    place,
    tools.map(([tool]): OnceRule => ({ type: 'once', tool })),
  );
}

/** The rules that a number among a tool's arguments needs an approval. The caller sets their amount. */
export function approvalRules(place: Place): ApprovalRule[] {
  const graph = graphAt(place.root, place.path) ?? place.root;
  const approvers = graph.nodes.filter((node) => kindOf(node).asks);
  const candidates = toolsByRisk(graph).flatMap(([tool, { input }]) =>
    Object.entries(input?.properties ?? {})
      .filter(([, { type }]) => type === 'integer' || type === 'number')
      .flatMap(([argument]) =>
        approvers.map(({ id }): ApprovalRule => ({ type: 'approval', tool, argument, above: 0, step: id })),
      ),
  );
  return withoutErrors(place, candidates);
}
