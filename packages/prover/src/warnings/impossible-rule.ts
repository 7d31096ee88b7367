import type { GraphPlan, NodePlan, ToolPlan } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Encoding } from '../encode/encoding.ts';
import type { Term } from '../smt/terms.ts';
import type { Stage } from '../solve/unrolling.ts';
import { warning } from './words.ts';

/** One tool of one specialist. */
interface Offer {
  graph: GraphPlan;
  node: NodePlan;
  tool: ToolPlan;
  /** True where the model asks for it with valid arguments, and where its rules let such a call through. */
  isAsked: Term;
  isAllowed: Term;
}

function offersIn({ world: { t }, exchanges }: Encoding): Map<string, Offer> {
  const all = exchanges.flatMap(({ graph, node, calls }) =>
    calls.flatMap(({ tool, isValid, isAllowed }) => (tool ? { graph, node, tool, isValid, isAllowed } : [])),
  );
  const offers = new Map<string, Offer>();
  for (const [key, calls] of grouped(all, ({ graph, node, tool }) => `${graph.key} ${node.id} ${tool.name}`)) {
    const [isAsked, isAllowed] = [t.any(calls.map((call) => call.isValid)), t.any(calls.map((call) => call.isAllowed))];
    if (calls[0]) offers.set(key, { ...calls[0], isAsked, isAllowed });
  }
  return offers;
}

function warningOf({ graph, node, tool }: Offer): Diagnostic {
  const demands = [
    ...tool.rules.map(({ id }) => `the rule "${id}"`),
    ...tool.tool.requires.map((earlier) => `its need for an earlier call of "${earlier.tool}"`),
  ];
  const message = `${titleOf(graph, node.id)} has the tool "${tool.name}", but every call of it is refused: none can satisfy ${demands.join(' together with ')}. Correct that, let the run do what is needed first, or take the tool away.`;
  return warning(graph, 'impossible-rule', message, { node: node.id, tool: tool.name });
}

/**
 * The tools that a specialist can ask for, and is refused every time. Each is proved, which may take a slow induction.
 * So a tool is first looked for in `longVisits`, where the model makes enough calls to meet most rules.
 */
export function impossibleRules(stage: Stage, longVisits?: Stage): Diagnostic[] {
  const inLongVisits = longVisits && offersIn(longVisits.encoding);
  return [...offersIn(stage.encoding)].flatMap(([key, offer]) => {
    const { isAsked, isAllowed } = offer;
    const sample = inLongVisits?.get(key)?.isAllowed;
    if (isAsked === isAllowed || (sample && longVisits?.solver.check([sample]) === 'sat')) return [];
    // A specialist that no run comes to is not the rules' fault.
    return stage.ask(isAllowed) === 'unsat' && stage.ask(isAsked) !== 'unsat' ? warningOf(offer) : [];
  });
}
