import { defineConfig } from 'vitest/config';

// A solver is slow on a loaded machine, and no test here is about its speed.
export default defineConfig({ test: { testTimeout: 300_000, hookTimeout: 120_000 } });
