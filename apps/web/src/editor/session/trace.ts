import type { EventOf, OpenInterrupt, RunEvent } from '@interlock/shared';

/** The events of one branch, from entering a node to leaving it. */
export interface TraceVisit {
  node: string;
  /** The scope is empty outside branches, items and subgraphs. */
  scope: string;
  events: RunEvent[];
  /** The index of the visit's latest step. */
  lastStep: number;
  /** The visit is the undo of a write that the node made earlier. */
  isUndo?: true;
}

/** One line of the timeline: what a visit did before it left, began to wait, or gave way to another branch. */
export interface TraceStep {
  visit: TraceVisit;
  /** The step's events are `trace.events.slice(from, to)`. */
  from: number;
  to: number;
  /** The column of the step's lane. Column 0 is the run's main line. */
  column: number;
}

/** A branch, an item or a subgraph visit, drawn beside the steps from `firstStep` to `lastStep`. */
export interface Lane {
  scope: string;
  column: number;
  parentColumn: number;
  firstStep: number;
  lastStep?: number;
}

/** Everything known about a run, wherever the cursor is. */
export interface Trace {
  events: RunEvent[];
  steps: TraceStep[];
  lanes: Lane[];
  openLanes: Map<string, Lane>;
  /** Maps a scope to the branches of the fan-out that it waits for. They keep their lanes until the join. */
  branches: Map<string, string[]>;
  /** The columns of lanes that have ended, which new lanes reuse. */
  freeColumns: number[];
  columns: number;
  /** Maps each scope to its latest visit. */
  visits: Map<string, TraceVisit>;
  /** Maps the key of a write, and the id of the call that undoes it, to the visit of that undo. */
  undos: Map<string, TraceVisit>;
  questions: Map<string, OpenInterrupt>;
  /** The receives that wait for an event, by id. */
  receives: Map<string, EventOf<'receive.opened'>>;
  /** Maps a scope to the delay that it waits in. */
  delays: Map<string, EventOf<'delay.started'>>;
  /** How far skipped delays have put the run's clock ahead. */
  skippedMs: number;
  said: EventOf<'said'>[];
  ended?: EventOf<'run.ended'>;
}

export const blankTrace = (): Trace => ({
  events: [],
  steps: [],
  lanes: [],
  openLanes: new Map(),
  branches: new Map(),
  freeColumns: [],
  columns: 1,
  visits: new Map(),
  undos: new Map(),
  questions: new Map(),
  receives: new Map(),
  delays: new Map(),
  skippedMs: 0,
  said: [],
});

/** Adds one event, in place and at a cost that does not grow with the run. */
export function record(trace: Trace, event: RunEvent): Trace {
  const previous = trace.events.at(-1);
  const index = trace.events.push(event) - 1;
  const last = trace.steps.at(-1);
  const visit = opensNextStep(event, previous) ? undefined : (visitOf(trace, event) ?? last?.visit);

  if (event.type === 'node.entered' || event.type === 'scope.ended') joinLanes(trace, event.scope ?? '');
  if (visit) {
    const column = trace.openLanes.get(visit.scope)?.column ?? 0;
    visit.events.push(event);
    if (last?.visit === visit && !beginsStep(event, previous)) last.to = index + 1;
    else trace.steps.push({ visit, from: last?.to ?? 0, to: index + 1, column });
    visit.lastStep = trace.steps.length - 1;
  }

  trackDelays(trace, event);
  if (event.type === 'interrupt.opened') trace.questions.set(event.interrupt.id, event.interrupt);
  else if (event.type === 'interrupt.approved') addApproval(trace, event);
  else if (event.type === 'interrupt.closed') trace.questions.delete(event.id);
  else if (event.type === 'receive.opened') trace.receives.set(event.id, event);
  else if (event.type === 'receive.closed') trace.receives.delete(event.id);
  else if (event.type === 'said') trace.said.push(event);
  else if (event.type === 'scope.started') openLane(trace, event);
  else if (event.type === 'scope.ended') endScope(trace, event.scope ?? '');
  else if (event.type === 'run.ended') {
    trace.ended = event;
    trace.questions.clear();
    trace.receives.clear();
  }
  return trace;
}

function trackDelays(trace: Trace, event: RunEvent): void {
  if (event.type === 'delay.started') trace.delays.set(event.scope ?? '', event);
  else if (event.type === 'delay.skipped') trace.skippedMs += event.ms;
  else if (event.type === 'node.left' || event.type === 'scope.ended') trace.delays.delete(event.scope ?? '');
  else if (event.type === 'run.ended') trace.delays.clear();
}

function addApproval({ questions }: Trace, { id, by, at }: EventOf<'interrupt.approved'>): void {
  const question = questions.get(id);
  if (question) questions.set(id, { ...question, approvals: [...(question.approvals ?? []), { by, at }] });
}

