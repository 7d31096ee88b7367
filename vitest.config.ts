// `npm test` runs the project `quick`. `npm run test:slow` runs the others.
import { defineConfig } from 'vitest/config';

const SOURCE = '{apps/*,packages/*,tests/soak}/src/**';

/** These files run first on SQLite, and again in `postgres`, where their servers and stores get a real PostgreSQL. */
const ON_BOTH_DATABASES = [
  'apps/api/src/modules/{accounts,approvals,audit,events,mcp,moves,sandbox,schedules}/*.test.ts',
  'apps/api/src/modules/chat/chat*.test.ts',
  'apps/api/src/modules/graphs/routes.test.ts',
  'apps/api/src/modules/publishing/{routes,accounts,latest-revision,shared-quotas}.slow.test.ts',
  'apps/api/src/modules/runs/{events,handles,routes,settlements,traffic}.test.ts',
  'apps/api/src/platform/db/storage.test.ts',
  'apps/api/src/stored-release.test.ts',
  'apps/cli/src/commands/{lost-runs,set-aside}*.test.ts',
  'packages/runtime/src/connections/queue*.test.ts',
  'packages/runtime/src/runs/people.test.ts',
  'packages/runtime/src/executors/set-aside*.test.ts',
  'packages/runtime/src/executors/undo.test.ts',
  'packages/runtime/src/runs/{list,move}.test.ts',
  'packages/runtime/src/{sender,stores/incoming}.test.ts',
  'packages/runtime/src/stores/contract.test.ts',
  'packages/runtime/src/executors/time.test.ts',
  'packages/runtime/src/stores/quotas.test.ts',
];

export default defineConfig({
  test: {
    // Tests wait for conditions, solvers and real processes, which are slow on a busy machine. None measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
    // The processes that tests start must not reach the developer's own database.
    env: { DATABASE_URL: '' },
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: [`${SOURCE}/*.test.ts`, 'tests/*.test.ts'],
          exclude: ['**/*.{slow,postgres}.test.ts', '**/node_modules/**'],
          // Loading the modules again for each file would take longer than the tests. So no `vi.mock` here.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'slow', include: [`${SOURCE}/*.slow.test.ts`] } },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: [`${SOURCE}/*.postgres.test.ts`, ...ON_BOTH_DATABASES],
          globalSetup: 'apps/api/src/testing/postgres-setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/e2e/*.test.ts'],
          testTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
          // Each file has a browser and a server of its own, and waits until the other projects are done.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
