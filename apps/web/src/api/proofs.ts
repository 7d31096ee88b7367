import type { CheckReport, CoverReport, DiffReport, GraphDocument, Scenario, Trial } from '@interlock/shared';
import { apiUrl } from './client.ts';
import { slowRequest } from './events.ts';

/** Aborting the request also stops the solver on the server. */
export function checkDocument(document: GraphDocument, signal: AbortSignal): Promise<CheckReport> {
  return slowRequest('POST', apiUrl`/check`, { document }, {}, signal);
}

export function coverDocument(document: GraphDocument, signal: AbortSignal): Promise<CoverReport> {
  return slowRequest('POST', apiUrl`/cover`, { document }, {}, signal);
}

export function diffDocuments(old: GraphDocument, present: GraphDocument, signal: AbortSignal): Promise<DiffReport> {
  return slowRequest('POST', apiUrl`/diff`, { old, new: present }, {}, signal);
}

export function tryScenario(document: GraphDocument, scenario: Scenario, signal: AbortSignal): Promise<Trial> {
  return slowRequest('POST', apiUrl`/trials`, { document, scenario }, {}, signal);
}
