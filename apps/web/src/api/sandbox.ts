import type { EventReceipt, IncomingEvent, Reply, SandboxFaults, SandboxRead, SandboxView } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export function getSandbox(): Promise<SandboxView> {
  return request('GET', apiUrl`/sandbox`);
}

export function resetSandbox(): Promise<SandboxView> {
  return request('POST', apiUrl`/sandbox/reset`, {});
}

/** Replaces the sandbox's whole set of faults. */
export function setFaults(faults: SandboxFaults): Promise<SandboxView> {
  return request('PUT', apiUrl`/sandbox/faults`, faults);
}

export function sendSandboxEvent(event: Omit<IncomingEvent, 'mode'>): Promise<EventReceipt> {
  return request('POST', apiUrl`/sandbox/events`, event);
}

const READ_TIMEOUT_MS = 5000;

export function readSandbox(reads: SandboxRead[]): Promise<{ replies: Reply[] }> {
  return request('POST', apiUrl`/sandbox/reads`, { reads }, {}, AbortSignal.timeout(READ_TIMEOUT_MS));
}
