import { existsSync } from 'node:fs';
import { CannotDo } from '../exit.ts';
import { databaseUrl } from '../location.ts';
import type { Visit } from './desk.ts';
import { parkedOrigin, parkedRuns } from './parked.ts';
import { servedRuns } from './served.ts';
import { serverDesk } from './server-desk.ts';
import { sharedRuns } from './shared.ts';
import type { Directory } from './store-desk.ts';

/** The options by which `runs` and `answer` are told where to look. */
export interface Place extends Directory {
  url?: string;
}

/** Wherever there are runs or, given its id, where one run would be. */
export async function visitsTo(place: Place, runId?: string): Promise<Visit[]> {
  const { data, url } = place;
  if (url !== undefined) return [(work) => work(serverDesk(url))];
  const database = databaseUrl();
  if (database === undefined && !existsSync(data))
    throw new CannotDo(`There is no data directory ${data}. Give its --data, or a server's --url.`);
  const served = database === undefined ? servedRuns(place) : sharedRuns(database, place.config);
  const parked = parkedRuns(place);
  const visits = runId === undefined ? [served, parked] : [(await parkedOrigin(data, runId)) ? parked : served];
  return visits.filter((visit) => visit !== undefined);
}

const shellWord = (text: string): string => (/^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The command that answers a run, to show to the user. */
export function answerCommandLine({ data, url }: Place, runId: string, ...more: string[]): string {
  const where = url === undefined ? ['--data', data] : ['--url', url];
  return ['interlock', 'answer', runId, ...more, ...where].map(shellWord).join(' ');
}
