// Words how the settings of a node, a field or a tool have changed.
import { describeCondition, describeValue } from '@interlock/engine';
import {
  type GraphDocument,
  isJsonObject,
  type Json,
  listed,
  numberFormatOf,
  quoted,
  readDurationSource,
  spaced,
  titleOfField,
  titleOfTool,
} from '@interlock/shared';
import { briefPeriod, clipped } from '../cover/words.ts';

/** A setting's value, and the graph in which its names have their meaning. */
interface Setting {
  value?: Json;
  graph: GraphDocument;
}

const MOST_DETAILS = 3;
const LONGEST_VALUE = 120;

/** What a setting is called, where its key does not say. */
const NAMES = new Map(
  Object.entries({
    additionalProperties: 'allowing other parts',
    afterEffects: 'keeping its outcome after an irreversible call',
    approvalWaivedWhen: 'the condition for skipping approval',
    as: 'the field for the item',
    authorizes: 'the tools that it approves',
    backoffMs: 'the pause',
    by: 'what it is counted by',
    cases: 'the cases',
    concurrencySafe: 'running beside other calls',
    edits: 'the fields that can be edited',
    emptyWhen: 'the condition for finding nothing',
    enum: 'the choices',
    for: 'the time to wait',
    fromUser: 'coming from the user',
    graph: 'the subgraph',
    idempotent: 'being safe to repeat',
    idempotentForMs: 'the time that a repeat stays safe',
    input: 'the arguments',
    keyFrom: 'the arguments that make two calls the same',
    max: 'the number of rounds',
    maxConcurrent: 'the number at once',
    maxItems: 'the most items',
    ms: 'the time',
    notBy: 'the steps whose approvers may not answer',
    output: 'the result',
    quorum: 'the number of people who must approve',
    reads: 'the fields that it reads',
    remindEveryMs: 'the time between reminders',
    required: 'the required parts',
    requires: 'the tools that must come first',
    resetBy: 'the step that resets the count',
    same: 'what must agree',
    sendWithinMs: 'the time within which it must be sent',
    settles: 'the tools that it settles',
    shows: 'the fields that it shows',
    timeoutMs: 'the time limit',
    until: 'the time to wait until',
    verify: 'the look-up',
    when: 'the condition',
    where: 'the condition on the earlier call',
    windowMs: 'the window',
    withinMs: 'the greatest age',
    writeOnly: 'being secret',
    writes: 'the fields that it sets',
  }),
);

/** What a member is called, in a map whose keys the designer chose. */
const MEMBERS = new Map(
  Object.entries({
    args: 'the argument',
    assign: 'the value of',
    bind: 'the argument',
    properties: '',
    save: 'what is saved as',
  }),
);

const CONDITIONS = new Set(['when', 'where', 'approvalWaivedWhen', 'emptyWhen']);
const TOOLS = new Set(['tool', 'tools', 'authorizes', 'requires', 'settles']);

function inWords(key: string, { value, graph }: Setting): string {
  if (value === undefined || value === '') return 'not set';
  if (typeof value === 'number' && /^ms$|Ms$/.test(key)) return briefPeriod(value);
  const lastsMs = key === 'for' && typeof value === 'string' ? readDurationSource(value) : undefined;
  if (lastsMs !== undefined) return briefPeriod(lastsMs);
  if (typeof value === 'string' && CONDITIONS.has(key)) return `(${describeCondition(value, graph, { brief: true })})`;
  if (typeof value === 'string' && TOOLS.has(key)) return quoted(titleOfTool(value));
  return clipped(describeValue(value, numberFormatOf(graph)), LONGEST_VALUE);
}

/** Lists the items of a list by the names that they keep through an edit. */
function itemsOf(key: string, list: Json[]): Map<string, Json> {
  const nameOf = (item: Json): Json => (isJsonObject(item) ? (item.port ?? item.tool ?? item.graph ?? item) : item);
  const titleOf = (name: Json): string =>
    typeof name === 'string' ? quoted(TOOLS.has(key) ? titleOfTool(name) : spaced(name)) : describeValue(name, String);
  return new Map(list.map((item) => [titleOf(nameOf(item)), item]));
}

function listDetails(key: string, place: string, before: Setting, after: Setting): string[] {
  const [was, is] = [itemsOf(key, (before.value ?? []) as Json[]), itemsOf(key, (after.value ?? []) as Json[])];
  const only = (items: typeof was, others: typeof was): string[] =>
    [...items.keys()].filter((name) => !others.has(name));
  const [added, removed] = [only(is, was), only(was, is)];
  const kept = [...is.keys()].filter((name) => was.has(name));
  const isReordered = kept.join() !== [...was.keys()].filter((name) => is.has(name)).join();
  const whenOf = (name: string): string => {
    const item = is.get(name);
    return isJsonObject(item) && item.when ? `${name} for ${inWords('when', { ...after, value: item.when })}` : name;
  };
  // An entry of a specialist's tools is a name until it gets settings.
  const settingsOf = (item?: Json): Json =>
    isJsonObject(item) ? { ...item, tool: null, graph: null } : { tool: null, graph: null };
  return [
    ...(added.length > 0 ? [`added ${listed(added.map(whenOf))} to ${place}`] : []),
    ...(removed.length > 0 ? [`removed ${listed(removed)} from ${place}`] : []),
    ...(isReordered ? [`changed the order of ${place}`] : []),
    ...kept.flatMap((name) =>
      details('', name, { ...before, value: settingsOf(was.get(name)) }, { ...after, value: settingsOf(is.get(name)) }),
    ),
  ];
}

/** Describes each innermost value that differs. `place` says in words which setting `key` is. */
function details(key: string, place: string, before: Setting, after: Setting): string[] {
  const values = [before.value, after.value].filter((value) => value !== undefined);
  if (JSON.stringify(before.value) === JSON.stringify(after.value)) return [];
  if (values.every(Array.isArray)) return listDetails(key, place, before, after);
  if (!values.every(isJsonObject)) return [`${place} was ${inWords(key, before)}, and is now ${inWords(key, after)}`];
  if (key === 'undo' && values.length === 1) return [`${after.value ? 'added' : 'removed'} ${place}`];
  const isMap = MEMBERS.has(key);
  const memberOf = (setting: Setting, name: string): Setting => ({
    ...setting,
    value: isJsonObject(setting.value) && Object.hasOwn(setting.value, name) ? setting.value[name] : undefined,
  });
  return [...new Set(values.flatMap(Object.keys))].flatMap((name) => {
    const [was, is] = [memberOf(before, name), memberOf(after, name)];
    const title = isMap
      ? `${MEMBERS.get(key)} ${quoted(titleOfField(name))}`.trim()
      : (NAMES.get(name) ?? `the ${spaced(name)}`);
    const inner = !isMap && MEMBERS.has(name) ? place : place ? `${title} of ${place}` : title;
    return isMap ? details('', inner, was, is) : details(name, inner, was, is);
  });
}

/** Says how settings have changed, as in `the time limit was 5 s, and is now 10 s`. `place` names them, if need be. */
export function describeSettings(before: Setting, after: Setting, place = ''): string {
  const all = details('', place, before, after);
  return [...all.slice(0, MOST_DETAILS), ...(all.length > MOST_DETAILS ? ['and more'] : [])].join('; ');
}
