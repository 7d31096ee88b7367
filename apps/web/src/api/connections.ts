import type { ConfigView, OfferedTool, Page, Probe } from '@interlock/shared';
import { apiUrl, request } from './client.ts';
import { slowRequest } from './events.ts';

export function getConfig(): Promise<ConfigView> {
  return request('GET', apiUrl`/config`);
}

export function probe(what: 'connections' | 'models', name: string): Promise<Probe> {
  return slowRequest('POST', apiUrl`/${what}/${name}/probe`, {});
}

export function listOfferedTools(connection: string): Promise<Page<OfferedTool>> {
  return slowRequest('GET', apiUrl`/connections/${connection}/tools`);
}
