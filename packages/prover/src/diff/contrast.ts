import { canonicalJson, describeValue, type Plan } from '@interlock/engine';
import {
  type EventOf,
  type Json,
  numberFormatOf,
  quoted,
  type RunEvent,
  spaced,
  titleOfField,
  titleOfTool,
} from '@interlock/shared';
import { isBlocked, type Trial } from '../cover/trial.ts';
import { briefPeriod, clipped, endingOf, titleAt, type ValueFormatter } from '../cover/words.ts';

/** The run of one script on one of the two graphs. */
export interface Side extends Trial {
  plan: Plan;
}

/** The runs on the old graph and on the new one. */
export type Sides = readonly [Side, Side];

/** One way in which two runs differ. Differences of the same `kind` vary only in their values. */
export interface Difference {
  kind: string;
  words: string;
}

export const eventsOf = <Type extends RunEvent['type']>({ events }: Trial, type: Type): EventOf<Type>[] =>
  events.filter((event): event is EventOf<Type> => event.type === type);

const times = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`;
const plainly = (words: string): Difference => ({ kind: words, words });

/** Subtracts `others` from `items` as multisets, comparing by key. */
function surplus<Item>(items: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), count - 1);
    return count <= 0;
  });
}

/** Questions are compared by what is asked, and of whom, so that renaming a node changes nothing. */
function approvals(before: Side, after: Side): Difference[] {
  const [was, is] = [eventsOf(before, 'interrupt.opened'), eventsOf(after, 'interrupt.opened')];
  const keyOf = ({ interrupt: { question, shows, role, tool, quorum } }: (typeof was)[number]): string =>
    canonicalJson({ question, shows, role, tool, quorum });
  const [[dropped], [added]] = [surplus(was, is, keyOf), surplus(is, was, keyOf)];
  const node = (dropped ?? added)?.node;
  if (node === undefined) return [];
  const title = `“${titleAt((dropped ? before : after).plan, node)}”`;
  const [then, now] = [was, is].map((opened) => opened.filter((event) => event.node === node).length);
  if (dropped && added) {
    if (added.node !== node) return [plainly(`waited for ${title}, now for “${titleAt(after.plan, added.node)}”`)];
    const [needed, needs] = [dropped, added].map(({ interrupt }) => interrupt.quorum ?? 1);
    if (needed !== needs)
      return [plainly(`${title} needed ${needed} ${needed === 1 ? 'approver' : 'approvers'}, now ${needs}`)];
    if (then === now) return [plainly(`${title} now asks or shows something else, or asks someone else`)];
  }
  if (!now) return [plainly(`waited for ${title}, now does not`)];
  return [plainly(then ? `waited for ${title} ${times(then)}, now ${times(now)}` : `now waits for ${title}`)];
}

/** Compares the events that two runs wait for, by their names and keys. */
function awaitedEvents(before: Side, after: Side): Difference[] {
  const [was, is] = [eventsOf(before, 'receive.opened'), eventsOf(after, 'receive.opened')];
  const wordsFor = ({ event, key }: (typeof was)[number]): string =>
    `the event ${quoted(spaced(event))} with the key ${quoted(clipped(key))}`;
  const [[dropped], [added]] = [surplus(was, is, wordsFor), surplus(is, was, wordsFor)];
  const kind = `event ${dropped?.event} ${added?.event}`;
  if (dropped)
    return [{ kind, words: `waited for ${wordsFor(dropped)}, now ${added ? `for ${wordsFor(added)}` : 'does not'}` }];
  return added ? [{ kind, words: `now waits for ${wordsFor(added)}` }] : [];
}

function elapsed({ result: was }: Side, { result: is }: Side): Difference[] {
  if (was.elapsedMs === is.elapsedMs) return [];
  const [then, now] = [was, is].map(({ elapsedMs }) => (elapsedMs > 0 ? briefPeriod(elapsedMs) : 'no time'));
  return [{ kind: is.elapsedMs < was.elapsedMs ? 'faster' : 'slower', words: `took ${then}, now ${now}` }];
}

/** Compares the writes of two runs, or with `reads` their reads. Reads are reported only if nothing else differs. */
function calls(before: Side, after: Side, format: ValueFormatter, reads: boolean): Difference[] {
  const made = (side: Side): EventOf<'call.started'>[] =>
    eventsOf(side, 'call.started').filter(({ effect }) => (effect === 'read') === reads);
  const [was, is] = [made(before), made(after)];
  const gravestFirst = [...was, ...is].toSorted((a, b) => a.effect.localeCompare(b.effect));
  const differences = [...new Set(gravestFirst.map(({ tool }) => tool))].flatMap((tool): Difference[] => {
    const [then = [], now = []] = [was, is].map((all) =>
      all.flatMap((call) => (call.tool === tool ? [call.args] : [])),
    );
    const title = quoted(titleOfTool(tool));
    if (then.length === 0) return [plainly(`now calls ${title}`)];
    if (now.length === 0) return [plainly(`called ${title}, now does not`)];
    if (then.length !== now.length) return [plainly(`called ${title} ${times(then.length)}, now ${times(now.length)}`)];
    const [[old], [present]] = [surplus(then, now, canonicalJson), surplus(now, then, canonicalJson)];
    if (!old || !present) return [];
    const name =
      Object.keys({ ...old, ...present }).find((key) => canonicalJson(old[key]) !== canonicalJson(present[key])) ?? '';
    const words = `called ${title} with ${titleOfField(name)} ${format(name, old[name])}, now with ${format(name, present[name])}`;
    return [{ kind: `${tool}(${name})`, words }];
  });
  return differences.slice(0, 1);
}

function outcome(before: Side, after: Side): Difference[] {
  const [was, is] = [before.result, after.result];
  const [then, now] = [before, after].map(({ plan, result }) =>
    result.end === undefined || result.cause || isBlocked(result)
      ? endingOf(plan, result)
      : `“${endingOf(plan, result)}”`,
  );
  const [old, present] = [was, is].map(({ status, cause }) => (cause ? `${status} (${cause})` : status));
  if (old !== present || was.brokenRules.toSorted().join() !== is.brokenRules.toSorted().join())
    return [plainly(then === now ? `ended as ${old}, now as ${present}` : `ended as ${then}, now as ${now}`)];
  const shown = (value: Json | undefined): string =>
    clipped(describeValue(value, numberFormatOf(after.plan.graph)), 90);
  const texts = [
    { verb: 'replied', old: was.reply, present: is.reply },
    { verb: 'returned', old: was.output, present: is.output },
    { verb: 'said', old: surplus(was.said, is.said, String)[0], present: surplus(is.said, was.said, String)[0] },
  ];
  const text = texts.find(({ old, present }) => canonicalJson(old) !== canonicalJson(present));
  if (!text) return [];
  if (then !== now) return [plainly(`ended as ${then}, now as ${now}`)];
  return [{ kind: `${text.verb} ${then}`, words: `${text.verb} ${shown(text.old)}, now ${shown(text.present)}` }];
}

/** Compares the final states. A field that only one graph has is an edit, and is not a difference between the runs. */
function finalState({ result: was }: Side, { result: is }: Side, format: ValueFormatter): Difference[] {
  const name = Object.keys(is.state).find(
    (field) => Object.hasOwn(was.state, field) && canonicalJson(was.state[field]) !== canonicalJson(is.state[field]),
  );
  if (name === undefined) return [];
  const words = `ended with ${titleOfField(name)} ${format(name, was.state[name])}, now with ${format(name, is.state[name])}`;
  return [{ kind: `state ${name}`, words }];
}

/** Returns the first exit that only one of the runs takes, or that leads elsewhere in the other run. */
export function divergingExit(before: Side, after: Side): EventOf<'node.left'> | undefined {
  const [was, is] = [eventsOf(before, 'node.left'), eventsOf(after, 'node.left')];
  const stepOf = ({ node, port, to }: EventOf<'node.left'>): string => `${node}.${port}>${to}`;
  return surplus(is, was, stepOf)[0] ?? surplus(was, is, stepOf)[0];
}

/** Describes an input that only one graph accepts. A script that is refused for any other reason is no difference. */
function refusal(before: Side, after: Side): Difference | undefined {
  const [refused, accepted] = after.events.length === 0 ? [after, before] : [before, after];
  if (refused.events.length > 0 || accepted.events.length === 0) return undefined;
  return plainly(refused === after ? 'was a valid input, now is not' : 'was not a valid input, now is');
}

/** Says how two runs differ in outcome, calls, approvals, events or time. Returns undefined if they do not. */
export function contrast(before: Side, after: Side, format: ValueFormatter): Difference | undefined {
  if (before.error !== undefined || after.error !== undefined) return refusal(before, after);
  // A blocked run obviously makes fewer calls, so that is not reported.
  const writes = isBlocked(before.result) !== isBlocked(after.result) ? [] : calls(before, after, format, false);
  const grave = [...approvals(before, after), ...writes, ...outcome(before, after)];
  const differences =
    grave.length > 0
      ? grave
      : [
          ...calls(before, after, format, true),
          ...awaitedEvents(before, after),
          ...elapsed(before, after),
          ...finalState(before, after, format),
        ].slice(0, 1);
  if (differences.length === 0) return undefined;
  return {
    kind: differences.map(({ kind }) => kind).join('; '),
    words: differences.map(({ words }) => words).join('; '),
  };
}
