import { RuntimeError } from '../../errors.ts';

type Dialect = 'sqlite' | 'postgres';

/** A set of tables and the migrations that create them. Set `Dialects` for tables that exist in only one dialect. */
export interface Schema<Dialects extends Dialect = Dialect> {
  /** The tables are in the SQLite file NAME.db, or in the PostgreSQL schema interlock_NAME. */
  name: string;
  /**
   * The version that a database records after the first migration: by default 1. Each later migration adds one. The
   * first release recorded a different number in each dialect, and its databases must still be recognised.
   */
  firstVersion?: Record<Dialects, number>;
  /** SQL scripts, oldest first. Never edit a released one: add another. */
  migrations: readonly Record<Dialects, string>[];
}

const RECORD_VERSION: Record<Dialect, (version: number) => string> = {
  sqlite: (version) => `pragma user_version = ${version}`,
  // Every number up to the version gets a row, because the first release reads the version as the count of rows.
  postgres: (version) => `insert into migrations select generate_series(1, ${version}) on conflict do nothing`,
};

/**
 * Returns the SQL that upgrades a database from `version` (0 if it is new) and records its new version, or undefined if
 * it is up to date. Read `version` and run the script in one transaction, under a lock. `location` is for error
 * messages.
 */
export function upgradeScript<Used extends Dialect>(
  { migrations, firstVersion }: Schema<Used>,
  dialect: Used,
  version: number,
  location: string,
): string | undefined {
  const first = firstVersion?.[dialect] ?? 1;
  const latest = first + migrations.length - 1;
  const useAnother = `use another ${dialect === 'sqlite' ? 'data directory' : 'database'}`;
  if (version > latest) {
    throw new RuntimeError(
      'store-too-new',
      `${location} was written by a newer version of Interlock (schema ${version}; this one knows up to ${latest}). Upgrade Interlock, or ${useAnother}.`,
    );
  }
  if (version > 0 && version < first) {
    throw new Error(`it is older than the first release of Interlock (schema ${version}), so ${useAnother}.`);
  }
  if (version === latest) return undefined;
  const pending = migrations.slice(version === 0 ? 0 : version - first + 1);
  return [...pending.map((migration) => migration[dialect]), RECORD_VERSION[dialect](latest)].join('\n;');
}
