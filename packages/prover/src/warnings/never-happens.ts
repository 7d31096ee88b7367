import { describePort, describeRule } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import { traitsOf } from '../encode/traits.ts';
import { holdsIn } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import type { Unrolling } from '../solve/unrolling.ts';
import { isFullyUnrolled } from '../witness/examples.ts';
import { warning } from './words.ts';

/** With more goals than this the solver is not randomised, because a random run of a long graph is slow to find. */
const MOST_GOALS_RANDOMISED = 200;

/**
 * Decides for each goal whether it can be true, and leaves out those that were not decided in time. One solution meets
 * many goals, so only the goals that no solution has met yet are queried, starting from the last.
 */
function settle(unrolling: Unrolling, goals: Term[], isOver: () => boolean): Map<Term, boolean> {
  const { solver, encoding } = unrolling;
  const possible = new Map<Term, boolean>();
  solver.load(goals);
  if (goals.length <= MOST_GOALS_RANDOMISED) solver.randomise();
  for (const goal of goals.toReversed()) {
    if (possible.has(goal) || isOver()) continue;
    if (solver.check([goal, isFullyUnrolled(encoding.ctx)]) === 'sat') {
      const open = goals.filter((other) => !possible.has(other));
      const model = solver.model(open);
      for (const other of open) if (holdsIn(model, other)) possible.set(other, true);
    } else {
      const answer = unrolling.ask(goal);
      if (answer !== 'unknown') possible.set(goal, answer !== 'unsat');
    }
  }
  return possible;
}

/** Finds `dead-branch` and `vacuous-rule` warnings. Each one is proved, so an undecided case gives no warning. */
export function neverHappens(unrolling: Unrolling, isOver: () => boolean): Diagnostic[] {
  const { plan, ctx, exits, checks } = unrolling.encoding;
  const { t } = ctx;
  const taken = grouped(exits, ({ node }) => node);
  const graphs = new Set([plan.root, ...exits.map(({ graph }) => graph)]);
  const routers = [...taken].flatMap(([node, own]) => {
    if (!traitsOf(node).conditions || !own[0]) return [];
    const goalOf = (name: string): Term => t.anyHappens(own.filter(({ port }) => port === name));
    return { node, graph: own[0].graph, ports: [...node.ports.keys()].map((port) => ({ port, goal: goalOf(port) })) };
  });
  const rules = [...graphs].flatMap((graph) =>
    graph.graph.rules.map(({ id }) => {
      const own = checks.filter((check) => check.graph === graph && check.id === id);
      return { graph, id, goal: t.any(own.map(({ applies }) => applies)) };
    }),
  );
  const possible = settle(
    unrolling,
    [...routers.flatMap(({ ports }) => ports), ...rules].map(({ goal }) => goal),
    isOver,
  );

  // A router behind a dead branch is never reached, which is not a mistake of its own.
  const dead = routers.flatMap(({ node, graph, ports }) =>
    ports.some(({ goal }) => possible.get(goal))
      ? ports.flatMap(({ port, goal }) => {
          const advice =
            port === 'otherwise' ? 'The cases before it cover everything.' : 'Correct its condition, or remove it.';
          const message = `No input takes the port ${describePort(node.source, port)} of ${titleOf(graph, node.id)}. ${advice}`;
          return possible.get(goal) === false ? warning(graph, 'dead-branch', message, { node: node.id, port }) : [];
        })
      : [],
  );
  const vacuous = rules.flatMap(({ graph, id, goal }) => {
    const rule = graph.graph.rules.find((candidate) => candidate.id === id);
    const message = `This rule never applies, so it protects nothing: ${rule ? describeRule(rule, graph.graph) : ''} Correct its condition, or where it is checked.`;
    return possible.get(goal) === false ? warning(graph, 'vacuous-rule', message, { rule: id }) : [];
  });
  return [...dead, ...vacuous];
}
