import { ANY_PORT, type Edge, kindOf, type Port, portsOf } from '@interlock/shared';
import { describeNode, describePort } from '../naming/names.ts';
import { type CompilationUnit, chooseAmong, describeUnknown, report, reportAtNode } from '../plan/compile-context.ts';
import type { NodePlan } from '../plan/plan.ts';

/** Lists each node's ports, so that expressions can be checked against nodes that are not compiled yet. */
export function declareNodes(unit: CompilationUnit): void {
  const { graph } = unit.plan;
  for (const node of graph.nodes) {
    if (unit.ports.has(node.id)) {
      reportAtNode(unit, 'duplicate-id', 'Another node has the same ID. Change one of the two.', { node: node.id });
      continue;
    }
    const ports = new Map<string, Port>();
    for (const port of portsOf(node, graph.tools)) {
      if (ports.has(port.name)) {
        reportAtNode(unit, 'duplicate-id', `It has two ports called ${describePort(node, port.name)}. Rename one.`, {
          node: node.id,
          port: port.name,
        });
      }
      ports.set(port.name, port);
    }
    unit.ports.set(node.id, ports);
  }
  const [start, second] = graph.nodes.filter((node) => kindOf(node).flow === 'start');
  if (!start) report(unit, 'bad-start', 'The graph has no start node. Add one.');
  else if (second && second.id !== start.id) {
    report(
      unit,
      'bad-start',
      `${describeNode(graph, start.id)} and ${describeNode(graph, second.id)} are both start nodes. Keep one.`,
      { node: second.id },
    );
  }
  unit.plan.start = start?.id ?? '';
}

/** Reports an edge that names a node or a port that does not exist, and returns whether it does. */
function reportFaultyEdge(unit: CompilationUnit, { from, port, to }: Edge, index: number): boolean {
  const { graph, nodes } = unit.plan;
  const source = nodes.get(from);
  const advice = 'Reconnect the edge, or remove it.';
  if (!source) {
    const { detail, ...near } = describeUnknown('node', from, nodes.keys(), advice);
    const part = `the edge to ${describeNode(graph, to)}`;
    report(unit, 'unknown-reference', detail, { path: ['edges', index], ...near }, { part });
    return true;
  }
  const isPort = port === ANY_PORT || source.ports.has(port);
  if (isPort && nodes.has(to)) return false;
  const { detail, ...near } = nodes.has(to)
    ? describeUnknown('port', port, source.ports.keys(), chooseAmong(source.ports.keys()))
    : describeUnknown('node', to, nodes.keys(), advice);
  const setting = nodes.has(to)
    ? `edge to ${describeNode(graph, to)}`
    : `edge from ${describePort(source.source, port)}`;
  report(
    unit,
    'unknown-reference',
    detail,
    { node: from, port, ...near },
    { part: describeNode(graph, from), setting },
  );
  return true;
}

function completePorts(unit: CompilationUnit, node: NodePlan, excused: boolean): void {
  const fallback = node.next.get(ANY_PORT);
  node.next.delete(ANY_PORT);
  for (const { name, unwired } of node.ports.values()) {
    if (node.next.has(name)) continue;
    if (unwired && fallback !== undefined && name !== 'unknown') node.next.set(name, fallback);
    else if (!unwired && !excused) {
      const message = `The port ${describePort(node.source, name)} leads nowhere. Connect it to the next node.`;
      reportAtNode(unit, 'unwired-port', message, { node: node.id, port: name });
    }
  }
}

export function wire(unit: CompilationUnit): void {
  const { graph, nodes } = unit.plan;
  const seen = new Set<string>();
  const repeated = new Set(graph.nodes.flatMap(({ id }) => (seen.size === seen.add(id).size ? [id] : [])));
  // Nodes with a faulty edge or a duplicate id already have an error, so their unwired ports are not reported too.
  const excused = new Set(repeated);
  let sourceless = false;
  graph.edges.forEach((edge, index) => {
    const { from, port, to } = edge;
    if (repeated.has(from)) return;
    const next = nodes.get(from)?.next;
    if (reportFaultyEdge(unit, edge, index)) {
      excused.add(from);
      sourceless ||= !next;
    } else if (next?.has(port)) {
      const message = `The port ${describePort(nodes.get(from)?.source, port)} has two edges. Keep one, or use a fan-out for parallel work.`;
      reportAtNode(unit, 'port-wired-twice', message, { node: from, port });
    } else next?.set(port, to);
  });
  for (const node of nodes.values()) {
    const isExtraStart = node.definition.flow === 'start' && node.id !== unit.plan.start;
    completePorts(unit, node, sourceless || isExtraStart || excused.has(node.id));
  }
}

/** Lists the nodes that can be reached from the start. Each comes before its successors, except along a cycle. */
export function flowOrder({ plan: { nodes, start } }: CompilationUnit): NodePlan[] {
  const finished: NodePlan[] = [];
  const seen = new Set<string>();
  const stack: { node: NodePlan; targets: string[] }[] = [];
  const open = (id: string): void => {
    const node = nodes.get(id);
    if (node && !seen.has(id)) stack.push({ node, targets: [...node.next.values()] });
    seen.add(id);
  };
  open(start);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const target = top.targets.pop();
    if (target !== undefined) open(target);
    else {
      finished.push(top.node);
      stack.pop();
    }
  }
  return finished.reverse();
}
