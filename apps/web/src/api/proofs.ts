import type { CheckReport, CoverReport, DiffReport, GraphDocument, Scenario, Trial } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

/** Aborting the request also stops the solver on the server. */
export function checkDocument(document: GraphDocument, signal: AbortSignal): Promise<CheckReport> {
  return request('POST', apiUrl`/check`, { document }, {}, signal);
}

export function coverDocument(document: GraphDocument, signal: AbortSignal): Promise<CoverReport> {
  return request('POST', apiUrl`/cover`, { document }, {}, signal);
}

export function diffDocuments(old: GraphDocument, present: GraphDocument, signal: AbortSignal): Promise<DiffReport> {
  return request('POST', apiUrl`/diff`, { old, new: present }, {}, signal);
}

export function tryScenario(document: GraphDocument, scenario: Scenario, signal: AbortSignal): Promise<Trial> {
  return request('POST', apiUrl`/trials`, { document, scenario }, {}, signal);
}
