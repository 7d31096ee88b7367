import type { StandIns } from '../api/resources.ts';
import { listed } from '../schemas/hints.ts';
import { quoted, titleOfTool } from './titles.ts';

const MOST_NAMED = 3;

/** Says what stand-ins replace in a run. */
export function describeStandIns({ tools, models }: StandIns): string {
  const named = [
    ...(tools.length > MOST_NAMED ? [`${tools.length} tools`] : tools.map(titleOfTool).map(quoted)),
    ...(models.length > 0 ? ['the model'] : []),
  ];
  const standIns = tools.length + models.length === 1 ? 'a stand-in' : 'stand-ins';
  return `This sandbox run has ${standIns} for ${listed(named)}. It changes nothing real.`;
}
