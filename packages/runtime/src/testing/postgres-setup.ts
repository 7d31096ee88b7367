import { findPostgres, NO_POSTGRES, startPostgres } from './postgres-server.ts';

/** Vitest's global setup: one real PostgreSQL for a package's tests. Without one they are skipped, except in CI. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  // A server that a test starts must not find the developer's own database.
  delete process.env.DATABASE_URL;
  if (!findPostgres() && !process.env.CI) return void console.warn(`${NO_POSTGRES} Its tests are skipped.`);
  const server = await startPostgres();
  process.env.TEST_POSTGRES_URL = server.url;
  return server.remove;
}
