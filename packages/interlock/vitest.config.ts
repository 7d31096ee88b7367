import { defineConfig } from 'vitest/config';

// Tests wait for conditions, and start real processes. On a loaded machine both can take long.
export default defineConfig({ test: { testTimeout: 60_000, env: { DATABASE_URL: '' } } });
