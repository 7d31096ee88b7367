import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { referencesIn } from './expressions/references.ts';
import type { Fix } from './fixes.ts';
import { own } from './path.ts';
import { withFilled } from './records.ts';
import { nodeName } from './subjects.ts';

/** Lists the fields that these nodes' arguments read, except secret ones, which nobody may be shown. */
function fieldsPassedBy(calls: NodeDocument[], { state }: GraphDocument): string[] {
  const names = calls
    .flatMap((call) => (call.kind === 'tool' ? Object.values(call.args ?? {}) : []))
    .flatMap(referencesIn)
    .flatMap(({ type, name }) => (type === 'variable' ? name : []));
  return [...new Set(names)].filter((name) => own(state, name) && !own(state, name)?.writeOnly);
}

/**
 * Offers to make an existing approval node count for a tool, by naming the tool and showing the call's arguments. If
 * the tool already has an approver, no other node is made one, because a question to the customer may also lead to the
 * call.
 */
export function approvalFix(graph: GraphDocument, tool: string): Fix | undefined {
  const calls = graph.nodes.filter((node) => node.kind === 'tool' && node.tool === tool);
  const questions = graph.nodes.filter((node) => node.kind === 'interrupt');
  const approvers = questions.filter(({ authorizes }) => authorizes?.includes(tool));
  const leadsToCall = ({ id }: NodeDocument): boolean =>
    graph.edges.some(
      ({ from, port, to }) => from === id && port === 'approved' && calls.some((call) => call.id === to),
    );
  const passed = fieldsPassedBy(calls, graph);

  for (const question of approvers.length > 0 ? approvers : questions.filter(leadsToCall)) {
    const { id, shows = [], writes = [], edits = [], authorizes = [] } = question;
    const unseen = passed.filter((name) => ![...shows, ...writes, ...edits].includes(name));
    const changes = [unseen.length > 0 && `show ${unseen.join(', ')}`, approvers.length === 0 && `approve ${tool}`];
    if (!changes.some(Boolean)) continue;
    const mended = {
      ...withFilled(question, 'shows', [...shows, ...unseen]),
      authorizes: [...new Set([...authorizes, tool])],
    };
    return {
      label: `Let “${nodeName(graph, id)}” ${changes.filter(Boolean).join(' and ')}`,
      apply: (before) => ({ ...before, nodes: before.nodes.map((node) => (node.id === id ? mended : node)) }),
    };
  }
  return undefined;
}
