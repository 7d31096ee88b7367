import { nodesAt, type Plan, simulate } from '@interlock/engine';
import type { RunEvent, RunResult, Scenario } from '@interlock/shared';

/** The input and replies of a scenario, without its expectations. */
export type Script = Pick<Scenario, 'input' | 'replies'>;

/** A script as the engine has played it. */
export interface Trial {
  script: Script;
  result: RunResult;
  events: RunEvent[];
  /** The reason why the graph does not allow the script's input, port or answer. */
  error?: string;
}

export function playScript(plan: Plan, { input, replies }: Script): Trial {
  return { script: { input, replies }, ...simulate(plan, { name: '', input, replies }) };
}

/** A run that is blocked after an irreversible call has the status `unknown`, so the status alone does not tell. */
export const isBlocked = ({ brokenRules }: RunResult): boolean => brokenRules.length > 0;

/** Whether an exit, written `node.port`, is by a port for things that go wrong. */
export function isUnhappyExit(plan: Plan, exit: string): boolean {
  const [path = '', port = ''] = exit.split('.');
  return nodesAt(plan, path)[0]?.ports.get(port)?.unwired !== undefined;
}
