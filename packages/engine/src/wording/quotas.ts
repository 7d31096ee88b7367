import { type NumberWriter, numberFormatOf, period, type Quota, type ValueSchema } from '@interlock/shared';
import { type DescribedGraph, describeTool } from '../naming/names.ts';
import { describeExpression } from './conditions.ts';

/** A quota is about calls, so it need not say whose argument it reads. */
const partOfCall = (source: string, graph: DescribedGraph): string =>
  describeExpression(source, graph).replace(/^the call’s /, '');

/** The schema of a quota's amount, if that is just an argument or a field. It says whether the amounts are money. */
export function amountSchemaOf(
  { amount = '', tools: [tool = ''] }: Quota,
  graph: DescribedGraph,
): ValueSchema | undefined {
  const [, ofArgs, name = ''] = /^\s*(args\.)?(\w+)\s*$/.exec(amount) ?? [];
  return ofArgs ? graph.tools?.[tool]?.input?.properties?.[name] : graph.state?.[name];
}

/** Words how much a quota allows, as in `50,000 per customer in any 24 hours` or `3 calls in one run`. */
export function describeAllowance(
  quota: Quota,
  graph: DescribedGraph,
  number: NumberWriter = numberFormatOf(graph),
): string {
  const { amount, by, max, windowMs } = quota;
  const most =
    amount === undefined ? `${number(max)} ${max === 1 ? 'call' : 'calls'}` : number(max, amountSchemaOf(quota, graph));
  const each = by === undefined ? '' : ` per ${partOfCall(by, graph)}`;
  return `${most}${each} in ${windowMs === undefined ? 'one run' : `any ${period(windowMs).replace(/^1 (?=\w+$)/, '')}`}`;
}

export function describeQuota(quota: Quota, graph: DescribedGraph): string {
  const tools = quota.tools.map(describeTool).join(' and ') || '…';
  const allowance = describeAllowance(quota, graph) + (quota.windowMs === undefined ? '' : ', across all runs');
  if (quota.amount !== undefined)
    return `Over the calls of ${tools}, ${partOfCall(quota.amount, graph)} adds up to at most ${allowance}.`;
  return `${tools} ${quota.tools.length > 1 ? 'share' : 'gets'} at most ${allowance}.`;
}
