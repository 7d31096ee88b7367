import Elk, { type ELK } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { Positions, Sketch } from '../drawing/scene.ts';
import { arrange } from './arrange.ts';

let elk: Promise<ELK> | undefined;

async function startWorker(): Promise<ELK> {
  const worker = new Worker(workerUrl);
  const engine = new Elk({ workerFactory: () => worker, algorithms: ['layered'] });
  // ELK would wait for ever on a worker that did not load.
  await new Promise((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The layout engine could not be loaded from the server.')));
    engine.knownLayoutAlgorithms().then(resolve, reject);
  });
  return engine;
}

/** Lays a graph out in a worker, which is loaded the first time that one is needed. */
export async function autoLayout(sketch: Sketch): Promise<Positions> {
  elk ??= startWorker().catch((error: Error) => {
    elk = undefined;
    throw error;
  });
  return arrange(sketch, await elk);
}

/** All that a layout depends on. */
export function layoutKey({ cards, links }: Sketch): string {
  return JSON.stringify([[...cards.values()].map(({ id, width }) => [id, width]), links]);
}
