import type { StandIns } from '../api/resources.ts';

const MOST_NAMED = 3;

/** Says what stand-ins replace in a run. */
export function describeStandIns({ tools, models }: StandIns): string {
  const named = [
    ...(tools.length > MOST_NAMED ? [`${tools.length} tools`] : tools),
    ...(models.length > 0 ? ['the model'] : []),
  ];
  const standIns = tools.length + models.length === 1 ? 'a stand-in' : 'stand-ins';
  return `This sandbox run has ${standIns} for ${new Intl.ListFormat('en').format(named)}. It changes nothing real.`;
}
