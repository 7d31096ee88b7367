// These must come out the same in every later version: backends use a key to recognise a repeat. Two are made for
// every call, so their canonical JSON is written out, with its keys in order. Names, and so the ids of scopes, need no escapes.
import type { JsonObject, Tool } from '@interlock/shared';
import { hashText } from '#sha256';
import type { ToolPlan } from '../../plan/plan.ts';
import { canonicalJson, hashOf, quoted } from '../../values/hash.ts';
import type { Visit } from '../state/context.ts';
import { TALLY, tallyOf } from '../state/tallies.ts';

/** What makes two calls the same call. `args` have their secrets sealed. */
export function identityOf(scope: string, { name }: ToolPlan, args: JsonObject): string {
  return hashText(`{"args":${canonicalJson(args)},"scope":"${scope}","tool":"${name}"}`);
}

/** The tool's `keyFrom`, unless the call leaves all of those blank. Every such call, in every run, would have one key. */
export function keyArguments({ keyFrom }: Tool, args: JsonObject): string[] | undefined {
  return keyFrom.some((arg) => (args[arg] ?? '') !== '') ? keyFrom : undefined;
}

export function keyOf(at: Visit, { name, tool }: ToolPlan, args: JsonObject, identity: string): string {
  if (keyArguments(tool, args)) {
    return hashOf({ tool: name, args: Object.fromEntries(tool.keyFrom.map((arg) => [arg, args[arg]])) });
  }
  // Reads are never tallied.
  const earlier = tool.effect === 'read' ? 0 : tallyOf(at, TALLY.usedKeys(identity));
  return hashText(`{"call":"${identity}","earlier":${earlier},"run":${quoted(at.snapshot.id)}}`);
}
