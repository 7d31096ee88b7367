import { describeAllowance, describeCondition, describeExpression } from '@interlock/engine';
import {
  type GraphDocument,
  type NodeDocument,
  numberFormatOf,
  period,
  type Rule,
  type ToolDocument,
  titleOfField,
  titleOfNode,
  titleOfPort,
  titleOfTool,
} from '@interlock/shared';
import { listOf } from '../../document/records.ts';
import type { Requirement } from '../../document/requires.ts';
import type { Specialist } from '../../document/specialists.ts';

/** Something that must be so before a run gets further. */
export interface Guard {
  type: 'condition' | 'step' | 'question' | 'approval' | 'rule' | 'order' | 'wait' | 'quota';
  text: string;
}

/** A graph, and the document whose way of grouping digits it follows. */
export interface Within {
  graph: GraphDocument;
  root: GraphDocument;
}

const AND = new Intl.ListFormat('en-GB');

const inWords = (source: string, within: Within, holds = true): string =>
  describeCondition(source, within.graph, { brief: true, number: numberFormatOf(within.root), holds });

/** Words what an earlier call must be like, as in `same order, at most 5 minutes old`. It is empty if any will do. */
export function demandsOf(within: Within, { same = [], withinMs, where }: Requirement): string {
  return [
    same.length > 0 && `same ${AND.format(same.map((name) => titleOfField(name)))}`,
    withinMs !== undefined && `at most ${period(withinMs)} old`,
    where !== undefined && `where ${inWords(where, within)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const approver = (role: string | undefined): string => (role ? `A person (${role})` : 'A person');

const approvers = ({ role, quorum = 1 }: NodeDocument<'interrupt'>): string =>
  quorum > 1 ? `${quorum} people${role ? ` (${role})` : ''} approve` : `${approver(role)} approves`;

/** Words the approval that a specialist asks for itself before it makes an irreversible call. */
export function approvalOf(within: Within, tool: ToolDocument, { role }: Specialist): Guard[] {
  if (tool.effect !== 'irreversible') return [];
  const waiver = tool.approvalWaivedWhen;
  if (waiver?.trim() === 'true') return [{ type: 'approval', text: 'Needs no approval' }];
  const when = waiver ? `when ${inWords(waiver, within, false)}` : 'every call';
  return [{ type: 'approval', text: `${approver(role)} approves ${when}` }];
}

/** Words what becomes of a tool node's irreversible call if no approval lies on the way to it. */
export function withoutApproval(within: Within, { approvalWaivedWhen: waiver }: ToolDocument): Guard {
  const text = waiver
    ? `Nobody approves, so it is blocked unless ${inWords(waiver, within)}`
    : 'Nobody approves, so it is blocked';
  return { type: 'rule', text };
}

function ruleGuard(within: Within, { when, require }: Rule): Guard {
  const lead = when?.trim() ? `When ${inWords(when, within)}, only` : 'Only';
  return { type: 'rule', text: `${lead} if ${inWords(require, within)}` };
}

const rulesAt = (within: Within, place: 'tool' | 'node', name: string): Guard[] =>
  (within.graph.rules ?? []).flatMap((rule) => (listOf(rule.at[place]).includes(name) ? ruleGuard(within, rule) : []));

export const rulesAtTool = (within: Within, name: string): Guard[] => rulesAt(within, 'tool', name);

export const rulesAtNode = (within: Within, id: string): Guard[] => rulesAt(within, 'node', id);

export function requiredTools(within: Within, { requires = [] }: ToolDocument): Guard[] {
  return requires.map((earlier) => {
    const demands = demandsOf(within, earlier);
    const joint = earlier.same?.length ? ' with the ' : demands && ', ';
    return { type: 'order', text: `Only after ${titleOfTool(earlier.tool)}${joint}${demands}` };
  });
}

export function quotasAtTool({ graph, root }: Within, name: string): Guard[] {
  return Object.values(graph.quotas ?? {})
    .filter(({ tools }) => tools.includes(name))
    .map((quota) => ({ type: 'quota', text: `At most ${describeAllowance(quota, graph, numberFormatOf(root))}` }));
}

/** A router takes the first case that holds, so a case also needs those before it not to hold. */
function routed(within: Within, { cases = [] }: NodeDocument<'router'>, port: string): string {
  const taken = cases.findIndex((one) => one.port === port);
  const tested = taken < 0 ? cases : cases.slice(0, taken + 1);
  const clauses = tested.map(({ when }, index) => inWords(when, within, index === taken));
  return clauses.map((words) => (clauses.length > 1 && words.includes(' or ') ? `(${words})` : words)).join(' and ');
}

/** Whether leaving `node` by `port` gives the approval that a call of `tool` needs. */
export const approves = (node: NodeDocument, port: string, tool: string): boolean =>
  node.kind === 'interrupt' && port === 'approved' && (node.authorizes ?? []).includes(tool);

/** Words what it takes to leave a node by one of `ports`, on a way to `tool`. */
export function exitGuard(within: Within, node: NodeDocument, ports: string[], tool: string): Guard {
  const title = `“${titleOfNode(node)}”`;
  if (node.kind === 'router') {
    const cases = ports.map((port) => routed(within, node, port) || 'always');
    return { type: 'condition', text: `${title}: ${cases.join('; or ')}` };
  }
  if (node.kind === 'interrupt' && ports.every((port) => approves(node, port, tool)))
    return { type: 'approval', text: `${approvers(node)} at ${title}` };
  if (node.kind === 'delay') {
    const length = describeExpression(node.until ?? node.for ?? '', within.graph);
    return { type: 'wait', text: `${title}: waits ${node.until === undefined ? '' : 'until '}${length}` };
  }
  const outcomes = ports.map((port) => titleOfPort(node, port)).join(' or ');
  return { type: node.kind === 'interrupt' ? 'question' : 'step', text: `${title}: ${outcomes}` };
}
