// This file holds what the commands `serve` and `worker` share.
import { resolve } from 'node:path';
import type { BackendOptions } from '@interlock/api';
import type { Config } from '@interlock/runtime';
import { configFrom } from './config.ts';

/** `grace` and `takeOverAfter` are in seconds. */
export interface ProcessOptions {
  config?: string;
  grace: number;
  calls?: number;
  takeOverAfter?: number;
}

/** `file` is the path of the configuration, if there is one. */
export async function backendOptions({ config: given, grace, calls, takeOverAfter }: ProcessOptions): Promise<{
  file?: string;
  options: Pick<BackendOptions, 'config' | 'graceMs' | 'worker'>;
}> {
  const { file, config } = await configFrom(given);
  const worker = { calls, takeOverMs: takeOverAfter && takeOverAfter * 1000 };
  return { file: file && resolve(file), options: { config, graceMs: grace * 1000, worker } };
}

export function showConfig(file?: string, config?: Config): void {
  const live = Object.keys(config?.connections ?? {}).join(', ') || 'none';
  if (file !== undefined) console.log(`Its configuration is ${file}. Live connections: ${live}.`);
}

export function untilStopped(): Promise<unknown> {
  return new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
}
