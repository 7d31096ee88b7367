import { resolve } from 'node:path';
import type { Location } from '@interlock/api/platform/db/storage';
import { CommandError } from '../terminal/exit.ts';

/** Reads DATABASE_URL. No message may quote it, because it holds a password. */
export function databaseUrl(): string | undefined {
  const url = process.env.DATABASE_URL?.trim() || undefined;
  if (url === undefined || /^postgres(ql)?:\/\//.test(url)) return url;
  throw new CommandError(
    'DATABASE_URL does not begin with postgres://. Correct it, or unset it to keep data in SQLite.',
  );
}

/** Returns DATABASE_URL for a feature that needs PostgreSQL. `what` names that feature in the error message. */
export function requiredDatabaseUrl(what: string): string {
  const url = databaseUrl();
  if (url) return url;
  throw new CommandError(
    `${what} needs PostgreSQL. Set DATABASE_URL, as in postgres://user:password@host:5432/database.`,
  );
}

export function locationOf(data: string): Location {
  return { dataDir: resolve(data), databaseUrl: databaseUrl() };
}

export function describeLocation({ dataDir, databaseUrl: url }: Location): string {
  return url !== undefined ? 'the database of DATABASE_URL' : dataDir;
}
