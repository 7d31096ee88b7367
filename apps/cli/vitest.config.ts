import { defineConfig } from 'vitest/config';
import { findPostgres } from '../../packages/runtime/src/testing/postgres-server.ts';

/** The tests of what a server stores. In the project `postgres`, each `testServer` gets a database. */
const ON_BOTH = ['src/commands/{lost-runs,set-aside}.test.ts'];
const ONLY_ON_POSTGRES = 'src/**/*.postgres.test.ts';

const postgres = {
  name: 'postgres',
  testTimeout: 180_000,
  include: [...ON_BOTH, ONLY_ON_POSTGRES],
  globalSetup: '../api/src/testing/postgres-setup.ts',
};

export default defineConfig({
  test: {
    // Tests wait for conditions, and start real processes. On a loaded machine both can take long.
    testTimeout: 60_000,
    // Those processes must not reach the developer's own database.
    env: { DATABASE_URL: '' },
    projects: [
      { extends: true, test: { name: 'sqlite', include: ['src/**/*.test.ts'], exclude: [ONLY_ON_POSTGRES] } },
      // Left out where PostgreSQL is not installed, but never in CI.
      ...(findPostgres() || process.env.CI ? [{ extends: true as const, test: postgres }] : []),
    ],
  },
});
