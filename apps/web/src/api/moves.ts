import type { Page, RunMove } from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';

export function previewMoves(graphId: string, version: number, cursor?: string): Promise<Page<RunMove>> {
  return request('GET', withQuery(apiUrl`/graphs/${graphId}/versions/${version}/moves`, { cursor }));
}

export function moveRuns(graphId: string, version: number, runs: string[], reason: string): Promise<Page<RunMove>> {
  return request('POST', apiUrl`/graphs/${graphId}/versions/${version}/moves`, { runs, reason });
}
