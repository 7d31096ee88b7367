import { listed as listOf } from '@interlock/shared';
import { describeField, describeNode, describeTool } from '../../naming/names.ts';
import { readsOf, readsToCover } from '../../plan/approvers.ts';
import { approvedFields, type Expressions, known, type ToolPlan } from '../../plan/plan.ts';
import { SOMEBODY } from '../answerers.ts';
import { parentOf, type Visit } from '../state/context.ts';
import { isSpent, lapseOf, latest } from './history.ts';

/** Returns why the node `approver` does not cover a call whose arguments read the fields `reads`, if it does not. */
function objection(at: Visit, approver: string, tool: string, reads: string[]): string | undefined {
  const exit = latest(at, 'exits', approver);
  if (exit?.port !== 'approved') return 'has not approved it';
  const lapse = lapseOf(at, approver, exit);
  if (lapse) return `no longer counts: ${lapse}`;
  if (isSpent(at, exit, tool)) return 'is used up by an earlier call';

  const listed = new Set(approvedFields(known(at.graph.nodes, approver)));
  if (!(approver in at.scope.history.exits)) {
    const { cover } = at.scope;
    const coversItem =
      cover && listed.has(cover.list) && reads.includes(cover.as) && approver in parentOf(at).scope.history.exits;
    if (!coversItem) return 'was given before the fan-out, and does not count inside it';
    listed.add(cover.as);
  }
  const unseen = reads.find((name) => !listed.has(name));
  return unseen === undefined ? undefined : `did not show ${describeField(at.graph.graph, unseen)}`;
}

/** Finds an unused approval that covers a tool node's call. The message names the approval, or says why none counts. */
export function findApproval(
  at: Visit,
  { name, approvers }: ToolPlan,
  args: Expressions,
): { holds: boolean; message: string } {
  const reads = readsOf(args);
  const objections: string[] = [];
  for (const approver of approvers) {
    const why = objection(at, approver, name, reads);
    if (why === undefined) return { holds: true, message: `Approved at ${describeNode(at.graph.graph, approver)}.` };
    objections.push(`${describeNode(at.graph.graph, approver)} ${why}`);
  }
  return {
    holds: false,
    message: `${describeTool(name)} needs an approval, but ${objections.join('; ') || 'no step of the graph gives one'}.`,
  };
}

/** Lists the approvals of a tool that have been given, each with its people or with why it does not cover the call. */
function approvalsOf(at: Visit, tool: string): { node: string; people?: string[]; objection?: string }[] {
  const reads = readsToCover(at.graph, at.node, tool);
  return known(at.graph.tools, tool).approvers.flatMap((node) => {
    const exit = latest(at, 'exits', node);
    if (exit?.port !== 'approved') return [];
    const why = reads ? objection(at, node, tool, reads) : 'did not show what the model chose';
    return { node, people: exit.people, objection: why };
  });
}

/** Evaluates `approvers()`. Whoever has no identity may be one of the others, and so counts only when alone. */
export function countApprovers(at: Visit, tool: string): number {
  const own = at.scope.agent?.approval;
  const people = new Set(own?.tool === tool ? own.people : []);
  for (const approval of approvalsOf(at, tool))
    if (approval.objection === undefined) for (const person of approval.people ?? []) people.add(person);
  if (people.size > 1) people.delete(SOMEBODY);
  return people.size;
}

/** Says why `approvers()` is no higher, as a clause for a trace. */
export function whyNoMoreApprovers(at: Visit, tool: string): string | undefined {
  const givenAt = new Map<string, string>();
  const quorums: string[] = [];
  const faults = approvalsOf(at, tool).flatMap(({ node, people, objection }) => {
    const title = describeNode(at.graph.graph, node);
    if (objection !== undefined) return `${title} ${objection}`;
    // A run that was moved from a version which counted nobody has no record of the people.
    if (!people || people.includes(SOMEBODY)) return `it is not known who approved at ${title}`;
    if (people.length === 0) return `a service approved at ${title}, which does not count`;
    const earlier = people.map((person) => givenAt.get(person)).find(Boolean);
    for (const person of people) givenAt.set(person, title);
    if (earlier) return `the same person approved at ${earlier} and at ${title}`;
    quorums.push(`${title} needs ${people.length === 1 ? 'only one person' : `${people.length} people`}`);
    return [];
  });
  return listOf(faults.length > 0 ? faults : quorums) || undefined;
}
