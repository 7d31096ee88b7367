import type { SandboxFaults, SandboxView } from '@interlock/shared';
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
