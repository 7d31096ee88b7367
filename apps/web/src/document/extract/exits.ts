// A subgraph is left by one of six outcomes, and hands back fields only when it succeeds. This decides which outcome
// stands for each way out of a region, or refuses if a run would then go on differently.
import type { NodePlan } from '@interlock/engine';
import { type Outcome, portsOf } from '@interlock/shared';
import { reachedFrom } from '../edges.ts';
import { named, type Region, refuse } from './region.ts';

export interface WayOut {
  from: string;
  port: string;
  to: string;
  outcome: Outcome;
}

const SPARE_OUTCOMES: Outcome[] = ['refused', 'failed', 'no_result'];

/** A later write to a field of one of these nodes stops it counting as passed, so every such write must be seen. */
export function watchedFields({ outside, own }: Region): string[] {
  return outside.flatMap(({ id, fields }) => (own.watchedNodes.has(id) ? fields : []));
}

/** The fields that matter once a run has come to these nodes. */
export function neededFrom(region: Region, ids: string[]): Set<string> {
  const later = [...reachedFrom(region.graph, ids)].flatMap((id) => region.readsAt(region.node(id)));
  return new Set([...later, ...region.readsAtEnd, ...watchedFields(region)]);
}

/** Finds a field that the region may have written when it is left by this port, and that matters afterwards. */
function lostField(region: Region, node: NodePlan, port: string, to?: string): string | undefined {
  const writers = region.inside.filter(
    (other) =>
      region.within([...other.next.values()]).has(node.id) || (other === node && !node.ports.get(port)?.unwired),
  );
  const needed = neededFrom(region, to === undefined ? [] : [to]);
  return writers.flatMap(({ uses }) => [...uses.writes]).find((field) => needed.has(field));
}

/** Finds the nodes that may read the `problem` with which a run arrives at `id`. Any optional port replaces it. */
export function readersOfProblem(region: Region, id: string): NodePlan[] {
  const { graph } = region;
  const keeping = reachedFrom(graph, [id], ({ from, port }) =>
    portsOf(region.node(from).source, graph.tools).some(({ name, unwired }) => name === port && !unwired),
  );
  return [...keeping].map(region.node).filter((node) => region.readsAt(node).includes('problem'));
}

function readsOnlyMessage(region: Region, node: NodePlan): boolean {
  const references = region.referencesAt(node);
  const messages = references.filter((one) => one.type === 'member' && one.of === 'problem' && one.name === 'message');
  return messages.length === references.filter(({ type, name }) => type === 'variable' && name === 'problem').length;
}

/** Tells whether a run that leaves by a port may have made an irreversible call inside, or have one in doubt. */
function paymentsIn(region: Region): (node: NodePlan, port: string) => 'doubt' | 'made' | undefined {
  const payers = region.inside.filter((node) => region.pays(node));
  const isMadeBy = (node: NodePlan, port: string): boolean =>
    payers.includes(node) && (node.source.kind === 'specialist' || ['ok', 'succeeded', 'unknown'].includes(port));
  const after = (holds: (node: NodePlan, port: string) => boolean): Set<string> =>
    region.within(
      region.inside.flatMap((node) => [...node.next].flatMap(([port, to]) => (holds(node, port) ? to : []))),
    );
  const made = after(isMadeBy);
  const isDoubtBy = (node: NodePlan, port: string): boolean =>
    port === 'unknown' &&
    (payers.includes(node) || (node.source.kind === 'join' && payers.some(({ branch }) => branch)));
  const doubted = after(isDoubtBy);
  return (node, port) => {
    if (doubted.has(node.id) || isDoubtBy(node, port)) return 'doubt';
    return made.has(node.id) || isMadeBy(node, port) ? 'made' : undefined;
  };
}

export function waysOut(region: Region): WayOut[] {
  const paymentAt = paymentsIn(region);
  const ports = region.inside
    .filter(({ branch }) => !branch || !region.has(branch.fork.id))
    .flatMap((node) => [...node.ports.values()].map((port) => ({ node, ...port, to: node.next.get(port.name) })));
  /** Where each outcome leads. One that an unwired port gives must go on ending the run. */
  const targets = new Map<Outcome, string | undefined>();
  for (const { node, name, unwired } of ports.filter(({ to }) => to === undefined)) {
    if (lostField(region, node, name) && region.readsAtEnd.length > 0)
      refuse(`A rule at the end of the run reads a field that would be lost if ${named(node)} fails.`);
    targets.set(paymentAt(node, name) ? 'unknown' : (unwired ?? 'failed'), undefined);
    if (unwired) targets.set(unwired, undefined);
  }
  const isFree = (outcome: Outcome, to: string): boolean => !targets.has(outcome) || targets.get(outcome) === to;
  const failsInside = ports.some(({ unwired, to }) => unwired && to !== undefined && region.has(to));
  const leaving = ports.flatMap(({ to, ...port }) => (to === undefined || region.has(to) ? [] : { ...port, to }));
  const failureOf = ({ unwired, to }: (typeof leaving)[number]): Outcome | undefined => {
    const { source } = region.node(to);
    return unwired ?? (source.kind === 'end' && SPARE_OUTCOMES.includes(source.outcome) ? source.outcome : undefined);
  };
  const main = leaving.find((way) => !failureOf(way)) ?? leaving.find(({ unwired }) => !unwired);
  if (!main) refuse('Only failures lead out of the selection. Select fewer steps.');

  return leaving.map((way): WayOut => {
    const { node, name: port, unwired, to } = way;
    const [payment, failure] = [paymentAt(node, port), way === main ? undefined : failureOf(way)];
    const mayFail = failure && !lostField(region, node, port, to);
    const wanted = port === 'unknown' ? [failure] : payment ? [] : [failure, ...SPARE_OUTCOMES];
    const outcome = (mayFail && wanted.find((one) => one && isFree(one, to))) || 'succeeded';
    if (payment === 'doubt' && outcome !== 'unknown')
      refuse(
        `A payment may be in doubt when the run leaves ${named(node)}, and a subgraph could not keep that path apart.`,
      );
    const [reader] = readersOfProblem(region, to).filter((one) =>
      outcome === 'succeeded' ? unwired || failsInside : !unwired || !readsOnlyMessage(region, one),
    );
    if (reader) refuse(`${named(reader)} reads what went wrong in the selection, which a subgraph does not pass on.`);
    if (outcome !== 'succeeded') targets.set(outcome, to);
    return { from: node.id, port, to, outcome };
  });
}

/** A subgraph that does not succeed undoes its writes at once. Refuses if a run used to go on from there with them. */
export function checkUndos(region: Region, ways: WayOut[]): void {
  const writers = region.inside.filter((node) => region.leavesUndo(node));
  for (const { from, port, to, outcome } of ways) {
    const { source } = region.node(to);
    const endsAtOnce = source.kind === 'end' && source.outcome !== 'succeeded';
    if (outcome === 'succeeded' || endsAtOnce) continue;
    const isOwnWrite = region.node(from).source.kind === 'specialist' || ['ok', 'succeeded', 'unknown'].includes(port);
    const writer = writers.find(
      ({ id, next }) => (id === from && isOwnWrite) || region.within([...next.values()]).has(from),
    );
    if (writer)
      refuse(
        `A subgraph would undo ${named(writer)} before the run goes on to ${named(region.node(to))}. Select that too, or fewer steps.`,
      );
  }
}
