import { existsSync } from 'node:fs';
import { databaseUrl } from '../support/location.ts';
import { CannotDo } from '../terminal/exit.ts';
import type { Visit } from './client.ts';
import { servedRuns } from './data-directory.ts';
import { serverDesk } from './http.ts';
import { parkedOrigin, parkedRuns } from './parked.ts';
import type { Directory } from './store.ts';

/** The options by which `runs` and `answer` are told where to look. */
export interface Place extends Directory {
  url?: string;
}

/** One place that has runs. */
export interface Source {
  visit: Visit;
  /** What tells `interlock answer` to look there. */
  flags: string[];
  /** No server moves its runs, so one that is `running` there was cut off. */
  isUnattended?: true;
}

/** Wherever there are runs or, given its id, where one run would be. */
export async function sourcesIn(place: Place, runId?: string): Promise<Source[]> {
  const { data, url } = place;
  if (url !== undefined) return [{ visit: (work) => work(serverDesk(url)), flags: ['--url', url] }];
  const database = databaseUrl();
  if (database === undefined && !existsSync(data))
    throw new CannotDo(`There is no data directory ${data}. Give its --data, or a server's --url.`);
  const inDirectory = (visit?: Visit): Source[] => (visit ? [{ visit, flags: ['--data', data] }] : []);
  const served =
    database === undefined
      ? inDirectory(servedRuns(place))
      : [{ visit: (await import('./postgres.ts')).sharedRuns(database, place.config), flags: [] }];
  const parked = inDirectory(parkedRuns(place)).map((source): Source => ({ ...source, isUnattended: true }));
  if (runId === undefined) return [...served, ...parked];
  return (await parkedOrigin(data, runId)) ? parked : served;
}
