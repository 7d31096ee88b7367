// What a plan says about `approvers()`. The engine and the prover both go by it.
import { type Expressions, type GraphPlan, known, type NodePlan, type Plan } from './plan.ts';

/** Lists what a call's arguments read. An approver is shown only fields, so anything else here is never covered. */
export const readsOf = (args: Expressions): string[] =>
  [...args.values()].flatMap(({ references }) =>
    references.map((reference) => (reference.type === 'variable' ? reference.name : reference.text)),
  );

/**
 * Lists what an approval must have shown to count for `approvers(tool)` at a node: what the node's own call reads, or
 * where it makes none, what any tool node's call reads. It returns nothing where a model chooses an argument, which no
 * approval can have shown.
 */
export function readsToCover(graph: GraphPlan, node: NodePlan, tool: string): string[] | undefined {
  const own = node.uses.calls.find((call) => call.tool === tool);
  if (!own) {
    const callers = [...graph.nodes.values()].filter(({ definition }) => definition.calls === 'tool');
    return callers.flatMap(({ uses }) => uses.calls.flatMap((call) => (call.tool === tool ? readsOf(call.args) : [])));
  }
  const { properties = {}, additionalProperties } = known(graph.tools, tool).tool.input;
  const isBound = additionalProperties === false && Object.keys(properties).every((name) => own.args.has(name));
  return node.definition.calls === 'tool' || isBound ? readsOf(own.args) : undefined;
}

/** Whether `approvers()` counts the people who approve at a node. */
export const isCounted = ({ countedApprovals }: GraphPlan, { question }: NodePlan): boolean =>
  question?.authorizes.some((tool) => countedApprovals.has(tool)) ?? false;

/**
 * Whether only known people may approve at a node. That is so for a quorum, and on both sides of a `notBy` between
 * approvals that are counted, since one nameless answer could otherwise hide that a person gave both.
 */
export function needsPeople(graph: GraphPlan, node: NodePlan): boolean {
  const { id, question } = node;
  if (!question) return false;
  const isKeptApart = (other: NodePlan): boolean =>
    other !== node && (question.notBy.includes(other.id) || Boolean(other.question?.notBy.includes(id)));
  return (
    question.quorum > 1 ||
    question.authorizes.some(
      (tool) =>
        graph.countedApprovals.has(tool) &&
        known(graph.tools, tool).approvers.some((other) => isKeptApart(known(graph.nodes, other))),
    )
  );
}

/** Whether a run can depend on who answers its questions. */
export const tellsPeopleApart = ({ graphs }: Plan): boolean =>
  [...graphs.values()].some(
    ({ countedApprovals, nodes }) =>
      countedApprovals.size > 0 ||
      [...nodes.values()].some(({ question }) => question && (question.quorum > 1 || question.notBy.length > 0)),
  );
