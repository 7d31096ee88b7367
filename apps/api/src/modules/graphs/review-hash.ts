import { createHash } from 'node:crypto';
import { canonicalJson, fingerprint, type Plan } from '@interlock/engine';

/**
 * Hashes what a sign-off vouches for: the graph's fingerprint and the descriptions of its rules. The fingerprint leaves
 * descriptions out, but reviewers read them. The hash is stored, so it must never change for a given graph.
 */
export function reviewHashOf(plan: Plan): string {
  const sentences = [...plan.graphs.values()].flatMap(({ path, graph }) =>
    graph.rules.map(({ id, description = '' }) => [[...path, id].join('/'), description.trim()]),
  );
  return createHash('sha256')
    .update(canonicalJson([fingerprint(plan), Object.fromEntries(sentences)]))
    .digest('hex');
}
