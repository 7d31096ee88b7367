import type { JsonObject } from '@interlock/shared';
import { known } from '../compile/plan.ts';
import { argumentsFault, maskedArgs, startCall } from '../run/calls.ts';
import { computedAll } from '../run/evaluate.ts';
import { inputFaults } from '../run/input.ts';
import { ask } from '../run/questions.ts';
import { approvalNeeded, callBreaches, describeBreaches } from '../run/rules.ts';
import { masked } from '../run/secrets.ts';
import type { Agent, RequestedCall } from '../run/snapshot.ts';
import { isSecretField } from '../run/state.ts';
import { openSubgraph } from '../run/subgraphs.ts';
import { objectSchema } from '../values/schemas.ts';
import { pauseClock } from './budget.ts';
import type { AtSpecialist, Offer } from './toolbox.ts';

const NO_VALUE = objectSchema({});

/** A bound argument is the graph's, whatever the model says. */
function argumentsOf(at: AtSpecialist, { args }: RequestedCall, offer: Offer | undefined): JsonObject {
  return { ...args, ...(offer && computedAll(at, offer.bind)) };
}

/** A call as a trace may show it. */
export function shownCall(at: AtSpecialist, { tool, args }: RequestedCall): RequestedCall {
  const key = at.node.spec.offers.get(tool)?.subgraph?.key;
  const plan = at.graph.tools.get(tool);
  if (key !== undefined) return { tool, args: masked(args, isSecretField(known(at.plan.graphs, key))) };
  return { tool, args: plan ? maskedArgs(plan, args) : args };
}

/** Starts a call that a model asked for, or the question that comes before it. Otherwise returns why it is not made. */
export function beginRequest(at: AtSpecialist, agent: Agent, request: RequestedCall): string | undefined {
  const { source, spec } = at.node;
  const offer = spec.offers.get(request.tool);
  if (!offer)
    return `There is no tool "${request.tool}". The tools are: ${[...spec.offers.keys()].join(', ') || 'none'}.`;
  const args = argumentsOf(at, request, offer);
  if (offer.subgraph) {
    const { key, budget } = offer.subgraph;
    const faults = inputFaults(known(at.plan.graphs, key), args);
    if (faults.length === 0) openSubgraph(at, key, args, budget);
    return faults.join(' ') || undefined;
  }
  const plan = known(at.graph.tools, request.tool);
  const refusal = argumentsFault(plan, args) ?? describeBreaches(callBreaches(at, plan, args));
  if (refusal) return refusal;
  if (approvalNeeded(at, plan, args)) {
    pauseClock(at, agent);
    const question = `Allow ${source.label ?? source.id} to call ${plan.name} with these arguments?`;
    const answers = { approved: NO_VALUE, rejected: NO_VALUE };
    ask(at, { question, shows: maskedArgs(plan, args), answers, role: source.role, tool: plan.name }, source.timeoutMs);
  } else startCall(at, plan, args);
  return undefined;
}

/** Nothing that the scope sees changes while it waits, so the arguments and the rules are as they were when it asked. */
export function startApproved(at: AtSpecialist, request: RequestedCall): void {
  startCall(at, known(at.graph.tools, request.tool), argumentsOf(at, request, at.node.spec.offers.get(request.tool)));
}
