export const FORMAT_VERSION = 1;

/** Past any of these a document is refused before it is looked at further. Past `runBytes`, a run fails. */
export const LIMITS = { bytes: 10 * 1024 * 1024, nodes: 5000, depth: 64, runBytes: 64 * 1024 * 1024 } as const;

/** What a key means when it is left out. Fingerprints leave these values out, so they can never change. */
export const DEFAULTS = {
  maxSteps: 10_000,
  toolTimeoutMs: 10_000,
  idempotentForMs: 86_400_000,
  specialistSteps: 10,
  specialistReads: 4,
} as const;
