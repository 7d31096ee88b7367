import { isJsonObject, type Json, type JsonObject, type Tool, type ValueSchema } from '@interlock/shared';
import { known, type Plan } from '../plan/plan.ts';
import { keysLookedUp } from '../run/ledger/settles.ts';
import { scopeOf, visitOf } from '../run/state/context.ts';
import type { CallEffect } from '../run/state/protocol.ts';
import { callIdOf } from '../run/state/secrets.ts';
import type { Run } from '../run/state/snapshot.ts';
import { givesNothing } from '../values/nothing.ts';
import { resolveReferences, standalonePart } from '../values/references.ts';
import { fits, standIn } from './stand-in.ts';

/** A schema may refer to itself, so only this many of its parts are filled in. The rest get the least that fits. */
const MOST_PARTS = 200;
const DEEPEST = 6;

/** All that is needed to answer a call in place of its tool, without the graph. */
export interface StandInCall {
  /** It is absent if the tool has no example, and nothing was found that fits its schema. */
  result?: Json;
  /** The arguments, with secrets masked. */
  args: JsonObject;
  /** Set for a look-up, which finds something only if a write with one of these keys has taken effect. */
  looksFor?: string[];
}

/** Makes up a readable value for a schema. It has optional members too, since a graph may save any of them. */
function sampleOf(whole: ValueSchema): Json {
  const source = resolveReferences(whole);
  let parts = 0;
  function sample(part: ValueSchema, name: string, depth: number): Json {
    const schema = standalonePart(part, source);
    if (++parts > MOST_PARTS || depth > DEEPEST) return standIn(schema);
    const { examples, properties, items, minItems = 1, anyOf, oneOf } = part;
    const inner = (child: ValueSchema, childName = name): Json => sample(child, childName, depth + 1);
    const alternatives = [source.targetOf(part), anyOf, oneOf].flat().filter(isJsonObject);
    const candidates: (Json | undefined)[] = [
      ...(Array.isArray(examples) ? examples : []),
      part.default,
      properties && Object.fromEntries(Object.entries(properties).map(([key, member]) => [key, inner(member, key)])),
      items && Array(Math.min(Math.max(minItems, 1), depth === 0 ? MOST_PARTS : 5)).fill(inner(items)),
      ...alternatives.map((alternative) => inner(alternative)),
      ...(depth === 0 ? [{}] : []),
      `Sample ${name.replaceAll('_', ' ')}`,
      1,
      true,
    ];
    return candidates.find((value) => value !== undefined && fits(schema, value)) ?? standIn(schema);
  }
  return sample(source.root, 'result', 0);
}

const resultOf = ({ example, output }: Tool): Json => (example === undefined ? sampleOf(output) : example);

const merged = (one: Json, other: Json): Json =>
  isJsonObject(one) && isJsonObject(other) ? { ...one, ...other } : one;

/** Prepares the answer to a call that the run has just asked for, from the tool's example or its schema. */
export function standInCall(plan: Plan, { snapshot, secrets }: Run, effect: CallEffect): StandInCall {
  const at = visitOf({ plan, snapshot, secrets, events: [], effects: [] }, scopeOf(snapshot, effect.scope));
  const { tool } = known(at.graph.tools, effect.tool);
  const { args, key, lookUp, verify } = effect;
  const own = resultOf(tool);
  if (!lookUp) return { args, result: fits(tool.output, own) ? own : undefined };

  // What a `verify` finds becomes the result of the write, so it has to fit both schemas. A blank one finds nothing.
  const call = snapshot.pending[callIdOf(effect.id)];
  const write = verify && call?.type === 'call' ? known(at.graph.tools, call.tool).tool : tool;
  const written = resultOf(write);
  const findings = [merged(own, written), written, merged(own, { found: true })].filter(
    (value) => fits(tool.output, value) && fits(write.output, value) && (tool.emptyWhen || !givesNothing(value)),
  );
  return { args, result: findings[0] ?? own, looksFor: verify ? [key] : keysLookedUp(at, args) };
}
