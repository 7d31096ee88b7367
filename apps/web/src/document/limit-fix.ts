import { approvalLimits } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import type { Fix } from './fixes.ts';

/** Gives an approval's router, rules and tools the lowest of their limits. A higher one would weaken a rule. */
export function sameLimitFix(graph: GraphDocument, approval: string): Fix | undefined {
  const limits = approvalLimits(graph, approval);
  const [lowest] = limits.toSorted((a, b) => a.amount - b.amount || Number(b.inclusive) - Number(a.inclusive));
  if (!lowest) return undefined;
  const [asks, waives] = lowest.inclusive ? ['>=', '<'] : ['>', '<='];
  return {
    label: 'Use the lower limit everywhere',
    apply: (before) =>
      mapExpressions(before, (source, { subject: { type, name } }) =>
        limits.some((limit) => limit.source === source && limit.holder.type === type && limit.holder.name === name)
          ? source.replace(/[<>].*/, `${type === 'tool' ? waives : asks} ${lowest.amount}`)
          : source,
      ),
  };
}
