import { DEFAULT_START, known, play, type Simulation, simulate, type ToolPlan } from '@interlock/engine';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  type Reply,
  type Scenario,
  type ScriptedCall,
} from '@interlock/shared';
import { addTo } from '../common/grouped.ts';
import type { Encoding, Exchange, ModelCall, Option } from '../encode/encoding.ts';
import { holdsIn, type Model } from '../smt/solver.ts';
import { textOfTime } from '../values/texts.ts';
import { answersOf, namesIn } from './people.ts';
import { ValueReader } from './read-value.ts';
import { findingOf, misfitOf, sampleOf } from './samples.ts';

/** A reply for one scope, with its key in the scenario's `replies`. */
interface ScriptedReply {
  key: string;
  scopePath: string;
  reply: Reply;
}

const objectOr = (json: Json): JsonObject => (isJsonObject(json) ? json : {});

/** Reads the input and the replies of one solution. */
class SolutionReader {
  private readonly repeats: ReturnType<Encoding['repeats']>;
  private readonly values: ValueReader;
  private readonly names: ReturnType<typeof namesIn>;

  constructor(
    { ctx, repeats, exchanges }: Encoding,
    private readonly model: Model,
  ) {
    this.repeats = repeats();
    this.names = namesIn(exchanges, model);
    this.values = new ValueReader(ctx, model);
  }

  inputOf({ input }: Encoding): JsonObject {
    return objectOr(this.values.read(input));
  }

  /** Returns the start of the run, unless that is a scenario's usual one. */
  startOf({ start }: Encoding): Pick<Scenario, 'startAt'> {
    const ms = start && this.model.get(start);
    return ms === undefined || ms === Date.parse(DEFAULT_START) ? {} : { startAt: textOfTime('timestamp', ms) };
  }

  /** Has earlier runs take all of the quotas with a window that refuse a call in the solution. */
  usedIn({ exchanges }: Encoding): Pick<Scenario, 'used'> {
    const refused = exchanges.filter(
      ({ when, options }) =>
        holdsIn(this.model, when) && options.some((one) => one.port === 'quota' && holdsIn(this.model, one.when)),
    );
    const shared = refused.flatMap(({ call }) => call?.tool.quotas.filter(({ quota }) => quota.windowMs) ?? []);
    return shared.length > 0 ? { used: Object.fromEntries(shared.map(({ name, quota }) => [name, quota.max])) } : {};
  }

  /** A wait that its own timer ends has no reply that could be slow, so all of its extra time is an outage. */
  private timesOf({ wait }: Exchange, { port }: Reply): Pick<Reply, 'afterMs' | 'downMs'> {
    const [slow = 0, down = 0] = wait ? [wait.afterMs, wait.downMs].map((term) => this.model.get(term)) : [];
    const [afterMs, downMs] = port === 'expired' || port === 'unknown' ? [0, slow + down] : [slow, down];
    return { ...(afterMs > 0 && { afterMs }), ...(downMs > 0 && { downMs }) };
  }

  private replyOf(options: Option[], tool?: ToolPlan): Reply {
    const chosen = options.find(({ when }) => holdsIn(this.model, when)) ?? options[0];
    const { port = 'failed', value, message } = chosen ?? {};
    const key = message?.shapes[0]?.term;
    return {
      port,
      ...(value && { value: this.values.read(value, tool?.tool.example) }),
      ...(message && key && this.model.has(key) && { message: String(this.values.read(message)) }),
    };
  }

  private callOf({ name, args, tool, options }: ModelCall): ScriptedCall {
    const { port, value } = tool ? this.replyOf(options, tool) : { port: 'ok', value: undefined };
    const given = objectOr(this.values.read(args));
    return {
      tool: name,
      ...(Object.keys(given).length > 0 && { args: given }),
      port: port === 'timeout' ? 'unknown' : port,
      ...(value !== undefined && { value }),
    };
  }

