import { known, type NodePlan, type Plan, simulate } from '@interlock/engine';
import type { RunEvent, RunResult, Scenario } from '@interlock/shared';

/** What a scenario gives a run. */
export type Script = Pick<Scenario, 'input' | 'replies'>;

/** A script as the engine has played it. */
export interface Trial {
  script: Script;
  result: RunResult;
  events: RunEvent[];
  /** The script gives an input, a port or an answer that the graph does not allow. */
  error?: string;
}

export function play(plan: Plan, { input, replies }: Script): Trial {
  return { script: { input, replies }, ...simulate(plan, { name: '', input, replies }) };
}

/** A run that is blocked after an irreversible call has the status `unknown`, so the status alone does not tell. */
export const isBlocked = ({ brokenRules }: RunResult): boolean => brokenRules.length > 0;

/** The nodes that `outer/inner` may stand for. */
export function nodesAt(plan: Plan, path: string): NodePlan[] {
  const [outer = '', ...inner] = path.split('/');
  return inner.reduce(
    (nodes, id) =>
      nodes.flatMap(({ uses }) => uses.graphs).flatMap((key) => known(plan.graphs, key).nodes.get(id) ?? []),
    [plan.root.nodes.get(outer) ?? []].flat(),
  );
}

/** Whether an exit, written `node.port`, is by a port for things that go wrong. */
export function isMishap(plan: Plan, exit: string): boolean {
  const [path = '', port = ''] = exit.split('.');
  return nodesAt(plan, path)[0]?.ports.get(port)?.unwired !== undefined;
}
