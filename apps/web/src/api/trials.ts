import type { GraphDocument, Scenario, Trial } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export function tryScenario(document: GraphDocument, scenario: Scenario, signal: AbortSignal): Promise<Trial> {
  return request('POST', apiUrl`/trials`, { document, scenario }, {}, signal);
}
