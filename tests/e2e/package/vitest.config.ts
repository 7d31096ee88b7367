import { defineConfig, mergeConfig } from 'vitest/config';
import browserTests from '../vitest.config.ts';

// One test may use the editor, a compiler and two services in turn.
const test = { root: import.meta.dirname, testTimeout: 400_000 };

export default mergeConfig(browserTests, defineConfig({ test }));
