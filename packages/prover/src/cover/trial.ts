import { nodesAt, type Plan, scenarioOf, simulate } from '@interlock/engine';
import type { RunEvent, RunResult, Scenario } from '@interlock/shared';

/** All that a scenario says about its run, without its name and expectations. */
export type Script = Omit<Scenario, 'name' | 'expect'>;

/** A script as the engine has played it. */
export interface Trial {
  script: Script;
  result: RunResult;
  events: RunEvent[];
  /** The reason why the graph does not allow the script's input, port or answer. */
  error?: string;
}

export function playScript(plan: Plan, given: Script & Partial<Scenario>): Trial {
  const { name: _name, expect: _expect, ...script } = given;
  return { script, ...simulate(plan, { ...script, name: '' }) };
}

/** Makes a scenario that expects what a trial did. The events do not tell an outage from a slow reply, but the script does. */
export function scenarioFrom(plan: Plan, { script, events }: Trial): Scenario {
  const recorded = scenarioOf(plan, events, '');
  const { input: _input, replies = {}, ...circumstances } = script;
  const entered = new Set(events.flatMap((event) => (event.type === 'node.entered' ? event.node : [])));
  const used = Object.entries(replies).filter(([key]) => entered.has(key.split('.')[0] ?? key));
  const hasOutage = used.some(([, list]) => list.some(({ downMs }) => downMs));
  return { ...recorded, ...circumstances, ...(hasOutage && { replies: Object.fromEntries(used) }) };
}

/** A run that is blocked after an irreversible call has the status `unknown`, so the status alone does not tell. */
export const isBlocked = ({ brokenRules }: RunResult): boolean => brokenRules.length > 0;

/** Whether an exit, written `node.port`, is by a port for things that go wrong. */
export function isUnhappyExit(plan: Plan, exit: string): boolean {
  const [path = '', port = ''] = exit.split('.');
  return nodesAt(plan, path)[0]?.ports.get(port)?.unwired !== undefined;
}
