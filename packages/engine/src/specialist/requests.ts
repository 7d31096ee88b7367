import { DEFAULTS, type JsonObject } from '@interlock/shared';
import { readsClock } from '../expressions/expression.ts';
import { describeNode, describeTool } from '../naming/names.ts';
import { known, type ToolPlan } from '../plan/plan.ts';
import { argumentsFault, maskedArgs, startCall } from '../run/calls/calls.ts';
import { inputFaults } from '../run/input.ts';
import { type CallMatch, matchCall, overrule } from '../run/ledger/repeats.ts';
import { reserve } from '../run/ledger/reservations.ts';
import { ask } from '../run/questions.ts';
import { checkQuotas } from '../run/quotas/shares.ts';
import { valuesOrFail } from '../run/rules/evaluate.ts';
import { approvalNeeded, describeViolations } from '../run/rules/rules.ts';
import { matchSubgraphCall, mayBeMadeBy, openSubgraphCall } from '../run/scopes/subgraph-calls.ts';
import { emit } from '../run/state/context.ts';
import { isSecretField } from '../run/state/fields.ts';
import { pendingOf } from '../run/state/pending.ts';
import { masked, SECRET } from '../run/state/secrets.ts';
import type { RequestedCall, ToolResult } from '../run/state/snapshot.ts';
import { pauseTimeBudget, specialistTime } from '../run/state/time-budgets.ts';
import { withInt64AsText } from '../values/int64.ts';
import { objectSchema } from '../values/schemas.ts';
import type { Reader } from '../values/validate.ts';
import { violationsAfterApproval, violationsBeforeApproval } from './call-rules.ts';
import { offered } from './offering.ts';
import { givenArguments, withoutSecrets } from './secrecy.ts';
import { type AtSpecialist, agentOf, type Offer } from './toolbox.ts';

const NO_VALUE = objectSchema({});
const MADE_ALREADY = ' The same call has been made already. This would make it a second time.';
const MADE_OTHERWISE = ' A call with other arguments has been made already. This would be another one.';

/** Adds the result of one call of the current turn to the model's messages. */
export function addToolResult(at: AtSpecialist, index: number, { result, message, ...rest }: ToolResult): void {
  const agent = agentOf(at);
  const { tool = '' } = agent.requested[index] ?? {};
  // The engine's messages about a call give the tool's title, and the model knows only its name.
  const named = message?.replaceAll(describeTool(tool), () => `"${tool}"`);
  const told = { ...rest, result: withoutSecrets(at, result), message: withoutSecrets(at, named) };
  agent.messages.push(JSON.parse(JSON.stringify({ role: 'tool', index, tool, ...told })));
  agent.done++;
}

/** Why a call is denied. It is a function where a person and the model are told in different words. */
type Refusal = string | ((reader: Reader) => string);

export function deny(at: AtSpecialist, index: number, why: Refusal): void {
  const { tool = '', args = {} } = agentOf(at).requested[index] ?? {};
  const words = (reader: Reader): string => (typeof why === 'string' ? why : why(reader));
  emit(at, { type: 'call.denied', tool, args, message: withoutSecrets(at, words('person')) });
  addToolResult(at, index, { port: 'denied', message: words('program') });
}

/**
 * Builds a call's arguments. A bound argument overrides whatever the model gave. One that reads the clock is kept, so
 * that an approved call has the values that its approver saw.
 */
function argumentsOf(at: AtSpecialist, index: number, { bind, input }: Offer, isApproved = false): JsonObject {
  const kept = [...bind.values()].some(readsClock) ? SECRET.bound(at.scope) : undefined;
  const bound = (kept && isApproved && (at.secrets.values[kept] as JsonObject)) || valuesOrFail(at, bind);
  if (kept) at.secrets.values[kept] = bound;
  return { ...withInt64AsText(input, givenArguments(at, index)), ...bound };
}

const isRepeat = ({ first, unclear }: CallMatch): boolean => first !== undefined && unclear === undefined;

/** A call whose match is unclear is made only if a person approves it, and is then a new call. */
const asMade = (match: CallMatch): CallMatch => (isRepeat(match) ? match : { signature: match.signature });

/** Starts a call that needs no further approval, or else returns why a quota refuses it. */
function start(
  at: AtSpecialist,
  index: number,
  plan: ToolPlan,
  args: JsonObject,
  match: CallMatch,
): string | undefined {
  const agent = agentOf(at);
  const shares = checkQuotas(at, plan, args, asMade(match));
  if (typeof shares === 'string') return shares;
  if (match.unclear !== undefined) overrule(at, ({ graph, tool }) => graph === at.scope.graph && tool === plan.name);
  const id = startCall(at, plan, args, asMade(match));
  reserve(at, id, shares);
  agent.running = { ...agent.running, [id]: index };
  return undefined;
}

/** Returns the warning that an approver gets about earlier calls like this one, or an empty text. */
function warningOf(match: CallMatch): string {
  if (isRepeat(match))
    return ' The same call has been made already. This tries it again, and cannot make it a second time.';
  if (match.first || match.madeBefore) return MADE_ALREADY;
  return match.unclear ? MADE_OTHERWISE : '';
}

function askApproval(at: AtSpecialist, tool: string, shows: JsonObject, warning: string): void {
  const { source } = at.node;
  pauseTimeBudget(at.snapshot, specialistTime(at.scope, agentOf(at)));
  const question = `Allow ${describeNode(at.graph.graph, source.id)} to call ${describeTool(tool)} with these arguments?${warning}`;
  const answers = { approved: NO_VALUE, rejected: NO_VALUE };
  ask(at, { question, shows, answers, role: source.role, tool }, { timeoutMs: source.timeoutMs });
}

