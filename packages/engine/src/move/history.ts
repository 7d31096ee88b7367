// A run keeps only the history that its own version asks about. What the new version asks about is rebuilt here from
// the run's events, and what it has changed the meaning of lapses.
import { type EventOf, MASK, type RunEvent } from '@interlock/shared';
import { describeTool } from '../naming/names.ts';
import { known, type NodePlan, type RequirementPlan, type ToolPlan } from '../plan/plan.ts';
import { hasConditions } from '../run/rules/earlier-calls.ts';
import { noteLeftAt, writtenSince } from '../run/rules/history.ts';
import { groupOf, noteOutcome } from '../run/rules/requires.ts';
import { isParallel, nextClock, type Visit } from '../run/state/context.ts';
import { TALLY } from '../run/state/tallies.ts';
import { canonicalJson } from '../values/hash.ts';
import { asOf, type MoveContext, type Place, titleOf } from './context.ts';
import { meaningOfNode, meaningOfTool } from './meaning.ts';

type NodeEvent = Extract<RunEvent, { node: string }>;

/** A run or a subgraph visit, with the events of its own nodes, in any of its branches. */
interface Past extends Place {
  context: MoveContext;
  events: NodeEvent[];
}

function eventsIn({ past }: MoveContext, { scope: { id, prefix } }: Visit): NodeEvent[] {
  return past.filter(
    (event): event is NodeEvent =>
      'node' in event &&
      !event.node.includes('/', prefix.length) &&
      (id === '' || `${event.scope}/`.startsWith(`${id}/`)),
  );
}

/** What a branch did is merged at its join by rules of their own, which are not replayed here. */
const isInBranch = ({ after }: Past, { scope = '' }: NodeEvent): boolean => scope !== after.scope.id;

function refuse({ context }: Past, subject: string): undefined {
  context.obstacles.add(
    `The new version asks about ${subject}, which the run did not keep and its events do not give.`,
  );
}

function rebuildExit(past: Past, node: NodePlan, last: EventOf<'node.left'>): void {
  const { context, after, events } = past;
  const writes = events.flatMap((event) => {
    if (event.type !== 'node.left' || event.seq <= last.seq) return [];
    const field = node.fields.find((name) => event.changed?.[name] !== undefined || event.appended?.[name]);
    return field === undefined ? [] : writtenSince(after, field, event.node.slice(after.scope.prefix.length));
  });
  // The node may have meant something else in a version that the run has since left.
  const hasMoved = context.past.some(({ type, seq }) => type === 'run.moved' && seq > last.seq);
  const lapsed = hasMoved ? 'the run has been moved more than once since' : writes[0];
  after.scope.history.exits[node.id] = { port: last.port, clock: nextClock(after), lapsed };
}

function rebuildNode(past: Past, node: NodePlan): undefined {
  const { before, after, events } = past;
  const { id } = node;
  const { scope, graph } = after;
  const isNewIn = (set: 'watchedNodes' | 'countedNodes' | 'timedNodes'): boolean =>
    graph[set].has(id) && !before.graph[set].has(id);
  if (!isNewIn('watchedNodes') && !isNewIn('countedNodes') && !isNewIn('timedNodes')) return;
  const exits = events.filter((event) => event.type === 'node.left').filter((exit) => exit.node === scope.prefix + id);
  const last = exits.at(-1);
  if (!last) return;
  const isUnclear = isNewIn('watchedNodes') ? scope.fork || isInBranch(past, last) : scope.fork && node.branch;
  if (isUnclear) return refuse(past, titleOf(graph, node));

  if (isNewIn('watchedNodes')) rebuildExit(past, node, last);
  for (const port of [undefined, ...new Set(exits.map((exit) => exit.port))]) {
    const matching = exits.filter((exit) => exit.port === (port ?? exit.port));
    if (isNewIn('countedNodes')) scope.history.tallies[TALLY.left(id, port)] = matching.length;
    if (isNewIn('timedNodes')) noteLeftAt(scope, port === undefined ? id : `${id}.${port}`, matching.at(-1)?.at ?? 0);
  }
}

const keptFor = (requirement: RequirementPlan): string =>
  canonicalJson([requirement.same, hasConditions(requirement), requirement.where?.source ?? null]);

