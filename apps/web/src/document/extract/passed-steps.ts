// Nothing outside a subgraph can ask about its nodes. But where every way to its success passes a step,
// `passed('check.ok')` says the same as `passed('subgraph.succeeded')`, so the rule that asks can stay where it is.
import type { NodePlan } from '@interlock/engine';
import { reachedFrom } from '../edges.ts';
import { mapExpressions } from '../expressions/map-expressions.ts';
import { referencesIn } from '../expressions/references.ts';
import type { WayOut } from './exits.ts';
import { named, type Region, refuse } from './region.ts';

const nodeOf = (region: Region, step: string): NodePlan => region.node(step.split('.')[0] ?? '');

/** Lists the ports, as `node.port`, by which a run can leave the nodes from `first` to `stop` without taking `step`. */
function portsAvoiding(region: Region, step: string, first: string, stop?: string): Map<string, string> {
  const taken = new Map<string, string>();
  const reached = new Set([first]);
  for (const id of reached) {
    if (!region.has(id) || id === stop) continue;
    const fork = region.inside.find(({ join, forks }) => join === id && forks?.into === 'branch');
    const allArrive = [...(fork?.next.values() ?? [])].every(
      (head) => head === id || [...portsAvoiding(region, step, head, id).values()].includes(id),
    );
    for (const [port, to] of region.node(id).next) {
      if (`${id}.${port}` === step || (port === 'ok' && !allArrive)) continue;
      taken.set(`${id}.${port}`, to);
      reached.add(to);
    }
  }
  return taken;
}

/** Finds the steps that the rest of the graph asks about, and that have passed exactly when the subgraph has. */
export function stepsPassedOnSuccess(region: Region, ways: WayOut[]): Set<string> {
  const [asked, unfit] = [new Set<string>(), new Set<string>()];
  mapExpressions(region.graph, (source) => {
    for (const { type, name, start } of referencesIn(source))
      if (type === 'step') (/passed\(\s*$/.test(source.slice(0, start)) ? asked : unfit).add(name);
    return source;
  });
  // After a failure a step may have passed although the subgraph has not, so nothing there may ask.
  const failures = ways.flatMap(({ outcome, to }) => (outcome === 'succeeded' ? [] : to));
  const afterFailure = [...reachedFrom(region.graph, failures, ({ to }) => !region.has(to))].map(region.node);
  for (const { name } of [
    ...afterFailure.flatMap((node) => region.referencesAt(node)),
    ...region.own.endRules.flatMap(({ id }) => region.referencesOf('rule', id)),
  ])
    unfit.add(name);
  const askedOutside = new Set(region.outside.flatMap((node) => region.referencesAt(node)).map(({ name }) => name));

  const isPassedOnSuccess = (step: string): boolean => {
    const [id = '', port] = step.split('.');
    if (!port || !region.has(id) || unfit.has(step) || !askedOutside.has(step)) return false;
    const node = region.node(id);
    const after = region.within([node.next.get(port) ?? '']);
    const lapses = region.inside.some(
      (other) =>
        other !== node &&
        (after.has(other.id) || (node.branch && other.branch)) &&
        node.fields.some((field) => other.uses.writes.has(field)),
    );
    const avoiding = portsAvoiding(region, step, region.entry.id);
    return (
      !lapses && ways.every(({ from, port, outcome }) => outcome !== 'succeeded' || !avoiding.has(`${from}.${port}`))
    );
  };
  return new Set([...asked].filter(isPassedOnSuccess));
}

/** Refuses unless a later write undoes the passing of each step exactly when it undoes that of the subgraph's node. */
export function checkLapses(region: Region, steps: Set<string>, fieldsOfCaller: string[]): void {
  const writers = region.outside.filter(({ id }) => region.later.has(id));
  for (const node of [...steps].map((step) => nodeOf(region, step))) {
    const differs = (field: string): boolean => node.fields.includes(field) !== fieldsOfCaller.includes(field);
    const writer = writers.find(({ uses }) => [...uses.writes].some(differs));
    if (writer)
      refuse(`Whether ${named(node)} still counts after ${named(writer)} could no longer be told. Select fewer steps.`);
  }
}
