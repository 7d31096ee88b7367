import { explainTest, type Plan } from '@interlock/engine';
import { type EventOf, listed, type RunEvent, type Scenario, type Test } from '@interlock/shared';
import { locate, portAt, titleAt } from '../common/locate.ts';
import { ageIn, briefPeriod } from '../cover/words.ts';
import type { Example } from '../witness/script.ts';

/** Says how much time had passed and where, if a rule read the time since an exit. */
function timeTaken(plan: Plan, events: RunEvent[], { replies = {} }: Scenario, tested: Test[]): string {
  const ages = tested.flatMap(({ facts }) => facts.flatMap((fact) => ageIn(fact)?.ms ?? []));
  const [age, now] = [Math.max(0, ...ages), events.at(-1)?.at ?? 0];
  const waits = events.flatMap((exit, place) => {
    if (exit.type !== 'node.left' || exit.at <= now - age) return [];
    const entry = events.findLast(
      (event, before) =>
        before < place && event.type === 'node.entered' && event.node === exit.node && event.scope === exit.scope,
    );
    const isWait = entry && entry.at < exit.at && locate(plan, exit.node).node?.definition.calls !== 'subgraph';
    return isWait ? exit.node : [];
  });
  if (waits.length === 0) return '';
  const outage = waits.some((node) => replies[node]?.some(({ downMs }) => downMs)) ? ', with a server down' : '';
  return ` ${briefPeriod(age)} had passed at ${listed([...new Set(waits)].map((node) => titleAt(plan, node)))}${outage}.`;
}

/** Says why a rule blocked a run, such as which step was skipped or had lapsed. */
export function explain(plan: Plan, { scenario, simulation: { events } }: Example, rule: string): string {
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
  const waited = timeTaken(plan, events.slice(0, index), scenario, tested);
  const requirement = tested.find(({ name }) => name === 'require');
  return (
    (requirement ? `${opening}, although ${explainTest(requirement, graph.graph)}.` : `${opening}. ${message}`) + waited
  );
}
