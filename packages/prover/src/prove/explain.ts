import { explainTest, type Plan } from '@interlock/engine';
import type { EventOf, RunEvent } from '@interlock/shared';
import { locate, portAt, titleAt } from '../common/locate.ts';

/** Says why a rule blocked a run, such as which step was skipped or had lapsed. */
export function explain(plan: Plan, events: RunEvent[], rule: string): string {
  const index = events.findLastIndex((event) => event.type === 'rule.checked' && event.rule === rule && !event.holds);
  const { node: path, scope, tested, message } = events[index] as EventOf<'rule.checked'>;
  const { graph } = locate(plan, path);
  const prefix = path.slice(0, path.lastIndexOf('/') + 1);
  const exits = events.slice(0, index).filter((event) => event.type === 'node.left');
  const title = titleAt(plan, path);
  const last = exits.findLast((exit) => exit.scope === scope);
  const isEnd = graph.endRules.some(({ id }) => prefix + id === rule);
  const isUnwired = last?.node === path && last.to === undefined;
  const ending = isUnwired ? `ends when ${title} leaves by ${portAt(plan, path, last.port)}` : `ends at ${title}`;
  const happening = isEnd ? `The ${prefix ? 'subgraph' : 'run'} ${ending}` : `${title} is reached`;

  const failed = tested.find(({ name, error }) => name !== 'waiver' && error !== undefined);
  if (failed) return `${happening}, where the rule cannot be worked out: ${failed.error}.`;
  const condition = tested.find(({ name, error }) => name !== 'require' && error === undefined);
  const opening = condition ? `${happening} when ${explainTest(condition, graph.graph)}` : happening;
  const requirement = tested.find(({ name }) => name === 'require');
  return requirement ? `${opening}, although ${explainTest(requirement, graph.graph)}.` : `${opening}. ${message}`;
}
