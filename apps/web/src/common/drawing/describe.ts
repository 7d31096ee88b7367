import {
  type GraphDocument,
  type Kind,
  type NodeDocument,
  period,
  type Quota,
  readDurationSource,
  referencesOf,
  spaced,
  titleOfTool,
} from '@interlock/shared';
import { own } from '../../document/path.ts';
import type { Callable } from './reach.ts';

/** What a graph's cards need besides the graph, which may be a subgraph of `root`. */
export interface Setting {
  root: GraphDocument;
  /** Words a condition of `graph`, or its opposite unless it `holds`. */
  condition(source: string, graph: GraphDocument, holds: boolean): string;
  /** Words how much a quota of `graph` allows. */
  allowance(quota: Quota, graph: GraphDocument): string;
}

const prose = (text: string, whenEmpty = ''): string => text.replace(/\s+/g, ' ').trim() || whenEmpty;

/** Shortens a template for a card, so that `{{ formatNumber(amount, "en-IN") }}` becomes `{amount}`. */
function template(text: string, whenEmpty: string): string {
  const unformatted = text.replace(/format(?:Number|Money)\((\w+),[^()]{0,20}\)/g, '$1');
  return prose(unformatted.replace(/\{\{ ?/g, '{').replace(/ ?\}\}/g, '}'), whenEmpty);
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

function delayWords({ for: length = '', until }: NodeDocument<'delay'>): string {
  if (until !== undefined)
    return prose(
      until && `Waits until ${until.replace(/^timestamp\((\w+)\)$/, (_, field) => spaced(field))}`,
      'Choose a time',
    );
  const ms = readDurationSource(length);
  return prose(length && `Waits ${ms === undefined ? length : period(ms)}`, 'Choose how long');
}

const SUMMARIES: { [K in Kind]: (node: NodeDocument<K>, graph: GraphDocument) => string } = {
  start: (_, { inputs = [] }) => prose(inputs.join(', '), 'No inputs'),
  end: ({ outcome }) => outcome.replace('_', ' '),
  set: ({ assign = {}, label }) =>
    prose(
      Object.entries(assign)
        .map(([field, value]) => `${field} = ${value}`)
        .join(', '),
      label ? 'Changes nothing' : 'Choose what to set',
    ),
  say: ({ text }) => template(text, 'Write a message'),
  router: ({ cases = [] }) => prose(cases.flatMap(({ when }) => when || []).join(' · '), 'Write a condition'),
  classifier: ({ text }) => prose(text, 'Choose a text'),
  tool: ({ tool }) => prose(tool, 'Choose a tool'),
  specialist: ({ instructions }) => template(instructions, 'Write instructions'),
  subgraph: ({ graph }) => prose(graph, 'Choose a subgraph'),
  interrupt: ({ question }) => template(question, 'Write a question'),
  delay: delayWords,
  receive: ({ event, timeoutMs }) =>
    prose(event && `Waits for ${spaced(event)}, up to ${period(timeoutMs)}`, 'Choose an event'),
  loop: ({ max }) => `At most ${counted(max, 'time')}`,
  fanout: ({ branches = [] }) => `${counted(branches.length, 'branch', 'branches')} at once`,
  foreach: ({ as, items }) => prose(items && `${as} in ${items}`, 'Choose a list'),
  join: () => 'Awaits all branches',
};

/** Says in a line what a node does. */
export function summaryOf(node: NodeDocument, graph: GraphDocument): string {
  return (SUMMARIES[node.kind] as (node: NodeDocument, graph: GraphDocument) => string)(node, graph);
}

/** A router's edges carry its conditions, so its card names the cases, in the order in which they are tried. */
export function caseNames(node: NodeDocument): string | undefined {
  const cases = node.kind === 'router' ? (node.cases ?? []) : [];
  return cases.some(({ when }) => when.trim()) ? `If ${cases.map(({ port }) => port).join(', else if ')}` : undefined;
}

/** Words the condition on which a run leaves by a port, if the graph sets one. */
export function portCondition(
  node: NodeDocument,
  port: string,
  graph: GraphDocument,
  { condition }: Setting,
): string | undefined {
  if (node.kind === 'router') {
    const when = node.cases?.find((one) => one.port === port)?.when;
    return when?.trim() ? condition(when, graph, true) : undefined;
  }
  if (node.kind === 'loop' && port === 'again') return `up to ${counted(node.max, 'time')}`;
  if (node.kind === 'loop' && port === 'exhausted') return `after ${counted(node.max, 'time')}`;
  if ((node.kind === 'interrupt' || node.kind === 'receive') && port === 'expired' && node.timeoutMs)
    return `after ${period(node.timeoutMs)}`;
  return undefined;
}

/** Says for each irreversible tool when a call needs a person's approval. A tool's own card need not name it. */
function approvalWords(callables: Callable[], isOwnCard: boolean, { condition }: Setting): string[] {
  const sentences = callables
    .flatMap(({ irreversible }) => irreversible)
    .map(({ name, graph }) => {
      const waiver = own(graph.tools, name)?.approvalWaivedWhen?.trim();
      if (waiver === 'true') return `${isOwnCard ? 'Needs' : `${name} needs`} no approval`;
      const when = waiver ? `when ${condition(waiver, graph, false)}` : 'every time';
      return `${isOwnCard ? 'Needs' : `${name} needs`} approval ${when}`;
    });
  return [...new Set(sentences)];
}

/** Says which quotas count a node's calls, and what undoes them. A tool's own card need not name it. */
function limitWords(node: NodeDocument, graph: GraphDocument, { allowance }: Setting): string[] {
  const called = referencesOf(node, 'tool', 'call');
  const isOwnCard = node.kind === 'tool';
  const limits = Object.values(graph.quotas ?? {}).flatMap((quota) => {
    const counted = quota.tools.filter((name) => called.includes(name));
    return counted.length > 0 ? `Limit${isOwnCard ? '' : ` on ${counted.join(', ')}`}: ${allowance(quota, graph)}` : [];
  });
  const undos = called.flatMap((name) => {
    const undo = own(graph.tools, name)?.undo;
    return undo ? (isOwnCard ? `Undone by ${titleOfTool(undo.tool)}` : `${name} is undone by ${undo.tool}`) : [];
  });
  return [...limits, ...undos];
}

/** Lists what a card says of the policy, below its summary and its chips. */
export function policyWords(
  node: NodeDocument,
  graph: GraphDocument,
  callables: Callable[],
  setting: Setting,
): string[] {
  if (node.kind === 'interrupt') return (node.quorum ?? 1) > 1 ? [`${node.quorum} approvers`] : [];
  if (callables.length === 0) return [];
  return [...approvalWords(callables, node.kind === 'tool', setting), ...limitWords(node, graph, setting)];
}