const ENDS_A_STEP = new Set(['model.replied', 'answer.rejected', 'call.denied', 'call.ended', 'call.undone']);
const STAYS_IN_STEP = new Set(['answer.rejected', 'budget.spent', 'node.left', 'scope.ended', 'run.ended']);
/** These say what became of an earlier write. They name its node, and belong to the call that has just ended. */
const isAboutUndo = ({ type }: RunEvent): boolean =>
  type === 'call.undone' || type === 'undo.failed' || type === 'quota.released';

/**
 * A visit starts a new step after a question, a delay, an approval or a row of reminders. A specialist also starts
 * one for each model turn and each call.
 */
function beginsStep(event: RunEvent, previous: RunEvent | undefined): boolean {
  const { type } = event;
  if (isAboutUndo(event)) return false;
  if (type === 'event.skipped' || type === 'receive.closed') return true;
  if (previous?.type === 'interrupt.reminded') return type !== 'interrupt.reminded';
  if (previous?.type === 'interrupt.approved' || previous?.type === 'delay.started') return true;
  return previous?.type === 'interrupt.opened' || (ENDS_A_STEP.has(previous?.type ?? '') && !STAYS_IN_STEP.has(type));
}

/** Whether an event belongs to the next step: the start of the run or of a scope, or the exit from a fan-out. */
function opensNextStep({ type }: RunEvent, previous: RunEvent | undefined): boolean {
  const opensBranch = previous?.type === 'scope.started' && previous.kind === 'branch';
  return type === 'run.started' || type === 'scope.started' || (type === 'node.left' && opensBranch);
}

/** Finds or starts the visit in which a write is undone. It is kept apart, since the write's scope has moved on. */
function undoVisitOf({ undos, steps }: Trace, event: RunEvent): TraceVisit | undefined {
  const key = event.type === 'call.started' ? event.undoes : event.type === 'undo.failed' ? event.key : undefined;
  if (key === undefined || !('node' in event)) return 'call' in event ? undos.get(event.call) : undefined;
  const { node, scope = '' } = event;
  const visit = undos.get(key) ?? { node, scope, events: [], lastStep: steps.length, isUndo: true };
  undos.set(key, visit);
  if (event.type === 'call.started') undos.set(event.call, visit);
  return visit;
}

/** Finds or starts the visit of an event. Returns undefined if the event belongs to the step before it. */
function visitOf(trace: Trace, event: RunEvent): TraceVisit | undefined {
  if (!('node' in event)) return undefined;
  const scope = event.scope ?? '';
  const undo = undoVisitOf(trace, event);
  if (undo) return undo;
  if (isAboutUndo(event)) return undefined;
  const current = trace.visits.get(scope);
  if (event.type === 'scope.ended') return event.outcome === 'arrived' ? undefined : current;
  if (event.type !== 'node.entered' && current?.node === event.node) return current;
  const visit = { node: event.node, scope, events: [], lastStep: trace.steps.length };
  trace.visits.set(scope, visit);
  return visit;
}

function openLane(trace: Trace, { scope = '', parent = '', kind }: EventOf<'scope.started'>): void {
  const lane = {
    scope,
    column: trace.freeColumns.pop() ?? trace.columns++,
    parentColumn: trace.openLanes.get(parent)?.column ?? 0,
    firstStep: (kind === 'item' ? undefined : trace.visits.get(parent)?.lastStep) ?? trace.steps.length - 1,
  };
  trace.lanes.push(lane);
  trace.openLanes.set(scope, lane);
  if (kind === 'branch' && !trace.branches.get(parent)?.push(scope)) trace.branches.set(parent, [scope]);
}

function joinLanes(trace: Trace, parent: string): void {
  for (const scope of trace.branches.get(parent) ?? []) closeLane(trace, scope);
  trace.branches.delete(parent);
}

function endScope(trace: Trace, scope: string): void {
  trace.visits.delete(scope);
  const parent = scope.slice(0, Math.max(0, scope.lastIndexOf('/')));
  if (!trace.branches.has(parent)) closeLane(trace, scope);
}

function closeLane(trace: Trace, scope: string): void {
  const lane = trace.openLanes.get(scope);
  if (!lane) return;
  lane.lastStep = trace.steps.length - 1;
  trace.openLanes.delete(scope);
  trace.freeColumns.push(lane.column);
  if (trace.openLanes.size > 0) return;
  trace.freeColumns = Array.from({ length: trace.columns - 1 }, (_, index) => trace.columns - 1 - index);
}

/** Finds the index of the step that contains the last event before `cursor`, or -1 if there is none. */
export function stepAt({ steps }: Trace, cursor: number): number {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((steps[middle]?.from ?? cursor) < cursor) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Lists the events of a step, without the opening ones that belong to another node. */
export function eventsIn({ events }: Trace, { visit, from, to }: TraceStep): RunEvent[] {
  return events
    .slice(from, to)
    .filter((event) => !('node' in event) || event.node === visit.node || isAboutUndo(event));
}
