import type { EventOf, Expectation, JsonObject, Reply, RunEvent, Scenario } from '@interlock/shared';
import { known, type Plan } from '../plan/plan.ts';
import { scopeOf } from '../run/state/context.ts';
import { unmetExpectations } from './expect.ts';
import { usedIn } from './quotas.ts';
import {
  answerReplies,
  attemptReplies,
  classifierReplies,
  eventReplies,
  NEVER_MS,
  type Recording,
  specialistReplies,
} from './recorded.ts';
import type { ReplyRequest } from './script.ts';
import { type Circumstances, play, simulate } from './simulate.ts';
import { unmasked } from './stand-in.ts';
import { cancelledAfter, leftAfter, withOutage } from './timing.ts';

/**
 * Groups events by visit. The key is a scope and a node, and the value has the events of each visit there. An undo
 * counts as a visit of its own, to `node.undo` in the scope of its write.
 */
function visitsOf(events: readonly RunEvent[]): Map<string, RunEvent[][]> {
  const visits = new Map<string, RunEvent[][]>();
  const current = new Map<string, RunEvent[]>();
  const callers = new Map<string, string>();
  const undos = new Map<string, RunEvent[]>();
  for (const event of events) {
    if (!('node' in event)) continue;
    const scope = event.scope ?? '';
    if (event.type === 'call.started' && event.undoes) {
      const [place, visit] = [`${scope} ${event.node}.undo`, []];
      undos.set(event.call, visit);
      if (!visits.get(place)?.push(visit)) visits.set(place, [visit]);
    }
    const undo = 'call' in event ? undos.get(event.call) : undefined;
    if (undo) undo.push(event);
    else if (event.type === 'node.entered') {
      const [place, visit] = [`${scope} ${event.node}`, [event]];
      current.set(scope, visit);
      if (!visits.get(place)?.push(visit)) visits.set(place, [visit]);
    } else if (event.type === 'scope.started') {
      current.delete(scope);
      if (event.kind === 'subgraph') callers.set(scope, event.parent ?? '');
    } else {
      const owner = event.type === 'scope.ended' ? callers.get(scope) : scope;
      if (owner !== undefined) current.get(owner)?.push(event);
    }
  }
  return visits;
}

function recordedReplies({ effect }: ReplyRequest, recording: Recording): Reply[] {
  switch (effect.type) {
    case 'call':
      return attemptReplies(recording, effect);
    case 'ask':
      return answerReplies(recording);
    case 'receive':
      return eventReplies(recording, effect);
    case 'delay':
      return [{ port: 'next' }];
    case 'model':
      return specialistReplies(recording);
    case 'classify':
      return classifierReplies(recording);
  }
}

/** Replies that never arrive. One fills the slot in a list for something that the run was still waiting for. */
const SILENCES: Record<ReplyRequest['effect']['type'], Reply> = {
  call: { port: 'unknown' },
  ask: { port: 'rejected', afterMs: NEVER_MS },
  receive: { port: 'expired' },
  model: { port: 'failed', afterMs: NEVER_MS },
  delay: { port: 'next' },
  classify: { port: 'unsure', afterMs: NEVER_MS },
};

/**
 * Turns a run's events into a scenario's replies. The items of a foreach share one list of replies, and the simulator
 * may ask for them in another order than the run did. So the run is replayed with each scope's own replies, which are
 * listed in the order in which the simulator asks.
 */
function repliesOf(
  plan: Plan,
  input: JsonObject,
  all: readonly RunEvent[],
  withDelays: boolean,
  circumstances: Circumstances,
): Record<string, Reply[]> {
  const visits = visitsOf(all);
  const queues = new Map<string, { reply: Reply; leftAt?: number }[]>();
  const lists = new Map<string, Reply[]>();
  const answered = new Set<string>();
  play(
    plan,
    input,
    (request) => {
      const { key, effect, snapshot } = request;
      const { graph: graphKey, undoing } = scopeOf(snapshot, effect.scope);
      const graph = known(plan.graphs, graphKey);
      const scope = undoing?.writes[undoing.index]?.scope ?? effect.scope;
      const recordings = (): Recording[] =>
        (visits.get(`${scope} ${effect.node}${undoing ? '.undo' : ''}`) ?? []).map((own) => ({ graph, own, all }));
      const queue =
        queues.get(`${scope} ${key}`) ??
        recordings()
          .flatMap((one) =>
            recordedReplies(request, one).map((reply, index, { length }) => ({
              reply,
              leftAt: withDelays && index === length - 1 ? leftAfter(one, request) : undefined,
            })),
          )
          .reverse();
      queues.set(`${scope} ${key}`, queue);
      const next = queue.pop();
      const recorded = next && withOutage(next.reply, request, next.leftAt);
      const { afterMs, ...reply }: Reply = recorded ?? SILENCES[effect.type];
      const listed = afterMs && (withDelays || afterMs === NEVER_MS) ? { ...reply, afterMs } : reply;
      if (!lists.get(key)?.push(listed)) lists.set(key, [listed]);
      if (recorded && (effect.type !== 'delay' || recorded.downMs)) answered.add(key);
      return recorded && listed;
    },
    circumstances,
  );
  return Object.fromEntries(
    [...lists].flatMap(([key, list]) => (answered.has(key) ? [[key, withoutRepeats(list)]] : [])),
  );
}

