import { resolve } from 'node:path';
import type { Location } from '@interlock/api/platform/db/storage';
import { CannotDo } from '../terminal/exit.ts';

/** The one place that reads DATABASE_URL. It is never quoted back, since it holds a password. */
export function databaseUrl(): string | undefined {
  const url = process.env.DATABASE_URL?.trim() || undefined;
  if (url === undefined || /^postgres(ql)?:\/\//.test(url)) return url;
  throw new CannotDo('DATABASE_URL does not begin with postgres://. Correct it, or unset it to keep data in SQLite.');
}

/** For what only PostgreSQL can do. `what` begins the sentence that says so. */
export function requiredDatabaseUrl(what: string): string {
  const url = databaseUrl();
  if (url) return url;
  throw new CannotDo(`${what} needs PostgreSQL. Set DATABASE_URL, as in postgres://user:password@host:5432/database.`);
}

export function locationOf(data: string): Location {
  return { dataDir: resolve(data), databaseUrl: databaseUrl() };
}

export function describeLocation({ dataDir, databaseUrl: url }: Location): string {
  return url !== undefined ? 'the database of DATABASE_URL' : dataDir;
}
