// Idempotency keys must come out the same in every later version, because backends use them to recognise a repeat. Two
// hashes are made for every call, so for speed their canonical JSON is written out by hand, with the keys in sorted
// order. Names and the ids of scopes never need escaping.
import type { JsonObject, Tool } from '@interlock/shared';
import { hashText } from '#sha256';
import type { ToolPlan } from '../../plan/plan.ts';
import { canonicalJson, hashOf, quoted } from '../../values/hash.ts';
import type { Visit } from '../state/context.ts';
import { TALLY, tallyOf } from '../state/tallies.ts';

/** Hashes the scope, tool and arguments of a call. Secret arguments must have passed through `withSecretsHashed`. */
export function identityOf(scope: string, { name }: ToolPlan, args: JsonObject): string {
  return hashText(`{"args":${canonicalJson(args)},"scope":"${scope}","tool":"${name}"}`);
}

/**
 * Returns the tool's `keyFrom`, unless the call leaves all of those arguments blank. They are then ignored, because
 * every such call in every run would share one key.
 */
export function keyArguments({ keyFrom }: Tool, args: JsonObject): string[] | undefined {
  return keyFrom.some((arg) => (args[arg] ?? '') !== '') ? keyFrom : undefined;
}

/** Makes the idempotency key of a new call, from its `keyFrom` arguments or else from its run and its identity. */
export function keyOf(at: Visit, { name, tool }: ToolPlan, args: JsonObject, identity: string): string {
  if (keyArguments(tool, args)) {
    return hashOf({ tool: name, args: Object.fromEntries(tool.keyFrom.map((arg) => [arg, args[arg]])) });
  }
  // Reads never use up a key, so there is no tally to look up.
  const earlier = tool.effect === 'read' ? 0 : tallyOf(at, TALLY.usedKeys(identity));
  return hashText(`{"call":"${identity}","earlier":${earlier},"run":${quoted(at.snapshot.id)}}`);
}
