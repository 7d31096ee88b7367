import type { Json } from '@interlock/shared';
import { known } from '../plan/plan.ts';
import { readField, TRANSCRIPT } from '../run/state/fields.ts';
import type { ModelEffect } from '../run/state/protocol.ts';
import { TALLY, tallyOf } from '../run/state/tallies.ts';
import { textsIn } from '../values/plain.ts';
import { rankerOf } from './relevance.ts';
import { type AtSpecialist, agentOf, type SpecialistSpec } from './toolbox.ts';

type Offered = ModelEffect['tools'][number];

/** The weight of the instructions and the earlier conversation. It is low, so that they only break near ties. */
const BACKGROUND_WEIGHT = 0.25;

const rankers = new WeakMap<SpecialistSpec, ReturnType<typeof rankerOf>>();

export function allTools(at: AtSpecialist): Offered[] {
  return [...at.node.spec.offers].map(([name, { input, subgraph }]) => {
    const { description = '' } = subgraph
      ? known(at.plan.graphs, subgraph.key).graph
      : known(at.graph.tools, name).tool;
    return { name, input, description };
  });
}

/** Lists the tools that a tool `requires` and that have not been called yet. */
export function awaitedBy(at: AtSpecialist, name: string): string[] {
  const requires = at.node.spec.offers.get(name)?.subgraph ? [] : (at.graph.tools.get(name)?.tool.requires ?? []);
  return requires.map(({ tool }) => tool).filter((tool) => tallyOf(at, TALLY.calls(tool)) === 0);
}

/** Builds the texts that tools are ranked against. The request is the latest user message and the `reads`. */
function queriesOf(at: AtSpecialist): { request: string; background: string } {
  const { reads, instructions } = at.node.source;
  const transcript = (reads.includes(TRANSCRIPT) ? readField(at, TRANSCRIPT) : []) as { role: string; text: string }[];
  const fields = reads.flatMap((name): Json[] => (name === TRANSCRIPT ? [] : [readField(at, name) ?? null]));
  const latest = transcript.findLast(({ role }) => role === 'user')?.text ?? '';
  return {
    request: textsIn([latest, fields]).join(' '),
    background: [instructions, agentOf(at).partial ?? '', ...transcript.map(({ text }) => text)].join(' '),
  };
}

/** Ranks the tools by relevance. If a relevant tool is still locked by `requires`, its prerequisites take its rank. */
function byRelevance(at: AtSpecialist, tools: Offered[]): Set<string> {
  const { spec } = at.node;
  const describe = ({ name, description, input }: Offered): string =>
    [name, name, description, ...Object.keys(input.properties ?? {})].join(' ');
  const rank = rankers.get(spec) ?? rankerOf(tools.map(describe));
  rankers.set(spec, rank);
  const { request, background } = queriesOf(at);
  const [near, far] = [rank(request), rank(background)];
  const scored = tools.map(({ name }, index) => ({
    name,
    score: (near[index] ?? 0) + BACKGROUND_WEIGHT * (far[index] ?? 0),
  }));
  const names = new Set<string>();
  const add = (name: string): void => {
    if (names.has(name)) return;
    names.add(name);
    awaitedBy(at, name).forEach(add);
  };
  for (const { name } of scored.sort((a, b) => b.score - a.score)) add(name);
  return names;
}

/** Lists the tools to offer in this turn. A tool is locked until each tool that it `requires` has been called. */
export function offered(at: AtSpecialist): Offered[] {
  const tools = allTools(at);
  const ready = new Set(tools.map(({ name }) => name).filter((name) => awaitedBy(at, name).length === 0));
  const { maxTools = Infinity } = at.node.source;
  const ranked = ready.size > maxTools && [...byRelevance(at, tools)].filter((name) => ready.has(name));
  const chosen = ranked ? new Set(ranked.slice(0, maxTools)) : ready;
  return tools.filter(({ name }) => chosen.has(name));
}
