import { pathToFileURL } from 'node:url';
import { fromRoot } from './paths.ts';

/** The built package, with the types of its source. */
export const interlock: typeof import('../../packages/interlock/src/index.ts') = await import(
  pathToFileURL(fromRoot('dist/index.js')).href
);
