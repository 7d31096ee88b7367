import type { CallPort, EventOf, RunEvent } from '@interlock/shared';
import type { Topology } from '../../../common/topology/topology.ts';

/** Whether the model is told of a tool. One that is `left-out` is not locked, but `maxTools` keeps it off the list. */
export type Access = 'locked' | 'offered' | 'left-out';
export type CallState = 'calling' | 'waiting' | 'called' | 'empty' | 'refused' | 'failed' | 'unknown';

/** What a run has done with one tool so far. */
export interface ToolRun {
  access?: Access;
  /** How the latest request for the tool went. */
  call?: CallState;
  /** Why that request was refused or failed. */
  why?: string;
}

/** Maps the key of each card to what the run has done with its tool. */
export type ToolRuns = Map<string, ToolRun>;

const CALL_STATES: Record<CallPort, CallState> = {
  ok: 'called',
  empty: 'empty',
  refused: 'refused',
  error: 'failed',
  unknown: 'unknown',
};
const OUTCOME_STATES: Record<string, CallState> = {
  succeeded: 'called',
  no_result: 'empty',
  refused: 'refused',
  unknown: 'unknown',
};

interface Scope {
  /** The scope that forked this one, whose calls count here too. A subgraph has its own tools, and so no parent. */
  parent?: Scope;
  branches: Scope[];
  /** The tools that have a call which counts. */
  called: Set<string>;
  runs: ToolRuns;
  /** The subgraphs that the model has asked for in this turn, and that have yet to start or be refused. */
  asked: string[];
}

const blankScope = (parent?: Scope): Scope => ({ parent, branches: [], called: new Set(), runs: new Map(), asked: [] });

const hasCalled = (scope: Scope | undefined, tool: string): boolean =>
  scope !== undefined && (scope.called.has(tool) || hasCalled(scope.parent, tool));

/**
 * Reads from a run's events what has become of each tool of the specialist at `nodePath`. If several items of a
 * for-each are at the specialist, it follows the one that moved last.
 */
export function toolRunsOf(events: RunEvent[], nodePath: string, topology: Topology): ToolRuns {
  let shown = blankScope();
  const scopes = new Map([['', shown]]);
  /** Maps the scope of each subgraph that the model has called to its caller and its name. */
  const subgraphCalls = new Map<string, [Scope, string]>();
  const scopeNamed = (name = ''): Scope => scopes.get(name) ?? blankScope();

  function startScope({ kind, scope: name = '', parent: parentName, node }: EventOf<'scope.started'>): void {
    const parent = scopeNamed(parentName);
    const scope = blankScope(kind === 'subgraph' ? undefined : parent);
    scopes.set(name, scope);
    scope.parent?.branches.push(scope);
    const isCall = kind === 'subgraph' && node.slice(0, node.lastIndexOf('/')) === nodePath;
    // The event does not name the subgraph, but a model's calls start in the order in which it asked for them.
    const subgraph = isCall ? parent.asked.shift() : undefined;
    if (subgraph === undefined) return;
    subgraphCalls.set(name, [parent, subgraph]);
    note(parent, subgraph, 'calling');
  }

  function endScope({ scope: name = '', outcome, message }: EventOf<'scope.ended'>): void {
    const call = subgraphCalls.get(name);
    if (call) note(...call, OUTCOME_STATES[outcome] ?? 'failed', message);
    subgraphCalls.delete(name);
  }

  for (const event of events) {
    if (event.type === 'scope.started') startScope(event);
    else if (event.type === 'scope.ended') endScope(event);
    else if (event.type === 'run.ended') dropOpenCalls(shown);
    else if ('node' in event) {
      const scope = scopeNamed(event.scope);
      count(scope, event);
      if (event.node !== nodePath) continue;
      follow(scope, event, topology);
      shown = scope;
    }
  }
  return shown.runs;
}

function count(scope: Scope, event: RunEvent): void {
  if (event.type === 'call.ended' && ['ok', 'unknown'].includes(event.port)) scope.called.add(event.tool);
  // A scope moves on only once its branches have joined.
  if (event.type === 'node.entered')
    for (const { called } of scope.branches.splice(0)) for (const tool of called) scope.called.add(tool);
}

function note({ runs }: Scope, tool: string, call: CallState | undefined, message?: string): void {
  runs.set(tool, { access: runs.get(tool)?.access, call, why: call === 'called' ? undefined : message });
}

/** A run that is cancelled leaves its question unanswered and its reads unfinished. */
function dropOpenCalls(scope: Scope): void {
  for (const [tool, { call }] of scope.runs) if (call === 'calling' || call === 'waiting') note(scope, tool, undefined);
}

function follow(scope: Scope, event: RunEvent, topology: Topology): void {
  switch (event.type) {
    case 'model.requested':
      setAccess(scope, topology, event.tools);
      return;
    case 'model.replied':
      scope.asked = event.calls.flatMap(({ tool }) => (topology.cards.get(tool)?.type === 'subgraph' ? tool : []));
      return;
    case 'interrupt.opened':
      if (event.interrupt.tool !== undefined) note(scope, event.interrupt.tool, 'waiting');
      return;
    case 'call.denied':
      if (scope.asked[0] === event.tool) scope.asked.shift();
      note(scope, event.tool, 'refused', event.message);
      return;
    case 'call.started':
      note(scope, event.tool, 'calling');
      return;
    case 'call.ended':
      note(scope, event.tool, CALL_STATES[event.port], event.message);
      setAccess(scope, topology);
  }
}

/**
 * `offered` is the list that the engine gave the model. One reply can make many calls, as a scenario's does, so between
 * two lists a tool is unlocked by the engine's own test.
 */
function setAccess(scope: Scope, { cards, orders, maxTools = Infinity }: Topology, offered?: string[]): void {
  const listed = [...cards.values()].filter(({ isListed }) => isListed);
  for (const { name } of listed) {
    const before = scope.runs.get(name);
    if (!offered && before?.access !== 'locked') continue;
    const isLocked = orders.some(({ earlier, to }) => to === name && !hasCalled(scope, earlier));
    const isOffered = offered ? offered.includes(name) : !isLocked && listed.length <= maxTools;
    const access = isOffered ? 'offered' : isLocked ? 'locked' : 'left-out';
    // A refusal that the lock explains is out of date once the lock is gone.
    const isStale = before?.access === 'locked' && access !== 'locked' && before.call === 'refused';
    scope.runs.set(name, isStale ? { access } : { ...before, access });
  }
}
