// The nodes that are to become a subgraph, and what the compiler knows about them and about the rest of their graph.

import { compile, type GraphPlan, known, type NodePlan, type Plan } from '@interlock/engine';
import { type GraphDocument, quoted, referencesOf, type Tool, titleOfNode } from '@interlock/shared';
import { reachedFrom } from '../edges.ts';
import { mapExpressions } from '../expressions/map-expressions.ts';
import { type Reference, referencesIn } from '../expressions/references.ts';
import type { Place } from '../namespaces.ts';
import { isEnd, isStart } from '../nodes.ts';
import { graphAt } from '../path.ts';
import { quotasOn } from '../quotas.ts';
import { listOf } from '../records.ts';

/** Says in plain words why the selection cannot become a subgraph. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export const named = ({ source }: NodePlan): string => quoted(titleOfNode(source));

export class Region {
  readonly graph: GraphDocument;
  readonly plan: Plan;
  readonly own: GraphPlan;
  /** The start and the ends stay outside, so that the run keeps its replies and outputs. */
  readonly inside: NodePlan[];
  readonly outside: NodePlan[];
  readonly entry: NodePlan;
  /** The nodes outside that a run may come to after these. */
  readonly later: Set<string>;
  /** Whether a run may come through these nodes again. */
  readonly isRepeated: boolean;
  readonly #ids: Set<string>;
  readonly #references = new Map<string, Reference[]>();

  constructor({ root, path }: Place, ids: readonly string[]) {
    this.graph = graphAt(root, path) ?? root;
    this.plan = compile(root).plan ?? refuse('The graph has errors. Mend those first.');
    this.own = known(this.plan.graphs, path.join('/'));
    const all = [...this.own.nodes.values()];
    this.inside = all.filter(({ id, source }) => ids.includes(id) && !isStart(source) && !isEnd(source));
    this.#ids = new Set(this.inside.map(({ id }) => id));
    this.outside = all.filter(({ id }) => !this.has(id));
    this.entry = this.#onlyEntry();
    this.later = reachedFrom(
      this.graph,
      this.graph.edges.flatMap(({ from, to }) => (this.has(from) && !this.has(to) ? to : [])),
    );
    this.isRepeated = this.later.has(this.entry.id);
    mapExpressions(this.graph, (source, { subject }) => {
      const key = `${subject.type} ${subject.name}`;
      this.#references.set(key, [...(this.#references.get(key) ?? []), ...referencesIn(source)]);
      return source;
    });
  }

  has = (id: string): boolean => this.#ids.has(id);

  node = (id: string): NodePlan => known(this.own.nodes, id);

  /** Collects these nodes, and those that they lead to without leaving the region. */
  within = (ids: string[]): Set<string> => reachedFrom(this.graph, ids.filter(this.has), ({ to }) => this.has(to));

  referencesOf = (type: string, name: string): Reference[] => this.#references.get(`${type} ${name}`) ?? [];

  /** The names in every expression that is evaluated at a node: its own, and those of its tools, with their rules and quotas. */
  referencesAt({ id, source }: NodePlan): Reference[] {
    const tools = referencesOf(source, 'tool', 'call');
    const rules = (this.graph.rules ?? []).filter(
      ({ at }) => listOf(at.node).includes(id) || listOf(at.tool).some((tool) => tools.includes(tool)),
    );
    return [
      ...this.referencesOf('node', id),
      ...tools.flatMap((tool) => this.referencesOf('tool', tool)),
      ...rules.flatMap((rule) => this.referencesOf('rule', rule.id)),
      ...Object.keys(quotasOn(this.graph, (tool) => tools.includes(tool))).flatMap((name) =>
        this.referencesOf('quota', name),
      ),
    ];
  }

  /** The fields that are read at a node, with `problem` and `transcript`. */
  readsAt(node: NodePlan): string[] {
    return [...node.uses.reads, ...referencesOf(node.source, 'field', 'read'), ...variablesIn(this.referencesAt(node))];
  }

  get readsAtEnd(): string[] {
    return variablesIn(this.own.endRules.flatMap(({ id }) => this.referencesOf('rule', id)));
  }

  pays = (node: NodePlan): boolean => this.#mayCall(node, this.own, ({ effect }) => effect === 'irreversible');

  leavesUndo = (node: NodePlan): boolean => this.#mayCall(node, this.own, ({ undo }) => undo !== undefined);

  /** Whether a node may call such a tool, by itself or in a subgraph. */
  #mayCall({ uses }: NodePlan, { tools }: GraphPlan, isSuch: (tool: Tool) => boolean): boolean {
    const graphs = uses.graphs.map((key) => known(this.plan.graphs, key));
    return (
      uses.calls.flatMap(({ tool }) => tools.get(tool)?.tool ?? []).some(isSuch) ||
      graphs.some((graph) => [...graph.nodes.values()].some((node) => this.#mayCall(node, graph, isSuch)))
    );
  }

  #onlyEntry(): NodePlan {
    if (this.inside.length === 0)
      refuse('Select the steps that it is to hold. The start and the ends stay where they are.');
    const all = [...this.own.nodes.values()];
    for (const fork of all.filter(({ id, join }) => join !== undefined && (this.has(id) || this.has(join)))) {
      const members = all.filter((node) => node === fork || node.id === fork.join || node.branch?.fork === fork);
      if (members.some(({ id }) => !this.has(id)))
        refuse(`It holds only part of the parallel work of ${named(fork)}. Select all of that, up to its join.`);
    }
    const entered = this.graph.edges.filter(({ from, to }) => !this.has(from) && this.has(to));
    const [entry, other] = [...new Set(entered.map(({ to }) => this.node(to)))];
    if (!entry) refuse('No edge leads to the selection.');
    if (other) refuse(`A subgraph has one way in, but a run can enter at ${named(entry)} or at ${named(other)}.`);
    const reached = this.within([entry.id]);
    const stray = this.inside.find(({ id }) => !reached.has(id));
    if (stray) refuse(`No path leads from ${named(entry)} to ${named(stray)}.`);
    return entry;
  }
}

const variablesIn = (references: Reference[]): string[] =>
  references.flatMap(({ type, name }) => (type === 'variable' ? name : []));
