import type { Expression } from '../../expressions/expression.ts';
import { describeField, describePort, describeTool } from '../../naming/names.ts';
import { type CompilationUnit, reportAtNode } from '../../plan/compile-context.ts';
import type { Branch, GraphPlan, NodePlan, RulePlan } from '../../plan/plan.ts';
import { spend } from '../../values/work.ts';
import { nameOfRule } from '../../wording/rules.ts';

/** A set of fields as a bit mask. */
type Fields = bigint;
const EVERY_FIELD: Fields = -1n;

/** A data-flow analysis of which fields are sure to have a value on entering each node, and on leaving by each port. */
export class SureFields {
  private readonly bits: Map<string, Fields>;
  private readonly onEntry = new Map<NodePlan, Fields>();
  /** For the join of each fanout, the fields that are sure to have a value once every branch has arrived. */
  private readonly onAllArrived = new Map<NodePlan, Fields>();

  constructor({ plan }: Pick<CompilationUnit, 'plan'>, order: NodePlan[]) {
    // The mask of the nth field is n bits long, so making all the masks takes quadratic time.
    spend(plan.fields.size ** 2 / 16);
    this.bits = new Map([...plan.fields.keys()].map((name, index) => [name, 1n << BigInt(index)]));
    const defaults = [...plan.fields.values()].filter(({ schema }) => schema.default !== undefined);
    const initial = this.setOf([...plan.graph.inputs, ...defaults.map(({ name }) => name)]);
    const incoming = new Map<string, [NodePlan, string][]>(order.map(({ id }) => [id, []]));
    for (const node of order) for (const [port, to] of node.next) incoming.get(to)?.push([node, port]);
    const forks = new Map(order.map((node) => [node.join, node]));

    for (let changed = true; changed; ) {
      changed = false;
      spend(20 * order.length);
      for (const node of order) {
        const [edges = [], fork] = [incoming.get(node.id), forks.get(node.id)];
        const before = [this.entering(node), this.onAllArrived.get(node)];
        const common = edges.reduce(
          (sure, [from, port]) => sure & this.leaving(from, port),
          node === order[0] ? initial : EVERY_FIELD,
        );
        this.onEntry.set(node, fork ? this.entering(fork) : common);
        if (fork?.forks?.into === 'branch') this.onAllArrived.set(node, this.gathered(fork, edges));
        changed ||= before[0] !== this.entering(node) || before[1] !== this.onAllArrived.get(node);
      }
    }
  }

  entering(node: NodePlan): Fields {
    return this.onEntry.get(node) ?? EVERY_FIELD;
  }

  leaving(node: NodePlan, port: string): Fields {
    const sure = (port === 'ok' ? this.onAllArrived.get(node) : undefined) ?? this.entering(node);
    return sure | this.setOf(node.uses.sureWrites.get(port) ?? []);
  }

  lacks(sure: Fields, name: string): boolean {
    return (sure & this.setOf([name])) !== this.setOf([name]);
  }

  private setOf(names: string[]): Fields {
    // The cost of an operation on a mask grows with the number of fields in the graph.
    spend((1 + names.length) * (8 + (this.bits.size >> 7)));
    return names.reduce((set, name) => set | (this.bits.get(name) ?? 0n), 0n);
  }

  private gathered(fork: NodePlan, edges: [NodePlan, string][]): Fields {
    const byBranch = new Map<Branch | string | undefined, Fields>();
    for (const [from, port] of edges) {
      const branch = from === fork ? port : from.branch;
      byBranch.set(branch, (byBranch.get(branch) ?? EVERY_FIELD) & this.leaving(from, port));
    }
    return [...byBranch.values()].reduce((all, sure) => all | sure, 0n);
  }
}

function variablesOf(expressions: (Expression | undefined)[]): string[] {
  spend(50 * expressions.length);
  return expressions
    .flatMap((expression) => expression?.references ?? [])
    .flatMap(({ type, name }) => (type === 'variable' ? [name] : []));
}

/** Lists the fields that may be read at a node: by the node, its tools and their rules, and the rules at the end. */
export function readersOf({ tools, endRules }: GraphPlan, node: NodePlan): string[] {
  const called = node.uses.calls.flatMap((call) => tools.get(call.tool) ?? []);
  const rules = [...node.rules, ...endRules, ...called.flatMap((tool) => tool.rules)];
  const expressions = [
    ...rules.flatMap(({ when, require }) => [when, require]),
    ...called.flatMap((tool) => [tool.waiver, tool.emptyWhen, ...(tool.verifyArgs?.values() ?? [])]),
    ...called.flatMap(({ quotas }) => quotas.flatMap(({ amount, by }) => [amount, by])),
    ...called.flatMap(({ requires }) => requires.map(({ where }) => where)),
  ];
  return [...node.uses.reads, ...variablesOf(expressions)];
}

export function checkUnsetFields(unit: CompilationUnit, order: NodePlan[]): void {
  const { graph, tools, endRules } = unit.plan;
  const fields = new SureFields(unit, order);
  const reported = new Set<string>();

  function check(node: NodePlan, sure: Fields, names: Iterable<string>, reader: () => string): void {
    for (const name of names) {
      spend(10);
      if (reported.has(name) || !fields.lacks(sure, name)) continue;
      reported.add(name);
      const message = `${reader()} reads ${describeField(graph, name)}, which has no value yet on some path to here. Make the field an input, give it a default, or write it on every path.`;
      reportAtNode(unit, 'unset-field', message, { node: node.id, field: name });
    }
  }

  function checkRules(node: NodePlan, sure: Fields, rules: RulePlan[], port?: string): void {
    const where = (): string =>
      port === undefined ? 'Here the run' : `A run that ends by the port ${describePort(node.source, port)}`;
    for (const rule of rules)
      check(
        node,
        sure,
        variablesOf([rule.when, rule.require]),
        () => `${where()} checks ${nameOfRule(rule.source, graph)}. That`,
      );
  }

  for (const node of order) {
    const sure = fields.entering(node);
    check(node, sure, node.uses.reads, () => 'It');
    checkRules(node, sure, node.rules);
    for (const tool of node.uses.calls.flatMap((call) => tools.get(call.tool) ?? [])) {
      const own = [tool.waiver, tool.emptyWhen, ...(tool.verifyArgs?.values() ?? [])];
      check(node, sure, variablesOf(own), () => `Its tool ${describeTool(tool.name)}`);
      checkRules(node, sure, tool.rules);
      const counted = tool.quotas.flatMap(({ amount, by }) => [amount, by]);
      check(node, sure, variablesOf(counted), () => `A quota on its tool ${describeTool(tool.name)}`);
    }
    if (node.definition.flow === 'end') checkRules(node, sure, endRules);
    for (const { name, unwired } of node.branch ? [] : node.ports.values()) {
      if (unwired && !node.next.has(name)) checkRules(node, fields.leaving(node, name), endRules, name);
    }
  }
}
