import type { GraphPlan, NodePlan, ToolPlan } from '@interlock/engine';
import { describeTool, nameOfRule } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Encoding } from '../encode/encoding.ts';
import type { Term } from '../smt/terms.ts';
import type { Unrolling } from '../solve/unrolling.ts';
import { warning } from './words.ts';

/** One tool of one specialist. */
interface Offer {
  graph: GraphPlan;
  node: NodePlan;
  tool: ToolPlan;
  /** The model calls the tool with valid arguments. */
  isAsked: Term;
  /** The rules let such a call through. */
  isAllowed: Term;
}

function offersIn({ ctx: { t }, exchanges }: Encoding): Map<string, Offer> {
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
    ...tool.rules.map(({ source }) => nameOfRule(source, graph.graph)),
    ...tool.tool.requires.map((earlier) => `its need for an earlier call of ${describeTool(earlier.tool)}`),
  ];
  const message = `${titleOf(graph, node.id)} has the tool ${describeTool(tool.name)}, but every call of it is refused: none can satisfy ${demands.join(' together with ')}. Correct that, let the run do what is needed first, or take the tool away.`;
  return warning(graph, 'impossible-rule', message, { node: node.id, tool: tool.name });
}

/**
 * Warns about the tools that a specialist is always refused. Proving that can take a slow induction, so an allowed call
 * is first looked for in `manyCalls`, where the model makes enough calls to meet most rules.
 */
export function impossibleRules(unrolling: Unrolling, manyCalls?: Unrolling): Diagnostic[] {
  const offersInManyCalls = manyCalls && offersIn(manyCalls.encoding);
  return [...offersIn(unrolling.encoding)].flatMap(([key, offer]) => {
    const { isAsked, isAllowed } = offer;
    const sample = offersInManyCalls?.get(key)?.isAllowed;
    if (isAsked === isAllowed || (sample && manyCalls?.solver.check([sample]) === 'sat')) return [];
    // If no run reaches the specialist at all, the rules are not to blame.
    return unrolling.ask(isAllowed) === 'unsat' && unrolling.ask(isAsked) !== 'unsat' ? warningOf(offer) : [];
  });
}