/** Drops equal replies from the end of a list, since a scenario repeats its last reply anyway. */
function withoutRepeats(list: Reply[]): Reply[] {
  const last = JSON.stringify(list.at(-1));
  return list.slice(0, list.findLastIndex((reply) => JSON.stringify(reply) !== last) + 2);
}

/** Builds what every replay must match: the same exits and, if the run ended, the same calls and ending. */
function pathOf(plan: Plan, events: readonly RunEvent[], ended: EventOf<'run.ended'> | undefined): Expectation {
  const exits = events.flatMap((event) =>
    event.type === 'node.left' && event.port !== 'next' ? [`${event.node}.${event.port}`] : [],
  );
  const visits = [...new Set(exits)];
  if (!ended) return { visits };
  const calls = new Map(
    [...plan.root.tools].flatMap(([name, { tool }]) => (tool.effect === 'read' ? [] : [[name, 0]])),
  );
  for (const event of events) {
    if (event.type !== 'call.ended' || event.node.includes('/') || !['ok', 'unknown'].includes(event.port)) continue;
    if (calls.has(event.tool)) calls.set(event.tool, (calls.get(event.tool) ?? 0) + 1);
  }
  const { status, cause, end, brokenRules } = ended;
  return {
    status,
    cause,
    end,
    visits,
    calls: calls.size > 0 ? Object.fromEntries(calls) : undefined,
    brokenRules: brokenRules.length > 0 ? brokenRules : undefined,
  };
}

/**
 * Builds a scenario that replays a real or simulated run and expects what it did. Secrets get stand-ins. A run
 * that has not ended, or whose cancel cannot be placed, is expected only to go as far as it went. A simulation's
 * `chosen` circumstances are kept.
 */
export function scenarioOf(
  plan: Plan,
  events: readonly RunEvent[],
  name: string,
  chosen: Circumstances = {},
): Scenario {
  const given = {
    ...chosen,
    used: chosen.used ?? usedIn(plan, events),
    cancelAfterMs: chosen.cancelAfterMs ?? cancelledAfter(events),
  };
  const [first, last] = [events[0], events.at(-1)];
  const input = first?.type === 'run.started' ? unmasked(plan.root, first.input) : {};
  const ended =
    last?.type === 'run.ended' && (given.cancelAfterMs !== undefined || (last.cause ?? last.status) !== 'cancelled')
      ? last
      : undefined;
  const path = pathOf(plan, events, ended);

  // A simulated run's delays were chosen, and are kept. A real run's, and its start, are kept only if the path
  // depends on them.
  const isSimulated = first?.at === 0;
  let circumstances: Circumstances = given;
  let replies = repliesOf(plan, input, events, isSimulated, circumstances);
  let { result } = simulate(plan, { name, input, ...circumstances, replies });
  if (!isSimulated && unmetExpectations(plan, path, result).length > 0) {
    circumstances = { startAt: first && new Date(first.at).toISOString(), ...given };
    replies = repliesOf(plan, input, events, true, circumstances);
    ({ result } = simulate(plan, { name, input, ...circumstances, replies }));
  }

  // A detail is expected only if the replay reproduces it, because a text can quote a result that no event holds.
  const details: Expectation[] = ended
    ? [{ output: ended.output }, { reply: ended.reply }, { elapsedMs: (isSimulated && ended.at) || undefined }]
    : [{ status: last?.type === 'run.ended' ? undefined : 'waiting' }];
  const expect = Object.assign(
    path,
    ...details.filter((detail) => unmetExpectations(plan, detail, result).length === 0),
  );
  // Copying through JSON drops the undefined keys.
  return JSON.parse(JSON.stringify({ name, input, ...circumstances, replies, expect }));
}
