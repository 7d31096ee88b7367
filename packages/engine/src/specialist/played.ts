import type { JsonObject } from '@interlock/shared';
import { describeNode } from '../naming/names.ts';
import { ask } from '../run/questions.ts';
import { pauseTimeBudget, specialistTime } from '../run/state/time-budgets.ts';
import { clearTimer } from '../run/state/timers.ts';
import { objectSchema } from '../values/schemas.ts';
import { allTools, awaitedBy } from './offering.ts';
import { type AtSpecialist, agentOf } from './toolbox.ts';

const CALL = objectSchema({ tool: { type: 'string' }, args: { type: 'object' } }, ['tool']);
const NO_VALUE = objectSchema({});

export const isPlayed = ({ snapshot, node }: AtSpecialist): boolean =>
  snapshot.played?.includes(node.source.model ?? 'default') ?? false;

/** Asks a person for the model's next turn. It is a question like any other, so the run waits in its store. */
export function askPlayer(at: AtSpecialist, instructions: string, reads: JsonObject): undefined {
  const { source, spec } = at.node;
  const agent = agentOf(at);
  at.snapshot.hasPlayed = true;
  // Time limits are meant for a model, which answers in seconds.
  pauseTimeBudget(at.snapshot, specialistTime(at.scope, agent));
  for (const scope of at.lineage) if (scope.fork) clearTimer(at.snapshot, 'limit', scope);

  const tools = allTools(at).map((tool) => ({ ...tool, awaits: awaitedBy(at, tool.name) }));
  const told = agent.messages.findLast((message) => message.role === 'tool');
  const last = told && { tool: told.tool, port: told.port, result: told.result, message: told.message };
  const question = `Play the model of ${describeNode(at.graph.graph, source.id)}.`;
  const answers = { call: CALL, succeeded: spec.writes, no_result: NO_VALUE, refused: NO_VALUE, failed: NO_VALUE };
  ask(at, { question, shows: reads, answers, turn: { instructions, tools, last } }, {});
  return undefined;
}
