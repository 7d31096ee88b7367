import type { QuotaUsage } from '../api/quotas.ts';
import { period } from './periods.ts';
import { sentenceCase } from './sentence-case.ts';
import { type NumberWriter, numberFormatOf } from './texts.ts';
import { spaced } from './titles.ts';

interface UsageWords {
  title: string;
  /** `whose` is absent if the quota has one count. */
  counts: { whose?: string; left: string; used: number }[];
}

/** Words what is left of a quota, as in "Daily: 1,000 in any 24 hours" and "400 left". */
export function describeUsage(
  { name, max, windowMs, by, currency, counts }: QuotaUsage,
  number: NumberWriter = numberFormatOf({ nodes: [] }),
): UsageWords {
  const amount = (value: number): string => number(value, { type: 'integer', currency });
  return {
    title: `${sentenceCase(spaced(name))}: ${amount(max)}${by === undefined ? '' : ' each'} in any ${period(windowMs).replace(/^1 (?=\w+$)/, '')}`,
    counts: counts.map((count) => ({
      whose: by === undefined ? undefined : (count.by ?? 'A secret value'),
      left: `${amount(count.left)} left`,
      used: count.used,
    })),
  };
}
