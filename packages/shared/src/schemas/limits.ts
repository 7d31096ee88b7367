export const FORMAT_VERSION = 1;

/** A document that exceeds `bytes`, `nodes` or `depth` is refused at once. A run that exceeds `runBytes` fails. */
export const LIMITS = { bytes: 10 * 1024 * 1024, nodes: 5000, depth: 64, runBytes: 64 * 1024 * 1024 } as const;

/** The values of keys that a document leaves out. Fingerprints omit these values, so they can never change. */
export const DEFAULTS = {
  maxSteps: 10_000,
  toolTimeoutMs: 10_000,
  idempotentForMs: 86_400_000,
  specialistSteps: 10,
  specialistReads: 4,
} as const;
