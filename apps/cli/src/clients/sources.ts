import { existsSync } from 'node:fs';
import { databaseUrl } from '../support/location.ts';
import { CannotDo } from '../terminal/exit.ts';
import type { Visit } from './client.ts';
import { servedRuns } from './data-directory.ts';
import { serverDesk } from './http.ts';
import { parkedOrigin, parkedRuns } from './parked.ts';
import type { Directory } from './store.ts';

/** The options that tell `runs` and `answer` where to look. */
export interface Place extends Directory {
  url?: string;
}

/** A store or a server that has runs. */
export interface Source {
  visit: Visit;
  /** The flags that make `interlock answer` look in this source. */
  flags: string[];
  /** No server executes this source's runs, so one that is `running` was cut off. */
  isUnattended?: true;
}

/** Returns every source of runs or, given a run's id, the one source where that run would be. */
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
