import { describeField, describeNode, describeTool } from '../../naming/names.ts';
import { approvedFields, type Expressions, known, type ToolPlan } from '../../plan/plan.ts';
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
  // An approver is shown only fields, so an argument that reads history, `problem` or `transcript` is never covered.
  const reads = [...args.values()].flatMap(({ references }) =>
    references.map((reference) => (reference.type === 'variable' ? reference.name : reference.text)),
  );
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