  /** Returns the replies to each attempt, and to the `verify` look-up, that make a call end as the solution says. */
  private attemptsOf({ path, graph, node, call }: Exchange, { tool }: ToolPlan, reply: Reply): [string, Reply][] {
    const lookup = tool.verify && known(graph.tools, tool.verify.tool).tool;
    const looksUp = (found: boolean, value?: Json): [string, Reply][] =>
      lookup ? [[`${path}.verify`, found ? { port: 'ok', value: findingOf(lookup, value) } : { port: 'empty' }]] : [];
    const repeat = call && this.repeats.get(call);
    if (repeat && holdsIn(this.model, repeat.isUnsent))
      return holdsIn(this.model, repeat.followsDoubt) ? looksUp(reply.port === 'ok', reply.value) : [];
    switch (reply.port) {
      case 'ok':
        if (tool.effect === 'read' && node.settles.length > 0)
          return [[path, { ...reply, value: findingOf(tool, reply.value) }]];
        return [[path, reply], ...(tool.verify?.always ? looksUp(true) : [])];
      case 'quota':
        return [];
      case 'late':
        return [[path, { port: 'error' }]];
      case 'invalid':
        return [[path, { port: 'ok', value: misfitOf(tool.output) }]];
      case 'unconfirmed':
        return [[path, { port: 'ok', value: sampleOf(tool.output, tool.example) }], ...looksUp(false)];
      case 'unclear':
      case 'timeout': {
        const attempts = tool.effect === 'read' || tool.idempotent ? Math.min(tool.retry.attempts, 1000) : 1;
        return [
          ...Array.from({ length: attempts }, (): [string, Reply] => [path, { port: 'unknown' }]),
          ...looksUp(false),
        ];
      }
      default:
        return [[path, reply]];
    }
  }

  repliesOf(exchange: Exchange): ScriptedReply[] {
    const { path, scopePath, tool, options, late, limitMs } = exchange;
    const calls = exchange.calls.filter(({ when }) => holdsIn(this.model, when)).map((call) => this.callOf(call));
    const reply = { ...this.replyOf(options, tool), ...(calls.length > 0 && { calls }) };
    const replies: [string, Reply][] = tool
      ? this.attemptsOf(exchange, tool, reply)
      : answersOf(exchange, reply, this.model, this.names).map((answer) => [path, answer]);
    const isLate = holdsIn(this.model, late);
    const lateness = exchange.node.definition.awaits ? { afterMs: limitMs + 1 } : {};
    return replies.map(([key, given], place) => ({
      key,
      scopePath,
      reply: place > 0 ? given : { ...given, ...this.timesOf(exchange, given), ...(isLate && lateness) },
    }));
  }
}

/** Drops trailing duplicates, because a scenario repeats its last reply anyway. */
function withoutRepeats(replies: Reply[]): Reply[] {
  const last = JSON.stringify(replies.at(-1));
  return replies.slice(0, replies.findLastIndex((reply) => JSON.stringify(reply) !== last) + 2);
}

export interface Example {
  scenario: Scenario;
  simulation: Simulation;
}

/** Turns an example into a scenario that expects the status, cause and broken rules of its replay. */
export function counterexampleOf({ scenario, simulation }: Example): Scenario {
  const { status, cause, brokenRules } = simulation.result;
  return { ...scenario, expect: { status, ...(cause && { cause }), ...(brokenRules.length > 0 && { brokenRules }) } };
}

/**
 * Builds the scenario of a solution and replays it. A scenario lists a node's replies in order of time across all
 * scopes, so a first run gives each scope its own replies and records the order of the requests. With `firstScopePath`,
 * the replies in parallel scopes arrive a moment later than those in that scope.
 */
export function replaySolution(encoding: Encoding, model: Model, name: string, firstScopePath?: string): Example {
  const reader = new SolutionReader(encoding, model);
  const input = reader.inputOf(encoding);
  const circumstances = { ...reader.startOf(encoding), ...reader.usedIn(encoding) };
  const queues = new Map<string, Reply[]>();
  const latest = new Map<string, Reply>();
  for (const exchange of encoding.exchanges.filter(({ when }) => holdsIn(model, when))) {
    for (const { key, scopePath, reply: prompt } of reader.repliesOf(exchange)) {
      const waits =
        firstScopePath !== undefined && scopePath !== '' && !`${firstScopePath}/`.startsWith(`${scopePath}/`);
      const reply = waits ? { afterMs: 1, ...prompt } : prompt;
      addTo(queues, `${scopePath} ${key}`, reply);
      latest.set(key, reply);
    }
  }
  const asked = new Map<string, Reply[]>();
  play(
    encoding.plan,
    input,
    ({ key, effect: { scope } }) => {
      const reply = queues.get(`${scope.replace(/#\d+/g, '')} ${key}`)?.shift() ?? latest.get(key);
      if (reply) addTo(asked, key, reply);
      return reply;
    },
    circumstances,
  );
  // A delay needs a reply only for an outage.
  const unawaited = new Set(encoding.exchanges.flatMap(({ node, path }) => (node.definition.awaits ? [] : path)));
  const needed = [...asked].filter(([key, given]) => !unawaited.has(key) || given.some(({ downMs }) => downMs));
  const replies = Object.fromEntries(needed.map(([key, given]) => [key, withoutRepeats(given)]));
  const scenario = { name, input, ...circumstances, replies };
  return { scenario, simulation: simulate(encoding.plan, scenario) };
}