/** Asks for a call's approval. Nobody is asked about a call that a quota would refuse: this returns why instead. */
function askForCall(at: AtSpecialist, plan: ToolPlan, args: JsonObject, match: CallMatch): string | undefined {
  const shares = checkQuotas(at, plan, args, asMade(match));
  if (typeof shares === 'string') return shares;
  agentOf(at).asksForRepeat = isRepeat(match);
  askApproval(at, plan.name, maskedArgs(plan, args), warningOf(match));
  return undefined;
}

/** Starts a call that the model asked for, or asks for its approval, or else returns why it is denied. */
function begin(at: AtSpecialist, index: number, { tool, fault }: RequestedCall): Refusal | undefined {
  const offer = at.node.spec.offers.get(tool);
  if (fault) return fault;
  if (!offer) {
    const names = offered(at).map(({ name }) => name);
    return (reader) =>
      reader === 'person'
        ? `${describeTool(tool)} is not one of its tools.`
        : `There is no tool "${tool}". The tools are: ${names.join(', ') || 'none'}.`;
  }
  const args = argumentsOf(at, index, offer);
  if (offer.subgraph) {
    const { key, budget } = offer.subgraph;
    const graph = known(at.plan.graphs, key);
    const faults = (reader: Reader): string => inputFaults(graph, args, reader).join(' ');
    if (faults('program')) return faults;
    const match = matchSubgraphCall(at, graph, args);
    if (match === 'new' || match === 'repeat') openSubgraphCall(at, key, args, budget);
    else askApproval(at, tool, masked(args, isSecretField(graph)), match === 'made' ? MADE_ALREADY : MADE_OTHERWISE);
    return undefined;
  }
  const plan = known(at.graph.tools, tool);
  if (argumentsFault(plan, args)) return (reader) => argumentsFault(plan, args, reader) ?? '';
  const violations = violationsBeforeApproval(at, plan, args);
  if (violations.length > 0) return (reader) => describeViolations(violations, reader);
  const match = matchCall(at, plan, args);
  // Making a payment again always needs approval, despite any waiver: the user may only have asked if it went through.
  const mayPayAgain = !isRepeat(match) && Boolean(match.madeBefore || match.unclear);
  if (mayPayAgain || approvalNeeded(at, plan, args)) return askForCall(at, plan, args, match);
  return start(at, index, plan, args, match);
}

/**
 * Starts the call that `people` have just approved. No field that the scope sees has changed while it waited, so the
 * arguments are the same. Returns why the call is denied, if a rule or its quota no longer allows it.
 */
export function startApproved(at: AtSpecialist, people: string[] = []): Refusal | undefined {
  const { requested, done, asksForRepeat } = agentOf(at);
  const { tool = '' } = requested[done] ?? {};
  const offer = known(at.node.spec.offers, tool);
  const args = argumentsOf(at, done, offer, true);
  if (offer.subgraph) {
    const graph = known(at.plan.graphs, offer.subgraph.key);
    if (matchSubgraphCall(at, graph, args) === 'unclear') overrule(at, (entry) => mayBeMadeBy(at, graph, entry));
    openSubgraphCall(at, offer.subgraph.key, args, offer.subgraph.budget);
    return undefined;
  }
  const plan = known(at.graph.tools, tool);
  const violations = violationsAfterApproval(at, plan, args, people);
  if (violations.length > 0) return (reader) => describeViolations(violations, reader);
  const match = matchCall(at, plan, args);
  // If it was approved as a repeat, but another branch has since taken the open call, it is a new payment: ask again.
  if (asksForRepeat && !isRepeat(match)) return askForCall(at, plan, args, match);
  return start(at, done, plan, args, match);
}

function isRead(at: AtSpecialist, name: string): boolean {
  const offer = at.node.spec.offers.get(name);
  return offer !== undefined && !offer.subgraph && known(at.graph.tools, name).tool.effect === 'read';
}

/** Whether the rules or arguments of the tool `name` depend on the calls of the tool `other`. */
function counts(at: AtSpecialist, name: string, other: string): boolean {
  const { rules, emptyWhen, requires } = known(at.graph.tools, name);
  const bound = known(at.node.spec.offers, name).bind.values();
  const expressions = [
    ...rules.flatMap(({ when, require }) => [when, require]),
    ...requires.map(({ where }) => where),
    emptyWhen,
    ...bound,
  ];
  return (
    requires.some((earlier) => earlier.tool === other) ||
    expressions.some((expression) => expression?.references.some((one) => one.type === 'calls' && one.name === other))
  );
}

/** Whether a call may start while others run. Only independent reads may, so no rule can tell the difference. */
function mayRunAlongside(at: AtSpecialist, name: string, running: string[]): boolean {
  const { maxConcurrent = DEFAULTS.specialistReads } = at.node.source;
  if (agentOf(at).scripted || running.length >= maxConcurrent || !isRead(at, name)) return false;
  return running.every((other) => isRead(at, other) && !counts(at, name, other) && !counts(at, other, name));
}

/** Starts as many of this turn's calls as may start now, in the order asked. Returns true while any is under way. */
export function startRequests(at: AtSpecialist, mayStart: boolean): boolean {
  const agent = agentOf(at);
  for (;;) {
    const pending = pendingOf(at);
    const running = pending.flatMap((item) => (item.type === 'call' ? [item.tool] : []));
    if (at.scope.child !== undefined || running.length < pending.length) return true;
    const index = agent.done + running.length;
    const request = mayStart ? agent.requested[index] : undefined;
    if (!request || (running.length > 0 && !mayRunAlongside(at, request.tool, running))) return running.length > 0;
    const refusal = begin(at, index, request);
    if (refusal !== undefined) deny(at, index, refusal);
  }
}
