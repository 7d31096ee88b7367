import { createHash } from 'node:crypto';
import { canonicalJson, fingerprint, type Plan } from '@interlock/engine';

/**
 * What a sign-off vouches for: the fingerprint, and what each rule says of itself. A fingerprint leaves descriptions
 * out, but they are what a reviewer reads and a report prints. It is stored, so it must never change for a given graph.
 */
export function reviewHashOf(plan: Plan): string {
  const sentences = [...plan.graphs.values()].flatMap(({ path, graph }) =>
    graph.rules.map(({ id, description = '' }) => [[...path, id].join('/'), description.trim()]),
  );
  return createHash('sha256')
    .update(canonicalJson([fingerprint(plan), Object.fromEntries(sentences)]))
    .digest('hex');
}
