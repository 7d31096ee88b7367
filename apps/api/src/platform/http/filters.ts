import { statusSchema } from '@interlock/shared';
import { z } from 'zod';

/** An empty parameter, as in `?graphId=`, filters nothing. */
export const textFilter = z
  .string()
  .transform((text) => text || undefined)
  .optional();

export const statusFilter = z
  .enum(['', ...statusSchema.options])
  .transform((status) => status || undefined)
  .optional();

const flagFilter = z
  .enum(['', 'true', 'false'])
  .transform((text) => (text === '' ? undefined : text === 'true'))
  .optional();

export const setAsideFilter = flagFilter.describe('Only the runs that are set aside, or only the others.');

export const settledFilter = flagFilter.describe(
  'Only runs that ended `unknown`: those with a settlement, or those still without one.',
);

const instant = z
  .union(
    [z.stringFormat('milliseconds', /^\d{0,15}$/, { abort: true }), z.iso.date(), z.iso.datetime({ offset: true })],
    {
      error: 'Give a date such as 2026-03-31 (UTC), a time such as 2026-03-31T09:00:00Z, or milliseconds since 1970',
    },
  )
  .transform((text) => (text === '' ? undefined : text.includes('-') ? Date.parse(text) : Number(text)))
  .optional();

export const periodFilters = {
  from: instant.describe('From this instant on: an ISO date or time, or milliseconds.'),
  to: instant.describe('Before this instant.'),
};
