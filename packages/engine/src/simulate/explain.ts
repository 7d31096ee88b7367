import type { EventOf, Json, JsonObject, RunEvent } from '@interlock/shared';
import type { GraphPlan, Plan } from '../plan/plan.ts';

const isWithin = (inner: string, outer: string): boolean => outer === '' || `${inner}/`.startsWith(`${outer}/`);

/** Reconstructs the fields that a scope saw just after the event `seq`, with secrets masked. */
export function stateAt(events: readonly RunEvent[], seq: number, scope = ''): JsonObject {
  const states = new Map<string, JsonObject>();
  /** The lists that this function has copied, and can therefore append to in place. */
  const copies = new Set<Json | undefined>();
  for (const event of events) {
    if (event.seq > seq) break;
    if (event.type === 'run.started' || event.type === 'run.moved') states.set('', { ...event.state });
    if (event.type !== 'scope.started' && event.type !== 'node.left') continue;
    const own = event.scope ?? '';
    if (!isWithin(scope, own)) continue;
    if (event.type === 'scope.started') {
      states.set(own, { ...(event.state ?? states.get(event.parent ?? '')) });
      copies.clear();
      continue;
    }
    const state = Object.assign(states.get(own) ?? {}, event.changed);
    for (const field in event.appended) {
      const before = state[field];
      const list = !Array.isArray(before) ? [] : copies.has(before) ? before : [...before];
      for (const item of event.appended[field] ?? []) list.push(item);
      copies.add(list);
      state[field] = list;
    }
    states.set(own, state);
  }
  return states.get(scope) ?? {};
}

/** A check or an approval that stopped counting because `field` was written. */
export interface Lapse {
  node: string;
  port: string;
  field: string;
}

const prefixOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function graphOf(plan: Plan, path: string): GraphPlan | undefined {
  return path
    .split('/')
    .slice(0, -1)
    .reduce<GraphPlan | undefined>((graph, id, depth, ids) => {
      const inner = graph?.nodes.get(id)?.uses.graphs.map((key) => plan.graphs.get(key));
      return inner?.find((candidate) => candidate?.nodes.has(ids[depth + 1] ?? path.slice(prefixOf(path).length)));
    }, plan.root);
}

/** Lists the checks and approvals that stopped counting as `passed` because this exit wrote a field. */
export function lapsesAt(plan: Plan, events: readonly RunEvent[], exit: EventOf<'node.left'>): Lapse[] {
  const graph = graphOf(plan, exit.node);
  if (!graph?.watchedNodes.size) return [];
  const [prefix, scope] = [prefixOf(exit.node), exit.scope ?? ''];
  const passed = new Map<string, EventOf<'node.left'>>();
  let lapses: Lapse[] = [];
  for (const event of events) {
    if (event.seq > exit.seq) break;
    if (event.type !== 'node.left' && event.type !== 'scope.ended') continue;
    const own = event.scope ?? '';
    if (event.type === 'scope.ended' && (event.outcome !== 'arrived' || own.endsWith(']'))) {
      for (const [id, left] of passed) if (isWithin(left.scope ?? '', own)) passed.delete(id);
    }
    // A scope sees the exits of the scopes around it and of its joined branches, but not of items or siblings.
    const isSeen = isWithin(scope, own) || (isWithin(own, scope) && !own.slice(scope.length).includes('['));
    if (event.type !== 'node.left' || !isSeen || prefixOf(event.node) !== prefix) continue;

    const id = event.node.slice(prefix.length);
    const node = graph.nodes.get(id);
    const written = Object.keys({ ...event.changed, ...event.appended });
    passed.delete(id);
    lapses = [...passed].flatMap(([other, left]) => {
      const isItsOwnWrite = node?.definition.flow === 'join' && !isWithin(own, left.scope ?? '');
      const field = written.find((name) => graph.nodes.get(other)?.fields.includes(name));
      return field === undefined || isItsOwnWrite ? [] : [{ node: left.node, port: left.port, field }];
    });
    for (const lapse of lapses) passed.delete(lapse.node.slice(prefix.length));
    if (graph.watchedNodes.has(id) && !node?.ports.get(event.port)?.unwired) passed.set(id, event);
  }
  return lapses;
}