/** Records the tool's calls anew, as the new version's `requires` would have. */
function rebuildOutcomes(past: Past, plan: ToolPlan, ends: EventOf<'call.ended'>[]): undefined {
  const { after, events } = past;
  const starts = new Map(events.flatMap((event) => (event.type === 'call.started' ? [[event.call, event]] : [])));
  const isLost = (end: EventOf<'call.ended'>): boolean =>
    isInBranch(past, end) || JSON.stringify([starts.get(end.call)?.args, end.result]).includes(MASK);
  if (plan.undo || ends.some(isLost)) return refuse(past, `its calls of ${describeTool(plan.name)}`);
  for (const group of [groupOf(plan.name, true), groupOf(plan.name, false)]) {
    delete after.scope.history.outcomes?.[group];
    delete after.scope.history.earlier?.[group];
  }
  for (const { at, call: id, port, result } of ends) {
    const { key, args } = known(starts, id);
    asOf(after, at, () => noteOutcome(after, plan, { id, key }, args, port, result));
  }
}

/** What each quota of this run alone counts of a tool's calls. */
const ownQuotasOf = (plan: ToolPlan | undefined): string[] =>
  (plan?.quotas ?? []).flatMap(({ name, quota: { windowMs, amount, by } }) =>
    windowMs === undefined ? JSON.stringify([name, amount, by]) : [],
  );

/** A quota of the run counts the calls of subgraph visits that have ended too, so this goes by all of its events. */
export function checkOwnQuotas({ old, plan, past, obstacles }: MoveContext): void {
  const called = new Set(past.flatMap((event) => (event.type === 'call.started' ? event.tool : [])));
  for (const { key, tools } of plan.graphs.values()) {
    for (const [name, tool] of tools) {
      const counted = ownQuotasOf(old.graphs.get(key)?.tools.get(name));
      if (called.has(name) && ownQuotasOf(tool).some((quota) => !counted.includes(quota)))
        obstacles.add(
          `A quota counts the calls of ${describeTool(name)} in a way that the run’s earlier ones were not.`,
        );
    }
  }
}

function rebuildTool(past: Past, plan: ToolPlan): void {
  const { context, before, after, events } = past;
  const { name, requiredAs } = plan;
  const { scope, graph } = after;
  const was = before.graph.tools.get(name);
  const isNewlyCounted = graph.countedTools.has(name) && !before.graph.countedTools.has(name);
  if (!isNewlyCounted && requiredAs.length === 0) return;
  const ends = events.filter((event) => event.type === 'call.ended').filter(({ tool }) => tool === name);
  if (ends.length === 0) return;

  if (isNewlyCounted && scope.fork && ends.some((end) => isInBranch(past, end)))
    refuse(past, `its calls of ${describeTool(name)}`);
  else if (isNewlyCounted) {
    const count = (...ports: string[]): number => ends.filter(({ port }) => ports.includes(port)).length;
    scope.history.tallies[TALLY.calls(name)] = count('ok', 'unknown');
    scope.history.tallies[TALLY.doubtful(name)] = count('unknown');
  }
  if (requiredAs.length === 0) return;
  const kept = was?.requiredAs.map(keptFor) ?? [];
  if (meaningOfTool(was) !== meaningOfTool(plan))
    context.obstacles.add(`Another tool requires the run’s earlier call of ${describeTool(name)}, which has changed.`);
  else if (requiredAs.some((requirement) => !kept.includes(keptFor(requirement)))) rebuildOutcomes(past, plan, ends);
}

/** Drops the exits that nothing asks about any more, and lapses those of the nodes that have changed. */
function lapseChanged({ changes }: MoveContext, { before, after }: Place): void {
  const { graph, scope } = after;
  for (const [id, exit] of Object.entries(scope.history.exits)) {
    if (!graph.watchedNodes.has(id)) delete scope.history.exits[id];
    const [was, node] = [before.graph.nodes.get(id), graph.nodes.get(id)];
    if (!node || !graph.watchedNodes.has(id) || exit.lapsed) continue;
    if (was && meaningOfNode(before.plan, before.graph, was) === meaningOfNode(after.plan, graph, node)) continue;
    exit.lapsed = 'the run has moved to a version in which it means something else';
    const isApproval = node.question !== undefined && exit.port === 'approved';
    const what = `${isApproval ? 'The approval at' : 'Having passed'} ${titleOf(graph, node)}`;
    changes.add(
      `${what} lapses, because its meaning has changed. Whatever needs it is blocked, unless the run comes there again.`,
    );
  }
}

export function moveHistory(context: MoveContext, place: Place): void {
  const { scope, graph } = place.after;
  if (!isParallel(scope)) {
    const past = { ...place, context, events: eventsIn(context, place.after) };
    for (const id of new Set([...graph.watchedNodes, ...graph.timedNodes])) rebuildNode(past, known(graph.nodes, id));
    for (const tool of graph.tools.values()) rebuildTool(past, tool);
  }
  lapseChanged(context, place);
}
