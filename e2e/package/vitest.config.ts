import { defineConfig, mergeConfig } from 'vitest/config';
import browserTests from '../vitest.config.ts';

export default mergeConfig(browserTests, defineConfig({ test: { root: import.meta.dirname } }));
