import { existsSync } from 'node:fs';
import { databaseUrl } from '../support/location.ts';
import { CommandError } from '../terminal/exit.ts';
import type { WithClient } from './client.ts';
import { servedRuns } from './data-directory.ts';
import { httpClient } from './http.ts';
import { parkedOrigin, parkedRuns } from './parked.ts';
import type { Directory } from './store.ts';

/** The options that tell `runs` and `answer` where to look. */
export interface SourceOptions extends Directory {
  url?: string;
}

/** A store or a server that has runs. */
export interface Source {
  withClient: WithClient;
  /** The flags that make `interlock answer` look in this source. */
  flags: string[];
  /** No server executes this source's runs, so one that is `running` was cut off. */
  isUnattended?: true;
}

/** Returns every source of runs or, given a run's id, the one source where that run would be. */
export async function sourcesIn(options: SourceOptions, runId?: string): Promise<Source[]> {
  const { data, url } = options;
  if (url !== undefined) return [{ withClient: (work) => work(httpClient(url)), flags: ['--url', url] }];
  const database = databaseUrl();
  if (database === undefined && !existsSync(data))
    throw new CommandError(`There is no data directory ${data}. Give its --data, or a server's --url.`);
  const inDirectory = (withClient?: WithClient): Source[] =>
    withClient ? [{ withClient, flags: ['--data', data] }] : [];
  const served =
    database === undefined
      ? inDirectory(servedRuns(options))
      : [{ withClient: (await import('./postgres.ts')).postgresRuns(database, options.config), flags: [] }];
  const parked = inDirectory(parkedRuns(options)).map((source): Source => ({ ...source, isUnattended: true }));
  if (runId === undefined) return [...served, ...parked];
  return (await parkedOrigin(data, runId)) ? parked : served;
}
