import type { ELK } from 'elkjs/lib/elk-api.js';
import type { Positions, Sketch } from '../drawing/scene.ts';
import { arrange } from './arrange.ts';

let elk: Promise<ELK> | undefined;

async function startWorker(): Promise<ELK> {
  const [{ default: Elk }, { default: workerUrl }] = await Promise.all([
    import('elkjs/lib/elk-api.js'),
    import('elkjs/lib/elk-worker.min.js?url'),
  ]);
  return new Elk({ workerUrl, algorithms: ['layered'] });
}

/** Lays a graph out in a worker, which is loaded the first time that one is needed. */
export async function autoLayout(sketch: Sketch): Promise<Positions> {
  elk ??= startWorker();
  return arrange(sketch, await elk);
}

/** All that a layout depends on. */
export function layoutKey({ cards, links }: Sketch): string {
  return JSON.stringify([[...cards.values()].map(({ id, width }) => [id, width]), links]);
}
