import { approvalLimits } from '@interlock/engine';
import { type GraphDocument, type NodeDocument, numberFormatOf, referencesOf, titleOfField } from '@interlock/shared';
import { reachedFrom, targetOf } from './edges.ts';
import { referencesIn } from './expressions/references.ts';
import { selector } from './expressions/rewrite.ts';
import type { Fix } from './fixes.ts';
import { own } from './path.ts';
import { withFilled } from './records.ts';
import { nodeName } from './subjects.ts';

/** Lists the fields that these nodes' arguments read, except secret ones, which nobody may be shown. */
export function fieldsPassedBy(calls: NodeDocument[], { state }: GraphDocument): string[] {
  const names = calls
    .flatMap((call) => (call.kind === 'tool' ? Object.values(call.args ?? {}) : []))
    .flatMap(referencesIn)
    .flatMap(({ type, name }) => (type === 'variable' ? name : []));
  return [...new Set(names)].filter((name) => own(state, name) && !own(state, name)?.writeOnly);
}

/** Writes the condition under which calls need no approval, if a router sends only large amounts to `question`. */
function waiverFor(graph: GraphDocument, question: string, tool: string): { when: string; words: string } | undefined {
  const [limit] = approvalLimits(graph, question);
  const [call, other] = graph.nodes.filter((node) => referencesOf(node, 'tool', 'call').includes(tool));
  // A waiver holds for every call of the tool, and the router may stand before only one of them.
  if (!limit || other || call?.kind !== 'tool' || own(graph.tools, tool)?.approvalWaivedWhen) return undefined;
  const { holder, variable, amount, inclusive } = limit;
  // If smaller amounts never get to the call, it can go on needing an approval every time.
  if (!reachedFrom(graph, [holder.name], ({ to }) => to !== question).has(call.id)) return undefined;
  const [argument] = Object.entries(call.args ?? {}).find(([, source]) => source.trim() === variable) ?? [];
  // A bare number would be read as the call's own amount.
  const subject = argument === undefined ? `when ${titleOfField(variable, own(graph.state, variable))} is ` : '';
  const side = inclusive ? (subject ? 'at least' : 'from') : 'above';
  return {
    when: `${argument === undefined ? variable : `args${selector(argument)}`} ${inclusive ? '<' : '<='} ${amount}`,
    words: `${subject}${side} ${numberFormatOf(graph)(amount, own(graph.state, variable))}`,
  };
}

/**
 * Offers to make an existing approval node count for a tool, by naming the tool and showing the call's arguments. If
 * the tool already has an approver, no other node is made one, because a question to the customer may also lead to the
 * call. If the node is asked only above a limit, smaller calls are let through without it. With `only`, no
 * other node is considered.
 */
export function approvalFix(graph: GraphDocument, tool: string, only?: string): Fix | undefined {
  const calls = graph.nodes.filter((node) => node.kind === 'tool' && node.tool === tool);
  const questions = graph.nodes.filter((node) => node.kind === 'interrupt');
  const approvers = questions.filter(({ authorizes }) => authorizes?.includes(tool));
  const leadsToCall = ({ id }: NodeDocument): boolean => {
    const next = targetOf(graph, { from: id, port: 'approved' }) ?? '';
    const after = waiverFor(graph, id, tool) ? reachedFrom(graph, [next]) : new Set([next]);
    return calls.some((call) => after.has(call.id));
  };
  const passed = fieldsPassedBy(calls, graph);

  for (const question of approvers.length > 0 ? approvers : questions.filter(leadsToCall)) {
    const { id, shows = [], writes = [], edits = [], authorizes = [] } = question;
    if (only !== undefined && id !== only) continue;
    const unseen = passed.filter((name) => ![...shows, ...writes, ...edits].includes(name));
    const waiver = approvers.length === 0 ? waiverFor(graph, id, tool) : undefined;
    const changes = [
      unseen.length > 0 && `show ${unseen.join(', ')}`,
      approvers.length === 0 && (waiver ? `approve ${tool} only ${waiver.words}` : `approve ${tool}`),
    ];
    if (!changes.some(Boolean)) continue;
    const mended = {
      ...withFilled(question, 'shows', [...shows, ...unseen]),
      authorizes: [...new Set([...authorizes, tool])],
    };
    return {
      label: `Let “${nodeName(graph, id)}” ${changes.filter(Boolean).join(' and ')}`,
      apply(before): GraphDocument {
        const nodes = before.nodes.map((node) => (node.id === id ? mended : node));
        const waived = own(before.tools, tool);
        if (!waiver || !waived) return { ...before, nodes };
        return { ...before, nodes, tools: { ...before.tools, [tool]: { ...waived, approvalWaivedWhen: waiver.when } } };
      },
    };
  }
  return undefined;
}
