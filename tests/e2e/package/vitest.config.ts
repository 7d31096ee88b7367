// For scripts/try-package.sh, which installs the package that these tests use.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    // The services that tests start must not reach the developer's own database.
    env: { DATABASE_URL: '' },
    fileParallelism: false,
    // One test may use the editor, a compiler and two services in turn.
    testTimeout: 400_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
